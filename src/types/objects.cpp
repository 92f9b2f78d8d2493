// Instances: construction, fields and class tests. Each place that constructs has fields of its own types, until its
// objects meet others.
//
//     a, b = Box(1), Box("x")        two layouts of Box, and two specialisations of each method that is called
#include "types/exception_bases.hpp"
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

void require_concrete(Typer& t, Class& cls) {
    if (!cls.checks_abstract_methods) return;
    std::set<std::string> seen;
    for (const Class* base : cls.mro) {
        for (const ast::Stmt* statement : base->node != nullptr ? base->node->body : ast::Block{}) {
            const auto* method = ast::as<ast::FunctionDef>(statement);
            if (method == nullptr || !has_library_decorator(t.engine, *base->module, method, "abstractmethod"))
                continue;
            if (find_in_class(t, cls, method->name->id).first == base) seen.insert(method->name->id);
        }
    }
    if (seen.empty()) return;
    std::string list;
    for (const std::string& name : seen) list += (list.empty() ? "'" : ", '") + name + "'";
    t.fail("TypeError", "Can't instantiate abstract class " + cls.name +
                            " without an implementation for abstract method" + (seen.size() > 1 ? "s " : " ") + list);
}

/// The parameters of a record's constructor: its fields, with the class attributes of those names as defaults.
const std::vector<ast::Parameter>& record_parameters(Typer& t, Class& cls) {
    for (std::size_t i = cls.field_parameters.size(); i < cls.annotated.size(); ++i) {
        ast::Name& name = cls.field_nodes.emplace_back();
        name.id = cls.annotated[i];
        const Class* holder = find_in_class(t, cls, name.id).first;
        const bool has_default = holder != nullptr && holder->form == Class::Form::record;
        cls.field_parameters.push_back({.name = &name, .default_value = has_default ? &name : nullptr});
    }
    return cls.field_parameters;
}

Value construct_record(Typer& t, Class& cls, const Arguments& arguments) {
    const std::vector<ast::Parameter>& parameters = record_parameters(t, cls);
    if (arguments.more_positional.type != nullptr) {
        return spread_positional(t, {&parameters}, arguments,
                                 [&](const Arguments& spread) { return construct_record(t, cls, spread); });
    }
    const std::string name = cls.name + ".__new__";
    const BoundArguments bound = bind_arguments(name, parameters, arguments);
    if (!bound.error.empty()) t.fail("TypeError", bound.error);
    const auto default_of = [&](const ast::Parameter& field) -> std::optional<Value> {
        if (field.default_value == nullptr) return std::nullopt;
        return load_slot(t, *find_in_class(t, cls, field.name->id).second);
    };
    return t.make_tuple(complete_arguments(t, name, parameters, arguments, bound, default_of), &cls, cls.annotated);
}

void initialise(Typer& t, Value object, const Arguments& arguments) {
    Class& cls = *object.type->cls;
    const auto [owner, slot] = find_in_class(t, cls, "__init__");
    if (owner->mro.size() == 1) {
        const bool takes_arguments = cls.native_base != nullptr || find_in_class(t, cls, "__new__").second != nullptr;
        if (!takes_arguments && arguments.positional.size() + arguments.keywords.size() > 0)
            t.fail("TypeError", cls.name + "() takes no arguments");
        return;
    }
    const Value result =
        call(t, bind_descriptor(t, load_slot(t, *slot), object, {t.types.class_value(&cls)}), arguments);
    if (!result.type->is(Kind::none) && !result.type->is(Kind::alternatives)) {
        t.fail("TypeError", "__init__() should return None, not '" + class_name(result.type) + "'");
    }
}

/// Gives an instance the value that its native base class works on.
void start_native_part(Typer& t, Value object, const Arguments& arguments) {
    Class& cls = *object.type->cls;
    Class& base = *cls.native_base;
    if (cls.exception != nullptr) {
        // As in Python, the arguments are kept even if `__init__` does not pass them on.
        Arguments kept{.positional = arguments.positional, .more_positional = arguments.more_positional};
        const auto [owner, slot] = find_in_class(t, cls, "__init__");
        if (!owner->is_library)
            call(t, load_slot(t, *find_in_class(t, base, "__init__").second), kept.with_first(object));
        return;
    }
    const bool is_mutable = find_in_class(t, base, "__init__").first->mro.size() > 1;
    store_field(t, object, native_field, construct(t, base, is_mutable ? Arguments{} : arguments));
}

/// With `__apart__`, instances made at different places in the source are of different families, and never merge.
std::vector<std::string> origin(Typer& t, Class& cls) {
    if (!cls.is_library || find_in_class(t, cls, "__apart__").second == nullptr) return {};
    return {t.range.file->path() + ":" + std::to_string(t.range.begin)};
}

/// The report of an uncaught exception, and `what()` in C++, use the class's own `__str__`.
void prepare_exception_text(Typer& t, const Type* instance) {
    if (find_in_class(t, *instance->cls, "__str__").first->is_library) return;
    const Type* function = t.engine.library_value("lowering", "exception_text");
    Specialisation* text = t.engine.specialise(*function->function, {function, instance}, nullptr);
    if (text == nullptr) return;
    t.note_call(text);
    tolerate(t, t.findings.size() - 1);
    instance->object->find()->text = text;
}

Value is_instance_of_class(Typer& t, Value member, Class& cls) {
    Class* own = class_of(t, member.type);
    if (own->derives_from(&cls)) return t.boolean(true);
    if (member.type->is(Kind::native) && own->exception != nullptr && cls.exception != nullptr) {
        const Value kind = call_exception_helper(t, "exception_type_of", {member});
        Value result = call_exception_helper(t, "is_subclass", {kind, {t.types.class_value(&cls)}});
        t.types.read(t.engine.exception_registry);
        for (Class* raised : std::vector(t.engine.raised_classes)) {
            if (!raised->derives_from(&cls) || descends_in_cpp(*raised, cls)) continue;
            result = binary(t, ast::BinaryOperator::bit_or, result, identical(t, kind, {t.types.class_value(raised)}));
        }
        return result;
    }
    // Only the class itself, and not its subclasses, is recognised by what an object can do.
    const auto [owner, check] = find_in_class(t, cls, "__instance_check__");
    if (owner == &cls)
        return truth(t, call(t, get_attribute(t, {t.types.class_value(&cls)}, "__instance_check__"), {{member}}));
    if (!cls.is_protocol) return t.boolean(false);
    Value result = t.boolean(true);
    for (const Class* protocol : cls.mro) {
        std::vector<std::string> names = protocol->annotated;
        for (const auto& [name, statements] : protocol->definitions) names.push_back(name);
        for (const std::string& name : protocol->is_protocol ? names : std::vector<std::string>{}) {
            result = choose(
                t, result, [&] { return has_attribute(t, member, name); }, [&] { return t.boolean(false); });
        }
    }
    return result;
}

Value is_instance_of_any(Typer& t, Value member, const std::vector<Value>& classes, std::size_t first) {
    if (first == classes.size()) return t.boolean(false);
    const Value matches = is_instance(t, member, classes[first]);
    if (first + 1 == classes.size()) return matches;
    return choose(
        t, matches, [&] { return t.boolean(true); }, [&] { return is_instance_of_any(t, member, classes, first + 1); });
}

}  // namespace

Value allocate(Typer& t, Class& cls) {
    require_concrete(t, cls);
    ++t.types.accesses;
    Object*& object = cls.exception != nullptr ? cls.exception_object : t.here(&cls)->object;
    if (object == nullptr) {
        object = t.types.make_object();
        if (cls.exception != nullptr) {
            t.engine.raised_classes.push_back(&cls);
            t.types.notify(t.engine.exception_registry);
        }
    }
    const Type* type = t.types.intern({.kind = Kind::object, .cls = &cls, .object = object, .names = origin(t, cls)});
    const Value result = t.emit(t.expression(ExprOp::allocate, type), type);
    if (cls.exception == nullptr) return result;
    call_exception_helper(t, "set_exception_type", {native_part(t, result), {t.types.class_value(&cls)}});
    prepare_exception_text(t, type);
    return result;
}

Value construct(Typer& t, Class& cls, const Arguments& arguments) {
    const Value value{t.types.class_value(&cls)};
    if (const Slot* custom = find_in_class(t, cls, "__class_call__").second) {
        return call(t, bind_descriptor(t, load_slot(t, *custom), value, value), arguments);
    }
    const auto [owner, maker] = find_in_class(t, cls, "__new__");
    const bool is_inherited_native =
        maker != nullptr && owner->is_library && cls.native_base != nullptr && cls.native_base->derives_from(owner);
    const bool is_builtin_exception = cls.exception != nullptr && cls.exception->is_builtin;
    if (cls.form == Class::Form::record && (maker == nullptr || owner->form != Class::Form::record))
        return construct_record(t, cls, arguments);
    if (maker == nullptr && cls.form == Class::Form::native)
        t.fail("TypeError", "cannot create '" + cls.name + "' instances");
    if (maker == nullptr || (is_inherited_native && !is_builtin_exception)) {
        const Value object = allocate(t, cls);
        if (cls.native_base != nullptr) start_native_part(t, object, arguments);
        initialise(t, object, arguments);
        return object;
    }
    if (!owner->is_library && cls.exception != nullptr) {
        t.refuse("__new__ is not supported in an exception class", "use __init__");
    }
    const Value made = call(t, bind_descriptor(t, load_slot(t, *maker), {}, value), arguments.with_first(value));
    if (cls.form != Class::Form::plain) return made;
    return dispatch(t, made, [&](Value member) {
        if (member.type->is(Kind::object) && class_of(t, member.type)->derives_from(&cls))
            initialise(t, member, arguments);
        return member;
    });
}

const Type* field_type(Typer& t, Value object, const std::string& name) {
    return t.types.read(t.types.field(object.type->object, name));
}

ir::Expr* field_place(Typer& t, Value object, const std::string& name) {
    ir::Expr* place = t.expression(ExprOp::field, field_type(t, object, name), {t.operand(object)});
    place->name = name;
    return place;
}

Value load_field(Typer& t, Value object, const std::string& name) {
    const Type* type = field_type(t, object, name);
    if (type->is(Kind::never)) fail_missing_attribute(t, object, name);
    require_bound(t, field_place(t, object, name), "AttributeError",
                  "'" + class_name(object.type) + "' object has no attribute '" + name + "'");
    return type->has_one_value ? Value{type} : t.emit(field_place(t, object, name), type);
}

void store_field(Typer& t, Value object, const std::string& name, Value value) {
    // Reading the cell before it grows would have this function typed again.
    Cell* cell = t.types.field(object.type->object, name);
    if (cell->type->is(Kind::never)) t.types.notify(object.type->object->find()->shape->find());
    ir::Expr* converted = t.operand(stored(t, cell, value));
    t.assign(field_place(t, object, name), converted);
    note_write(t, name);
}

std::vector<std::string> field_names(const Type* object) {
    std::vector<std::string> order;
    if (object->cls != nullptr) {
        for (auto base = object->cls->mro.rbegin(); base != object->cls->mro.rend(); ++base) {
            std::ranges::copy((*base)->annotated, std::back_inserter(order));
            std::ranges::copy((*base)->assigned, std::back_inserter(order));
        }
    }
    std::vector<std::string> names;
    for (const auto& [name, cell] : object->object->find()->fields) {
        if (!cell->find()->type->is(Kind::never)) names.push_back(name);
    }
    std::ranges::stable_sort(names, {}, [&](const std::string& name) { return std::ranges::find(order, name); });
    return names;
}

Value native_part(Typer& t, Value value) {
    const Type* type = value.type;
    if (type->is(Kind::enumeration) && type->cls->native_base != nullptr) return get_attribute(t, value, "_value_");
    if (!type->is(Kind::object) || type->cls == nullptr || type->cls->native_base == nullptr) return value;
    if (type->cls->exception != nullptr) return t.convert(value, t.engine.builtin_type("BaseException"));
    return t.emit(field_place(t, value, native_field), field_type(t, value, native_field));
}

Value is_instance(Typer& t, Value value, Value classes) {
    return dispatch(t, classes, [&](Value wanted) {
        return dispatch(t, value, [&](Value member) {
            const Type* type = wanted.type;
            require_present(t, wanted);
            if (type->is(Kind::tuple) && type->cls == nullptr) return is_instance_of_any(t, member, t.items(wanted), 0);
            if (type->is(Kind::class_value)) return is_instance_of_class(t, member, *type->cls);
            if (type->is(Kind::type_value)) return is_instance_of_class(t, member, *class_of(t, type->items[0]));
            if (type->is(Kind::intrinsic) && type->names[0] == "type")
                return t.boolean(class_of(t, member.type) == class_of(t, t.types.class_value(nullptr)));
            if (type->is(Kind::marker) || type->is(Kind::var_tuple) || type->is(Kind::native)) {
                t.refuse("the classes to test for must be known at translation time",
                         "name them, or give a tuple of them");
            }
            t.fail("TypeError", "isinstance() arg 2 must be a type, a tuple of types, or a union");
        });
    });
}

}  // namespace dy2cpp::types
