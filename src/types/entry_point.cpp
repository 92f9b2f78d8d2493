#include "types/entry_point.hpp"

#include "types/boundary.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Form = Callee::Form;
using Passing = ast::Parameter::Passing;
using Role = ir::Function::Role;

/// A named tuple, an enumeration and a union are values, so their methods are free functions in the IR.
bool has_struct(const EntryPoint& entry) { return entry.instance != nullptr && entry.instance->is(Kind::object); }

void describe(Engine& engine, ir::Function& code, const EntryPoint& entry) {
    const Callee& callee = entry.callee;
    code = {};
    code.name = callee.form == Form::setter ? "set_" + callee.name : callee.name;
    if (callee.form == Form::constructor) code.name = "__init__";
    code.module = callee.range.file == callee.module->tree->source.get() || callee.function == nullptr
                      ? callee.module->name
                      : callee.function->module->name;
    code.range = callee.range;
    code.is_exported = true;
    code.is_method = callee.takes_self();
    code.declared_shapes = entry.shapes;
    code.owner = callee.owner();
    if (const auto* node = callee.definition()) code.docstring = ast::docstring(node->body).value_or("");
    if (!has_struct(entry)) return;
    code.home = engine.handle(entry.instance);
    code.role = callee.takes_self()                ? Role::member
                : callee.form == Form::constructor ? Role::factory
                                                   : Role::static_member;
}

Value declare_parameter(Typer& t, const std::string& name, const Type* type) {
    type = t.types.canonical(type);
    ir::Variable* variable = t.variable(type, name);
    variable->is_named = true;
    t.specialisation.code->parameters.push_back(variable);
    return {type, type->has_one_value ? nullptr : variable};
}

/// A caller's container, and the copy that the code works on.
using Copies = std::vector<std::pair<Value, Value>>;

/// A `list[float]` stays a list of doubles in C++ even if the code appends ints to it. The code then gets a copy.
Value declare_argument(Typer& t, const EntryPoint& entry, std::size_t index, Copies& copies) {
    const std::string& name = entry.callee.parameters[index].name;
    const Type* type = t.types.canonical(entry.types[index]);
    const Type* plain = plain_type(t.engine, type, nullptr, *t.here(&entry.types[index]));
    const bool has_grown = !type->cells.empty() && overload_key(type) != entry.keys[index];
    if (!has_grown || overload_key(plain) != entry.keys[index]) return declare_parameter(t, name, type);
    const Value given = declare_parameter(t, name, plain);
    return copies.emplace_back(given, to_plain(t, given, type)).second;
}

void copy_back(Typer& t, const Copies& copies) {
    static const ir::Primitive replace{"dy::replace_contents($0, $1)", "dy/interface.hpp",
                                       ir::Primitive::Access::writes, ""};
    for (const auto& [given, copy] : copies) t.apply(replace, {given, copy}, t.types.none());
}

/// Parameters are passed by position until one is left out, and by name from there on.
Arguments declare_arguments(Typer& t, const EntryPoint& entry, Copies& copies) {
    ir::Function& code = *t.specialisation.code;
    Arguments arguments;
    bool is_by_name = false;
    for (std::size_t i = 0; i < entry.types.size(); ++i) {
        const Callee::Parameter& parameter = entry.callee.parameters[i];
        is_by_name = is_by_name || entry.types[i] == nullptr || parameter.passing == Passing::keyword_only;
        if (entry.types[i] == nullptr) continue;
        const Value value = declare_argument(t, entry, i, copies);
        if (const Type* constant = constant_default(t.engine, parameter, value.type)) {
            code.defaults.push_back(t.operand({constant}));
        } else {
            code.defaults.clear();
        }
        if (parameter.passing == Passing::star) {
            arguments.more_positional = value;
        } else if (is_by_name) {
            arguments.keywords.emplace_back(parameter.name, value);
        } else {
            arguments.positional.push_back(value);
        }
    }
    return arguments;
}

Value call_callee(Typer& t, const Callee& callee, Value self, const Arguments& arguments) {
    switch (callee.form) {
        case Form::variable: return load_slot(t, t.engine.slot(*callee.module, callee.name));
        case Form::function: return call(t, load_slot(t, t.engine.slot(*callee.module, callee.name)), arguments);
        case Form::constructor: return construct(t, *callee.cls, arguments);
        case Form::static_method:
            return call(t, get_attribute(t, {t.types.class_value(callee.cls)}, callee.name), arguments);
        case Form::method: return call(t, get_attribute(t, self, callee.name), arguments);
        case Form::getter: return get_attribute(t, self, callee.name);
        case Form::setter: break;
    }
    set_attribute(t, self, callee.name, arguments.positional.at(0));
    return t.none();
}

/// The library's own classes mean nothing to C++. A `Counter` goes as its dict, and an iterator as a generator.
Value without_library_classes(Typer& t, Value value) {
    const auto is_library_class = [&](const Type* type) {
        return (type->is(Kind::object) || type->is(Kind::tuple)) && type->cls != nullptr && type->cls->is_library &&
               type->cls->exception == nullptr && !is_fixed_tuple(t, type);
    };
    if (is_fixed_tuple(t, value.type) && std::ranges::any_of(value.type->items, is_library_class)) {
        std::vector<Value> items = t.items(value);
        for (Value& item : items) item = without_library_classes(t, item);
        return t.make_tuple(items, value.type->cls, value.type->names);
    }
    if (std::ranges::none_of(members_of(value.type), is_library_class)) return value;
    return dispatch(t, value, [&](Value member) {
        if (!is_library_class(member.type)) return member;
        if (member.type->cls->native_base != nullptr) return native_part(t, member);
        const auto has = [&](const char* method) { return find_special(t, member.type, method) != nullptr; };
        const bool is_iterable = has("__advance__") || has("__next__") || has("__cursor__") || has("__has__");
        return is_iterable ? call(t, {t.engine.library_value("_interface", "items_of")}, {{member}}) : member;
    });
}

/// A call from C++ is nowhere in the source, so an error needs no note about it.
void take_over_calls(Typer& t, const Callee& callee) {
    std::vector<ir::DeclaredShape>& shapes = t.specialisation.code->declared_shapes;
    for (Finding& finding : t.findings) {
        if (finding.callee == nullptr || finding.callee->function->is_library()) continue;
        finding.diagnostic.range = {};
        const std::vector<ir::DeclaredShape>& annotated = finding.callee->code->declared_shapes;
        // What one class declares does not bind the others of a union.
        if (finding.callee->function == callee.function && callee.union_name.empty())
            shapes.insert(shapes.end(), annotated.begin(), annotated.end());
    }
}

}  // namespace

const Type* constant_default(Engine& engine, const Callee::Parameter& parameter, const Type* type) {
    const Type* constant = parameter.default_type;
    if (constant == nullptr || !(constant->has_literal() || constant->is(Kind::none))) return nullptr;
    if (engine.types.fits(constant, type)) return constant;
    const Type* real = engine.builtin_type("float");
    const auto* integer = constant->is(Kind::native) ? constant->constant<std::int64_t>() : nullptr;
    if (integer == nullptr || !engine.types.fits(real, type)) return nullptr;
    return engine.types.with_literal(real, static_cast<double>(*integer));
}

Specialisation& specialise_entry_point(Engine& engine, const EntryPoint& entry) {
    const Callee& callee = entry.callee;
    Function& function = engine.functions.emplace_back();
    function.name = callee.path();
    function.module = callee.module;
    function.entry_point = &entry;
    // Only a top level has no node.
    function.node = callee.module->tree->body.front();
    TypeList arguments{entry.instance != nullptr ? entry.instance : engine.types.none()};
    std::ranges::copy_if(entry.types, std::back_inserter(arguments), [](const Type* type) { return type != nullptr; });
    return *engine.specialise(function, std::move(arguments), nullptr);
}

void type_entry_point(Engine& engine, Specialisation& specialisation) {
    const EntryPoint& entry = *specialisation.function->entry_point;
    ir::Function& code = *specialisation.code;
    describe(engine, code, entry);
    Typer t(engine, specialisation);
    Frame frame{.function = specialisation.function, .site = &specialisation.root};
    t.frame = &frame;
    t.site = frame.site;
    t.block = &code.body;
    t.range = t.inner_range = entry.callee.range;

    const Value self = entry.callee.takes_self() ? declare_parameter(t, "self", entry.instance) : Value{};
    Copies copies;
    const Arguments arguments = declare_arguments(t, entry, copies);
    const bool is_constructor = entry.callee.form == Form::constructor;
    const Type* result = is_constructor ? entry.instance : entry.declared_result;
    follow(t, code.body, {}, [&] {
        const auto call_on = [&](Value instance) { return call_callee(t, entry.callee, instance, arguments); };
        const Value returned = entry.callee.union_name.empty() ? call_on(self) : dispatch(t, self, call_on);
        const Value value = without_library_classes(t, with_callable_functions(t, returned, entry.declared_result));
        if (is_constructor && value.type->family != entry.instance->family) {
            t.refuse("'" + entry.callee.name + "' makes " + spell(value.type) + " rather than one of its instances");
        }
        copy_back(t, copies);
        if (is_constructor) t.types.join(value.type, entry.instance);
        result = plain_type(engine, value.type, entry.declared_result, *t.here(&entry));
        t.statement(StmtOp::return_value,
                    t.operand(to_plain(t, {t.types.canonical(value.type), value.variable}, result)));
        return path_ended;
    });
    t.types.replace(specialisation.result, result != nullptr ? result : t.types.never());
    code.result = engine.handle(specialisation.result->type);
    take_over_calls(t, entry.callee);
    specialisation.findings = std::move(t.findings);
}

}  // namespace dy2cpp::types
