// The intrinsics with which the library asks about types (see docs/library.md), and calls of all intrinsics.
#include "types/intrinsics.hpp"

#include "types/boundary.hpp"
#include "types/declared_arrays.hpp"

#include "types/nested_tuples.hpp"

namespace dy2cpp::types {
namespace {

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
    t.environment.places = end->environment.places;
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
    std::vector<std::string> names = field_names(a[0].type);
    std::erase_if(names, [&](const std::string& name) {
        if (a.size() == 1) return false;
        const Value held = type_as_value(t, t.types.widen(field_type(t, a[0], name)));
        return can_hold(t, {held, a[1]}).type == t.boolean(false).type;
    });
    return texts(t, names);
}

Value allocate_like(Typer& t, const Values& a) { return t.emit(t.expression(ExprOp::allocate, a[0].type), a[0].type); }

/// The same items as an instance of `tuple`, or of a subclass that has no fields of its own.
Value tuple_as(Typer& t, const Values& a) {
    Class* cls = &class_argument(t, a[0]);
    if (cls == t.engine.builtin_class("tuple")) cls = nullptr;
    return dispatch(t, a[1], [&](Value tuple) {
        if (tuple.type->is(Kind::tuple)) return t.make_tuple(t.items(tuple), cls);
        Type result = *tuple.type;
        result.cls = cls;
        return t.convert(tuple, t.types.intern(std::move(result)));
    });
}

/// Whether `str` or `repr` of such a value may call a method that the user wrote.
bool shows_by_user_code(Typer& t, const Type* type, std::set<const Type*>& seen) {
    if (type->kind >= Kind::function || is_function(type) || !seen.insert(t.types.canonical(type)).second) return false;
    for (const char* name : {"__str__", "__repr__"}) {
        const Slot* slot = type->cls != nullptr ? find_in_class(t, *type->cls, name).second : nullptr;
        const Type* method = slot != nullptr ? t.types.read(slot->cell) : nullptr;
        if (method != nullptr && !(is_function(method) && method->function->is_library())) return true;
    }
    TypeList parts = type->items;
    for (Cell* cell : type->cells) parts.push_back(t.types.read(cell));
    for (const std::string& name : type->is(Kind::object) ? field_names(type) : std::vector<std::string>{}) {
        parts.push_back(field_type(t, {type}, name));
    }
    return std::ranges::any_of(parts, [&](const Type* part) { return shows_by_user_code(t, part, seen); });
}

IntrinsicTable type_intrinsics() {
    using A = const Values&;
    return {
        {"call_back", {2, 2, [](Typer& t, A a) { return call_back(t, a[0], a[1]); }}},
        {"runs_user_code",
         {1, 1,
          [](Typer& t, A a) {
              std::set<const Type*> seen;
              return t.boolean(shows_by_user_code(t, a[0].type, seen));
          }}},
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
        {"as_raised",
         {1, 1, [](Typer& t, A a) { return as_raised(t, a[0], {t.engine.builtin_class("BaseException")}); }}},
        {"is_heap_object",
         {1, 1, [](Typer& t, A a) { return t.boolean(a[0].type->is(Kind::object) && a[0].type->cls != nullptr); }}},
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
        {"declared_array", {0, 0, declared_array_of_statement}},
        {"kernel", {1, many, make_kernel}},
        {"tuple_as", {2, 2, tuple_as}},
        {"static_fields", {1, 2, static_fields}},
        {"allocate_like", {1, 1, allocate_like}},
        {"special_form", {1, 1, [](Typer& t, A a) { return Value{t.types.marker(constant_text(t, a[0], "a name"))}; }}},
        {"bind", {2, 2, [](Typer& t, A a) { return bound_method(t, a[0], a[1]); }}},
        // These look at how their arguments are written; see call_special_form.
        {"unrolled", {1, 1, [](Typer&, A a) { return a[0]; }}},
        {"static_map", {2, 2, nullptr}},

    };
}

const IntrinsicTable& intrinsics() {
    static const IntrinsicTable all = [] {
        IntrinsicTable table = type_intrinsics();
        table.merge(reflective_builtins());
        table.merge(class_intrinsics());
        return table;
    }();
    return all;
}

}  // namespace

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
