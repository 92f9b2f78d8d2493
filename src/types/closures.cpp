// Function values. One that captures nothing, or only other such values, is known at translation time. Any other is
// an object with a field for each captured variable: a copy if the variable cannot change, or else its box.
//
//     def scaler(k):                     closure = new scaler_lambda; closure.k = k
//         return lambda x: k * x         return closure
#include "syntax/walk.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

/// Beyond this, functions that capture functions go to the heap, where a cell can close the cycle.
constexpr int max_static_depth = 3;

using Captures = std::vector<std::pair<std::string, Value>>;

/// Set apart from the attributes that a program may give the function.
std::string capture_field(const std::string& name) { return name + "_"; }

/// Whether the program does `function.name = ...`, for which the function must be an object.
bool receives_attributes(Module& module, const ast::Node& node) {
    const auto* definition = ast::as<ast::FunctionDef>(&node);
    if (definition == nullptr || module.is_library) return false;
    if (!module.given_attributes) {
        module.given_attributes.emplace();
        for (const ast::Stmt* statement : module.tree->body) {
            ast::walk(*statement, [&](const ast::Node& inner) {
                const auto* assign = ast::as<ast::Assign>(&inner);
                if (assign == nullptr) return true;
                for (const ast::Expr* target : assign->targets) {
                    const auto* attribute = ast::as<ast::Attribute>(target);
                    const auto* name = attribute != nullptr ? ast::as<ast::Name>(attribute->object) : nullptr;
                    if (name != nullptr) module.given_attributes->insert(name->symbol);
                }
                return true;
            });
        }
    }
    return module.given_attributes->contains(definition->name->symbol);
}

std::string default_field(const ast::Parameter& parameter) { return "default_" + parameter.name->id; }

/// A plain def that refers to itself gets its own value back, with no cycle.
bool is_own_name(const Function& function, const ast::Symbol& symbol) {
    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    return definition != nullptr && definition->name->symbol == &symbol && symbol.bindings.size() == 1 &&
           definition->decorators.empty();
}

bool names_enclosing_class(const Function& function, const ast::Symbol& symbol) {
    return function.owner != nullptr && function.owner->node != nullptr &&
           function.owner->node->name->symbol == &symbol && symbol.bindings.size() == 1 &&
           function.owner->node->decorators.empty();
}

bool is_captured(const Function& function, const ast::Symbol& symbol) {
    return !is_own_name(function, symbol) && !names_enclosing_class(function, symbol) &&
           symbol.scope->form != ast::Scope::Form::type_parameters &&
           symbol.scope->form != ast::Scope::Form::class_body;
}

Value capture(Typer& t, const ast::Symbol& symbol, const ast::Node& closure) {
    Local& local = local_for(t, symbol);
    const Binding* binding = t.environment.find(&local);
    const bool is_own =
        symbol.scope == t.frame->function->scope || symbol.scope->form == ast::Scope::Form::comprehension;
    const bool is_passed_on = binding != nullptr && binding->is_alias && symbol.scope != t.frame->function->scope;
    if (!local.is_boxed && is_own && !is_passed_on &&
        (binding == nullptr || binding->may_be_unbound || syntax::may_change_after(symbol, closure))) {
        learn(t, local.is_boxed);
        t.unreachable();
    }
    if (binding == nullptr || (local.is_boxed && !is_box(t, binding->type))) t.unreachable();
    return read_binding(t, *binding);
}

bool is_static(const Type* type, bool keeps_constants) {
    if (!type->has_one_value || type->depth >= max_static_depth) return false;
    return keeps_constants || type->kind >= Kind::function;
}

bool runs_once(const Typer& t) { return t.specialisation.function->node == nullptr && t.condition_depth == 0; }

void evaluate_defaults(Typer& t, Function& function, Captures& captures) {
    for (const ast::Parameter& parameter : function.parameters) {
        if (parameter.default_value == nullptr || literal_type(t.engine, parameter.default_value) != nullptr) continue;
        const Value value = evaluate(t, *parameter.default_value);
        if (!runs_once(t)) {
            captures.emplace_back(default_field(parameter), value);
            continue;
        }
        Slot& slot = function.defaults[parameter.name->id];
        if (slot.cell == nullptr)
            slot = t.engine.make_slot(t.module().name, function.name + "_" + default_field(parameter));
        slot.is_always_bound = true;
        store_slot(t, slot, value);
    }
}

std::optional<Value> captured(Typer& t, Value closure, const std::string& name) {
    if (closure.type->is(Kind::function)) {
        const auto found = std::ranges::find(closure.type->names, name);
        if (found == closure.type->names.end()) return std::nullopt;
        return Value{closure.type->items[static_cast<std::size_t>(found - closure.type->names.begin())]};
    }
    const Type* type = field_type(t, closure, capture_field(name));
    if (type->is(Kind::never)) return std::nullopt;
    return type->has_one_value ? Value{type} : t.emit(field_place(t, closure, capture_field(name)), type);
}

/// Each run of a def makes a new function. That matters, and takes an object, only if the program compares them.
bool needs_identity(Typer& t, Function& function) {
    if (function.is_library() || function.is_method || runs_once(t)) return false;
    if (function.is_compared == nullptr) function.is_compared = t.types.make_cell();
    return !t.types.read(function.is_compared)->is(Kind::never);
}

}  // namespace

bool is_function(const Type* type) { return type->function != nullptr; }

void note_identity_use(Typer& t, const Type* type) {
    if (type->is(Kind::function) && type->function->is_compared != nullptr)
        t.types.store(type->function->is_compared, t.types.none());
}

Value make_function(Typer& t, const ast::Node& node) {
    Function& function =
        t.engine.function_for(node, t.module(), t.frame->cls != nullptr ? t.frame->cls : t.frame->function->owner);
    if (function.is_library() && has_decorator(&node, "inline")) function.is_inline = true;
    Captures captures;
    evaluate_defaults(t, function, captures);
    for (const ast::Symbol* symbol : function.scope->free) {
        if (is_captured(function, *symbol)) captures.emplace_back(symbol->name, capture(t, *symbol, node));
    }

    Type type{.kind = Kind::function, .function = &function};
    const auto is_known = [&](const auto& entry) { return is_static(entry.second.type, function.is_library()); };
    if (!receives_attributes(t.module(), node) && std::ranges::all_of(captures, is_known) &&
        !needs_identity(t, function)) {
        for (const auto& [name, value] : captures) {
            type.names.push_back(name);
            type.items.push_back(value.type);
        }
        return {t.types.intern(std::move(type))};
    }
    ++t.types.accesses;
    Site* site = t.here(&function);
    if (site->object == nullptr) site->object = t.types.make_object();
    const Type* closure_type = t.types.intern({.kind = Kind::object, .function = &function, .object = site->object});
    const Value closure = t.emit(t.expression(ExprOp::allocate, closure_type), closure_type);
    for (const auto& [name, value] : captures) {
        // Constants are kept: the library may need one to decide a type.
        Cell* cell = t.types.field(closure_type->object, capture_field(name));
        t.types.store(cell, value.type);
        t.assign(field_place(t, closure, capture_field(name)),
                 t.operand(t.convert(value, t.types.widen(t.types.read(cell)))));
    }
    return closure;
}

void bind_captures(Typer& t, Value callee) {
    const Function& function = *t.frame->function;
    for (const ast::Symbol* symbol : function.scope->free) {
        if (is_own_name(function, *symbol)) {
            bind_parameter(t, *symbol, callee);
        } else if (names_enclosing_class(function, *symbol)) {
            bind_parameter(t, *symbol, {t.types.class_value(function.owner)});
        } else if (is_captured(function, *symbol)) {
            const std::optional<Value> value = captured(t, callee, symbol->name);
            if (!value) t.unreachable();
            bind_parameter(t, *symbol, *value);
        }
    }
}

std::optional<Value> default_value(Typer& t, Value callee, Function& function, const ast::Parameter& parameter) {
    if (parameter.default_value == nullptr) return std::nullopt;
    if (const Type* literal = literal_type(t.engine, parameter.default_value)) return Value{literal};
    if (const auto own = function.defaults.find(parameter.name->id); own != function.defaults.end())
        return load_slot(t, own->second);
    if (const std::optional<Value> value = captured(t, callee, default_field(parameter))) return value;
    if (!function.is_library()) t.unreachable();
    // The library's defs never run, so their defaults are evaluated at the call.
    Frame frame{.function = &function, .site = t.here(&parameter)};
    const Override in_library(t.frame, &frame);
    return evaluate(t, *parameter.default_value);
}

std::optional<Value> function_attribute(Typer& t, Value value, const std::string& name) {
    const Function& function = *value.type->function;
    const auto* definition = ast::as<ast::FunctionDef>(function.node);
    if (name == "__name__") return t.text(definition != nullptr ? function.name : "<lambda>");
    if (name != "__doc__" || function.is_library()) return std::nullopt;
    const auto text = definition != nullptr ? ast::docstring(definition->body) : std::nullopt;
    return text ? t.text(*text) : t.none();
}

Value apply_decorators(Typer& t, const std::vector<ast::Expr*>& nodes, const Action& define) {
    std::vector<Value> decorators;
    for (const ast::Expr* node : nodes) decorators.push_back(evaluate(t, *node));
    Value value = define();
    for (std::size_t i = nodes.size(); i-- > 0;) {
        const At at(t, *nodes[i]);
        const Override applying(t.site, t.site->child(&nodes));
        if (!decorators[i].type->is(Kind::marker)) value = call(t, decorators[i], {{value}});
    }
    return value;
}

void execute_def(Typer& t, const ast::FunctionDef& node) {
    // The stubs of `typing.overload` are replaced by the def that follows them.
    if (has_library_decorator(t.engine, t.module(), &node, "overload")) return;
    store_name(t, *node.name, apply_decorators(t, node.decorators, [&] { return make_function(t, node); }));
}

}  // namespace dy2cpp::types
