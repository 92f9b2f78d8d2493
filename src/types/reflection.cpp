// Python's reflective built-ins, such as `isinstance` and `getattr`, answered from the types.
#include "types/intrinsics.hpp"

namespace dy2cpp::types {
namespace {

Value class_of_value(Typer& t, const Values& a) {
    if (a.size() != 1) t.refuse("making a class with type() is not supported", "use a class statement");
    return dispatch(t, a[0], [&](Value member) {
        Class* cls = class_of(t, member.type);
        if (member.type->is(Kind::native) && cls->exception != nullptr)
            return call_exception_helper(t, "exception_type_of", {member});
        if (cls == t.engine.machinery_class("Metaclass")) return Value{t.engine.library_value("builtins", "type")};
        return Value{t.types.class_value(cls)};
    });
}

bool is_known_subclass(Typer& t, const Class& cls, Class& base) {
    if (cls.derives_from(&base)) return true;
    if (base.is_protocol || find_in_class(t, base, "__instance_check__").first == &base) {
        t.refuse("issubclass() with the protocol '" + base.name + "' is not supported",
                 "test an instance with isinstance");
    }
    return false;
}

Value is_subclass(Typer& t, const Values& a) {
    return dispatch(t, a[0], [&](Value member) {
        return dispatch(t, a[1], [&](Value base) {
            if (base.type->is(Kind::tuple)) {
                Value result = t.boolean(false);
                for (const Value& option : t.items(base))
                    result = binary(t, ast::BinaryOperator::bit_or, result, is_subclass(t, {member, option}));
                return result;
            }
            const bool is_handle = member.type->is(Kind::native) && member.type->cls->cpp == "dy::exception_type";
            const Class& wanted = class_argument(t, base);
            if (!is_handle) return t.boolean(is_known_subclass(t, class_argument(t, member), class_argument(t, base)));
            return wanted.exception != nullptr ? call_exception_helper(t, "is_subclass", {member, base})
                                               : t.boolean(wanted.mro.size() == 1);
        });
    });
}

Value make_super(Typer& t, const Values& a) {
    Class* proxy = t.engine.machinery_class("super");
    if (a.size() == 2) return t.make_tuple(a, proxy, proxy->annotated);
    const Function& function = *t.frame->function;
    if (!a.empty() || !function.is_method || t.frame->arguments.empty()) {
        t.refuse("super() without arguments must be directly inside a method", "write super(Class, self)");
    }
    return t.make_tuple({{t.types.class_value(function.owner)}, load_name(t, *function.parameters[0].name)}, proxy,
                        proxy->annotated);
}

Value is_callable(Typer& t, const Values& a) {
    return dispatch(t, a[0], [&](Value member) {
        const Class* cls = class_of(t, member.type);
        const auto is = [&](const char* name) { return cls == t.engine.machinery_class(name); };
        return t.boolean(is("function") || is("Metaclass") || is("method") ||
                         find_special(t, member.type, "__call__") != nullptr);
    });
}

/// Whether the name is known only at run time, and the object is of a library class that can look such names up.
bool is_added_name(Typer& t, Value object, Value name) {
    return !name.type->has_literal() && std::ranges::all_of(members_of(object.type), [&](const Type* member) {
        return user_hook(t, member, "__added__") != nullptr;
    });
}

Value set_by_name(Typer& t, const Values& a) {
    if (is_added_name(t, a[0], a[1])) return call_method(t, a[0], "__setattr__", {a[1], a[2]});
    set_attribute(t, a[0], attribute_name(t, a[1]), a[2]);
    return t.none();
}

Value get_or_default(Typer& t, const Values& a) {
    if (a.size() == 2 && is_added_name(t, a[0], a[1])) return call_method(t, a[0], "__added__", {a[1]});
    const std::string name = attribute_name(t, a[1]);
    if (a.size() == 2) return get_attribute(t, a[0], name);
    return dispatch(t, a[0], [&](Value member) {
        if (is_computed_attribute(t, member.type, name)) {
            const Override handling(t.is_lenient, true);
            return call_lowering(t, "computed_or", {member, a[1], a[2]});
        }
        return choose(
            t, has_attribute(t, member, name), [&] { return get_attribute(t, member, name); }, [&] { return a[2]; });
    });
}

Value object_new(Typer& t, const Values& a) {
    Class& cls = class_argument(t, a[0]);
    if (cls.form != Class::Form::record) return allocate(t, cls);
    return t.make_tuple({a.begin() + 1, a.end()}, &cls, cls.annotated);
}

Value object_setattr(Typer& t, const Values& a) {
    return dispatch(t, a[0], [&](Value member) {
        set_plain_attribute(t, member, attribute_name(t, a[1]), a[2]);
        return t.none();
    });
}

}  // namespace

IntrinsicTable reflective_builtins() {
    using A = const Values&;
    return {
        {"isinstance", {2, 2, [](Typer& t, A a) { return is_instance(t, a[0], a[1]); }, true}},
        {"issubclass", {2, 2, is_subclass, true}},
        {"type", {1, 3, class_of_value, true}},
        {"super", {0, 2, make_super, true}},
        {"callable", {1, 1, is_callable, true}},
        {"getattr", {2, 3, get_or_default, true}},
        {"hasattr", {2, 2, [](Typer& t, A a) { return has_attribute(t, a[0], attribute_name(t, a[1])); }, true}},
        {"setattr", {3, 3, set_by_name, true}},
        {"delattr",
         {2, 2, [](Typer& t, A a) { return delete_attribute(t, a[0], attribute_name(t, a[1])), t.none(); }, true}},
        {"object.__new__", {1, many, object_new}},
        {"object.__setattr__", {3, 3, object_setattr}},
    };
}

}  // namespace dy2cpp::types
