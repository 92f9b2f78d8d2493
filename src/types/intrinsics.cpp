// Functions that only the translator can provide: Python's reflective built-ins, and those in docs/library.md.
#include <sstream>

#include "types/nested_tuples.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Values = std::vector<Value>;

struct Intrinsic {
    std::size_t min_arguments;
    std::size_t max_arguments;
    Value (*run)(Typer&, const Values&);
    bool is_builtin = false;
};
constexpr std::size_t many = 1000;

Class& class_argument(Typer& t, Value value) {
    if (value.type->is(Kind::type_value)) return *class_of(t, value.type->items[0]);
    if (!value.type->is(Kind::class_value)) t.fail("TypeError", "a class is needed here, not " + spell(value.type));
    return *value.type->cls;
}

std::string attribute_name(Typer& t, Value name) {
    if (const auto* text = name.type->constant<std::string>()) return *text;
    t.refuse("an attribute name must be known at translation time",
             "keep such values in a dict, or test the name with if");
}

Value texts(Typer& t, const std::vector<std::string>& names) {
    Values items;
    for (const std::string& name : names) items.push_back(t.text(name));
    return t.make_tuple(items);
}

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
            if (!is_handle) return t.boolean(class_argument(t, member).derives_from(&wanted));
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

Value get_or_default(Typer& t, const Values& a) {
    const std::string name = attribute_name(t, a[1]);
    if (a.size() == 2) return get_attribute(t, a[0], name);
    return dispatch(t, a[0], [&](Value member) {
        return choose(
            t, has_attribute(t, member, name), [&] { return get_attribute(t, member, name); }, [&] { return a[2]; });
    });
}

Value forget_constants(Typer& t, const Values& a) {
    const Type* type = t.types.widen(a[0].type);
    return type->has_one_value || !a[0].type->has_one_value ? Value{type, a[0].variable}
                                                            : t.emit(t.operand(a[0]), type);
}

Value type_argument(Typer& t, const Values& a) {
    if (t.deferred.contains(a[0].variable)) throw CannotFuse{a[0].variable};
    const Type* type = a[0].type->is(Kind::type_value) ? a[0].type->items[0] : native_part(t, a[0]).type;
    const auto index = static_cast<std::size_t>(*constant_index(a[1].type));
    if (index < type->cells.size()) return type_as_value(t, t.types.widen(t.types.read(type->cells[index])));
    if (type->is(Kind::var_tuple)) return type_as_value(t, any_item(t.types, type));
    if (index >= type->items.size()) internal_error(spell(type) + " has no such type argument", t.inner_range);
    return type_as_value(t, type->is(Kind::native) ? type->items[index] : t.types.widen(type->items[index]));
}

Values placeholders(Typer& t, const Values& a) {
    Values result;
    for (std::size_t i = 1; i < a.size(); ++i) {
        const Type* type = value_as_type(t, a[i]);
        result.push_back({type, t.variable(type, "item")});
    }
    return result;
}

/// The type of `action`. Its code is dropped, but its errors stand.
Value type_without_running(Typer& t, const Action& action) {
    ir::Block discarded;
    const Environment before = t.environment;
    const std::optional<Edge> edge = follow(t, discarded, before, action);
    t.environment = before;
    return type_as_value(t, edge ? t.types.widen(edge->value.type) : t.types.never());
}

Value item_type(Typer& t, const Values& a) {
    const Override trial(t.is_trial, true);
    const Value iterable =
        a[0].type->is(Kind::type_value) || a[0].type->is(Kind::class_value) ? placeholders(t, {a[0], a[0]})[0] : a[0];
    return type_without_running(t, [&] { return call_lowering(t, "first_item", {iterable}); });
}

Value make_kernel(Typer& t, const Values& a) {
    const Type* type = t.types.intern({.kind = Kind::kernel});
    ir::Expr* kernel = t.expression(ExprOp::kernel, type);
    const Values parameters = placeholders(t, a);
    for (const Value& parameter : parameters) kernel->parameters.push_back(parameter.variable);
    const Environment before = t.environment;
    const auto end = follow(t, kernel->body, before, [&] {
        t.statement(StmtOp::return_value, t.operand(call(t, a[0], {parameters})));
        return t.none();
    });
    t.environment = before;
    if (!end) t.unreachable();
    return t.emit(kernel, type);
}

Value can_hold(Typer& t, const Values& a) {
    const Values classes = a[1].type->is(Kind::tuple) ? t.items(a[1]) : Values{a[1]};
    for (const Type* member : members_of(value_as_type(t, a[0]))) {
        for (const Value& cls : classes) {
            if (class_of(t, member)->derives_from(&class_argument(t, cls))) return t.boolean(true);
        }
    }
    return t.boolean(false);
}

Value static_fields(Typer& t, const Values& a) {
    if (a[0].type->is(Kind::class_value)) return texts(t, a[0].type->cls->annotated);
    if (!a[0].type->is(Kind::object))
        return texts(t, a[0].type->is(Kind::tuple) ? a[0].type->names : std::vector<std::string>{});
    t.types.read(a[0].type->object->find()->shape);
    return texts(t, field_names(a[0].type));
}

Value allocate_like(Typer& t, const Values& a) { return t.emit(t.expression(ExprOp::allocate, a[0].type), a[0].type); }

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

/// `def` text written at translation time, as for the `__init__` of a dataclass.
Value define_method(Typer& t, const Values& a) {
    Class& cls = class_argument(t, a[0]);
    const std::string text = constant_text(t, a[1], "the source of a method");
    Module*& module = t.engine.generated_modules[text];
    if (module == nullptr)
        module = &t.engine.add_module("generated", t.engine.loader.load_text("<generated>", text), true);
    const auto& node = *ast::as<ast::FunctionDef>(module->tree->body.back());
    Function& function = t.engine.function_for(node, *module, &cls);
    function.is_method = true;
    define_attribute(t, cls, function.name, {t.types.intern({.kind = Kind::function, .function = &function})});
    return t.none();
}

/// For each name annotated in the class body: the name, and the outermost name of its annotation.
Value annotations_of(Typer& t, const Values& a) {
    const Class& cls = class_argument(t, a[0]);
    Values pairs;
    for (const ast::Stmt* statement : cls.node != nullptr ? cls.node->body : ast::Block{}) {
        const auto* field = ast::as<ast::AnnotatedAssign>(statement);
        if (field == nullptr || !field->is_simple) continue;
        const auto* generic = ast::as<ast::Subscript>(field->annotation);
        pairs.push_back(texts(t, {ast::as<ast::Name>(field->target)->id,
                                  decorator_name(generic != nullptr ? *generic->object : *field->annotation)}));
    }
    return t.make_tuple(pairs);
}

Value record_class(Typer& t, const Values& a) {
    std::vector<std::string> fields;
    for (const Value& part : a[1].type->is(Kind::tuple) ? t.items(a[1]) : Values{a[1]}) {
        std::string text = constant_text(t, part.type->is(Kind::tuple) ? t.item(part, 0) : part, "a field name");
        std::ranges::replace(text, ',', ' ');
        std::istringstream words(text);
        for (std::string word; words >> word;) fields.push_back(word);
    }
    const Value made =
        make_record_class(t, constant_text(t, a[0], "the name of a class"), fields, &class_argument(t, a[2]));
    Class& cls = *made.type->cls;
    if (cls.form != Class::Form::enumeration) return made;
    ClassBody body;
    TypeList earlier;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Type* part = a[1].type->is(Kind::tuple) ? a[1].type->items[i] : a[1].type;
        earlier.push_back(part->is(Kind::tuple) ? part->items[1] : automatic_value(t, cls, fields[i], earlier));
        body.emplace_back(fields[i], Value{earlier.back()});
    }
    define_members(t, cls, body);
    for (const auto& [name, member] : body) define_attribute(t, cls, name, member);
    return made;
}

Value enum_entries(Typer& t, const Values& a) {
    Values entries;
    for (const EnumEntry& entry : class_argument(t, a[0]).entries) {
        entries.push_back(t.make_tuple({t.text(entry.name), {entry.member}, {entry.value}, t.boolean(entry.is_alias)}));
    }
    return t.make_tuple(entries);
}

Value recoded(Typer& t, Value value, const Type* type) {
    return value.type->has_literal() ? Value{t.types.with_literal(type, value.type->literal)} : t.convert(value, type);
}

/// `auto()`, which is worked out where it stands so that later values can be made from it.
Value enum_auto(Typer& t, const Values& /*a*/) {
    const Class* cls = t.frame->cls;
    if (cls == nullptr || cls->form != Class::Form::enumeration)
        t.refuse("auto() must be in the body of an enumeration");
    TypeList earlier;
    std::string name;
    for (const ast::Stmt* statement : cls->node->body) {
        const auto* assign = ast::as<ast::Assign>(statement);
        const auto* target = assign != nullptr ? ast::as<ast::Name>(assign->targets[0]) : nullptr;
        if (target == nullptr || statement->range.begin > t.range.begin) continue;
        name = target->id;
        if (const Binding* binding = t.environment.find(&local_for(t, *target->symbol)))
            earlier.push_back(binding->type);
    }
    return {automatic_value(t, *cls, name, earlier)};
}

const std::map<std::string, Intrinsic>& intrinsics() {
    using A = const Values&;
    static const std::map<std::string, Intrinsic> table{
        {"isinstance", {2, 2, [](Typer& t, A a) { return is_instance(t, a[0], a[1]); }, true}},
        {"issubclass", {2, 2, is_subclass, true}},
        {"type", {1, 3, class_of_value, true}},
        {"super", {0, 2, make_super, true}},
        {"callable", {1, 1, is_callable, true}},
        {"getattr", {2, 3, get_or_default, true}},
        {"hasattr", {2, 2, [](Typer& t, A a) { return has_attribute(t, a[0], attribute_name(t, a[1])); }, true}},
        {"setattr",
         {3, 3, [](Typer& t, A a) { return set_attribute(t, a[0], attribute_name(t, a[1]), a[2]), t.none(); }, true}},
        {"delattr",
         {2, 2, [](Typer& t, A a) { return delete_attribute(t, a[0], attribute_name(t, a[1])), t.none(); }, true}},
        {"object.__new__", {1, many, object_new}},
        {"object.__setattr__", {3, 3, object_setattr}},
        {"static_error",
         {1, 2,
          [](Typer& t, A a) -> Value {
              t.refuse(constant_text(t, a[0], "a message"), a.size() > 1 ? constant_text(t, a[1], "a message") : "");
          }}},
        {"static_failure",
         {2, 2,
          [](Typer& t, A a) -> Value {
              t.fail(class_argument(t, a[0]).full_name, constant_text(t, a[1], "a message"));
          }}},
        {"is_constant", {1, 1, [](Typer& t, A a) { return t.boolean(a[0].type->has_one_value); }}},
        {"runtime_value", {1, 1, forget_constants}},
        {"is_fixed_tuple",
         {1, 1,
          [](Typer& t, A a) {
              return dispatch(t, a[0], [&](Value m) { return t.boolean(is_fixed_tuple(t, m.type)); });
          }}},
        {"is_heap_object",
         {1, 1, [](Typer& t, A a) { return t.boolean(a[0].type->is(Kind::object) && a[0].type->cls != nullptr); }}},
        {"owner_of",
         {2, 2,
          [](Typer& t, A a) {
              Class* owner = find_in_class(t, *class_of(t, a[0].type), attribute_name(t, a[1])).first;
              return owner != nullptr ? Value{t.types.class_value(owner)} : t.none();
          }}},
        {"field_of",
         {2, 2,
          [](Typer& t, A a) {
              const std::vector<std::string>& names = a[0].type->names;
              return t.item(
                  a[0], static_cast<std::size_t>(std::ranges::find(names, attribute_name(t, a[1])) - names.begin()));
          }}},
        {"keyword",
         {2, 2,
          [](Typer& t, A a) {
              return t.make_tuple({a[1]}, t.engine.machinery_class("Keywords"), {attribute_name(t, a[0])});
          }}},
        {"type_of", {1, 1, [](Typer& t, A a) { return type_as_value(t, t.types.widen(a[0].type)); }}},
        {"type_argument", {2, 2, type_argument}},
        {"item_type", {1, 1, item_type}},
        {"result_type",
         {1, many,
          [](Typer& t, A a) { return type_without_running(t, [&] { return call(t, a[0], {placeholders(t, a)}); }); }}},
        {"can_hold", {2, 2, can_hold}},
        {"kernel", {1, many, make_kernel}},
        {"static_fields", {1, 1, static_fields}},
        {"allocate_like", {1, 1, allocate_like}},
        {"special_form", {1, 1, [](Typer& t, A a) { return Value{t.types.marker(constant_text(t, a[0], "a name"))}; }}},
        {"bind", {2, 2, [](Typer& t, A a) { return bound_method(t, a[0], a[1]); }}},
        {"defines",
         {2, 2,
          [](Typer& t, A a) {
              Class& cls = class_argument(t, a[0]);
              const std::string name = attribute_name(t, a[1]);
              return t.boolean(cls.definitions.contains(name));
          }}},
        {"define",
         {3, 3,
          [](Typer& t, A a) {
              return define_attribute(t, class_argument(t, a[0]), attribute_name(t, a[1]), a[2]), t.none();
          }}},
        {"class_has",
         {2, 2,
          [](Typer& t, A a) {
              return t.boolean(find_in_class(t, class_argument(t, a[0]), attribute_name(t, a[1])).second != nullptr);
          }}},
        {"define_method", {2, 2, define_method}},
        {"annotations_of", {1, 1, annotations_of}},
        {"record_class", {3, 3, record_class}},
        {"enum_entries", {1, 1, enum_entries}},
        {"enum_code", {1, 1, [](Typer& t, A a) { return recoded(t, a[0], t.int_type()); }}},
        {"enum_member", {2, 2, [](Typer& t, A a) { return recoded(t, a[1], value_as_type(t, a[0])); }}},
        {"enum_auto", {0, 0, enum_auto}},
        // These look at how their arguments are written; see call_special_form.
        {"unrolled", {1, 1, [](Typer&, A a) { return a[0]; }}},
        {"static_map", {2, 2, nullptr}},
    };
    return table;
}

}  // namespace

bool is_intrinsic(const std::string& name, bool builtins_only) {
    const auto found = intrinsics().find(name);
    return found != intrinsics().end() && (found->second.is_builtin || !builtins_only);
}

std::string constant_text(Typer& t, Value value, const std::string& what) {
    if (const auto* text = value.type->constant<std::string>()) return *text;
    t.refuse(what + " must be known at translation time");
}

std::optional<Value> call_special_form(Typer& t, const std::string& name, const ast::Call& node) {
    if (name == "unrolled") return static_sequence(t, node);
    if (name != "static_map") return std::nullopt;
    const Value function = evaluate(t, *node.arguments[0]);
    Values items = t.items(static_sequence(t, *node.arguments[1]));
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Override at_item(t.site, t.site->child(&node, static_cast<std::int64_t>(i) + 1));
        items[i] = call(t, function, {{items[i]}});
    }
    return t.make_tuple(items);
}

Value call_intrinsic(Typer& t, const std::string& name, const Arguments& arguments) {
    const auto found = intrinsics().find(name);
    Values values = arguments.positional;
    for (const auto& [keyword, value] : arguments.keywords) values.push_back(value);
    if (found == intrinsics().end() || found->second.run == nullptr || arguments.more_positional.type != nullptr ||
        arguments.more_keywords.type != nullptr) {
        t.refuse("this call of '" + name + "' is not supported");
    }
    const Intrinsic& intrinsic = found->second;
    if (values.size() < intrinsic.min_arguments || values.size() > intrinsic.max_arguments ||
        (intrinsic.is_builtin && !arguments.keywords.empty())) {
        t.fail("TypeError", name + "() cannot take these arguments");
    }
    return intrinsic.run(t, values);
}

}  // namespace dy2cpp::types
