// Module variables. One that functions mention is a cell holding all that is ever stored in it; the others are
// ordinary locals of the top level.
#include "types/places.hpp"
#include "types/spelled_constants.hpp"

namespace dy2cpp::types {
namespace {

/// Whether a def, class or import statement binds the name.
bool is_declared(Module& module, const std::string& name) {
    if (module.definitions.empty()) index_definitions(module, module.tree->body);
    const auto found = module.definitions.find(name);
    return found != module.definitions.end() && std::ranges::any_of(found->second, [](const ast::Stmt* statement) {
               return statement->kind != ast::Kind::Assign && statement->kind != ast::Kind::AnnotatedAssign;
           });
}

std::vector<std::string> visible_names(Typer& t) {
    std::vector<std::string> names = names_in(*t.engine.library_module("builtins"));
    for (const ast::Scope* scope = t.frame->function->scope; scope != nullptr; scope = scope->parent) {
        for (const ast::Symbol* symbol : scope->symbols) {
            if (!symbol->bindings.empty() && !symbol->is_generated) names.push_back(symbol->name);
        }
    }
    return names;
}

/// The built-ins that CPython has and we do not, with what to write instead.
const std::map<std::string, std::string>& dynamic_builtins() {
    static const std::map<std::string, std::string> table{
        {"eval", "parse the text yourself, or look the operation up in a dict of functions"},
        {"exec", "write the statements as a function and call it"},
        {"compile", "write the code as a function"},
        {"__import__", "use an import statement"},
        {"globals", "keep the values in a dict of your own"},
        {"locals", "keep the values in a dict of your own"},
        {"vars", "name the attributes one by one, or use dataclasses.asdict"},
        {"dir", "list the names yourself"},
        {"breakpoint", "run the file under Python to debug it"},
        {"help", "print the text yourself"},
        {"memoryview", "use bytes, bytearray or a NumPy array"},
        {"aiter", "use ordinary iterators"},
        {"anext", "use ordinary iterators"},
        {"ExceptionGroup", "raise one exception that holds a list of the others"},
        {"BaseExceptionGroup", "raise one exception that holds a list of the others"},
        {"__file__", "pass the path as an argument; a compiled program has no source file"},
        {"__builtins__", "name the built-in directly"},
        {"__spec__", "remove it; a compiled program has no import system"},
        {"__package__", "remove it; a compiled program has no import system"},
    };
    return table;
}

Value load_unbound(Typer& t, const ast::Name& name) {
    Module& module = t.module();
    if (name.id == "__name__")
        return {t.specialisation.function->node == nullptr && module.is_main
                    ? t.specialisation.arguments[0]
                    : t.text(module.is_main && t.engine.options.with_main ? "__main__" : module.name).type};
    if (name.id == "__debug__") return t.boolean(true);
    if (name.id == "__doc__") {
        const auto text = ast::docstring(module.tree->body);
        return text ? t.text(*text) : t.none();
    }
    if (name.id == "exit" || name.id == "quit") return {t.engine.library_value("sys", "exit")};
    if (const auto dynamic = dynamic_builtins().find(name.id); dynamic != dynamic_builtins().end()) {
        t.refuse("'" + name.id + "' cannot be translated to static code", dynamic->second);
    }
    for (const ast::ImportFrom* from : module.star_imports) {
        const Module* source = t.engine.imported_module(module, from->level, from->module);
        if (source == nullptr || source->is_library) {
            t.refuse("'" + name.id + "' is not defined, or is a part of '" + from->module + "' that is not supported");
        }
    }
    t.fail("NameError", "name '" + name.id + "' is not defined", suggestion(name.id, visible_names(t)));
}

}  // namespace

std::string suggestion(const std::string& name, const std::vector<std::string>& candidates) {
    const auto closest = closest_name(name, candidates);
    return closest && *closest != name ? "did you mean '" + *closest + "'?" : "";
}

std::vector<std::string> names_in(const Namespace& space) {
    std::vector<std::string> names;
    for (const auto& [name, slot] : space.slots) {
        if (!slot.cell->find()->type->is(Kind::never)) names.push_back(name);
    }
    for (const auto& [name, statements] : space.definitions) names.push_back(name);
    return names;
}

bool is_global(Typer& t, const ast::Symbol& symbol) {
    if (symbol.scope->form != ast::Scope::Form::module || symbol.is_generated) return false;
    Module& module = t.module();
    return !module.is_main || symbol.is_captured || symbol.is_rebound_inside || symbol.bindings.empty() ||
           !module.star_imports.empty() || is_declared(module, symbol.name) ||
           t.engine.library_module("builtins")->definitions.contains(symbol.name) || is_intrinsic(symbol.name, true);
}

ir::Expr* global_place(Typer& t, const Slot& slot) {
    ir::Expr* place = t.expression(ExprOp::global, t.types.read(slot.cell));
    place->global = slot.global;
    return place;
}

Value is_bound(Typer& t, ir::Expr* place) {
    return t.emit(t.expression(ExprOp::is_bound, t.bool_type(), {place}), t.bool_type());
}

void require_bound(Typer& t, ir::Expr* place, const std::string& exception, const std::string& message) {
    ir::Stmt* check = t.statement(StmtOp::require_bound);
    check->target = place;
    check->exception = t.engine.builtin_class(exception)->exception;
    check->message = message;
}

Value load_slot(Typer& t, const Slot& slot) {
    if (slot.initializer != nullptr) t.note_call(slot.initializer);
    const Type* type = t.types.read(slot.cell);
    if (!slot.is_always_bound) {
        const std::string message = "name '" + slot.global->name + "' is not defined";
        if (type->is(Kind::never)) {
            t.ended_in_error = true;
            t.raise("NameError", message);
        }
        require_bound(t, global_place(t, slot), "NameError", message);
    }
    return type->has_one_value ? spelled_by_global(t, slot, {type}) : t.emit(global_place(t, slot), type);
}

void store_slot(Typer& t, const Slot& slot, Value value) {
    t.types.store(slot.cell, value.type);
    const Type* type = t.types.widen(t.types.read(slot.cell));
    t.assign(global_place(t, slot), t.operand(t.convert(value, type)));
    note_write(t, slot.global->name);
}

const Slot* module_slot(Typer& t, Module& module, const std::string& name) {
    if (module.is_library) return t.engine.library_slot(module, name);
    const Slot& slot = t.engine.slot(module, name);
    return t.types.read(slot.cell)->is(Kind::never) ? star_imported(t, module, name) : &slot;
}

Value load_global(Typer& t, const ast::Name& name) {
    Module& module = t.module();
    if (module.is_library) {
        const Slot* slot = t.engine.library_global(module, name);
        return slot != nullptr ? load_slot(t, *slot) : load_unbound(t, name);
    }
    const Slot* fallback = star_imported(t, module, name.id);
    const bool is_internal =
        name.id.starts_with('_') || name.id == "NoneType" || name.id == "Generator" || name.id == "ExceptionType";
    if (fallback == nullptr && !is_internal) fallback = t.engine.builtin_slot(name.id);
    const ast::Symbol* symbol = name.symbol;
    if (symbol->scope->form != ast::Scope::Form::module) {
        // A class body that binds a name reads the module's until then.
        const auto outer = std::ranges::find(module.tree->scope->symbols, name.id, &ast::Symbol::name);
        symbol = outer != module.tree->scope->symbols.end() ? *outer : nullptr;
        if (symbol != nullptr && !is_global(t, *symbol)) {
            ast::Name outer_name = name;
            outer_name.symbol = *outer;
            return load_name(t, outer_name);
        }
    }
    if (symbol == nullptr || symbol->bindings.empty()) {
        return fallback != nullptr ? load_slot(t, *fallback) : load_unbound(t, name);
    }

    const Slot& slot = t.engine.slot(module, name.id);
    if (fallback == nullptr) return load_slot(t, slot);
    // The module's own name hides another from the moment it is bound.
    if (t.types.read(slot.cell)->is(Kind::never)) return load_slot(t, *fallback);
    const bool comes_first = std::ranges::all_of(
        symbol->bindings, [&](const ast::Name* binding) { return name.range.begin < binding->range.begin; });
    if (is_declared(module, name.id) && !(t.frame->function->node == nullptr && comes_first)) return load_slot(t, slot);
    return choose(
        t, is_bound(t, global_place(t, slot)), [&] { return load_slot(t, slot); },
        [&] { return load_slot(t, *fallback); });
}

}  // namespace dy2cpp::types
