// Local variables. A name has one IR variable for each type that it takes.
//
//     size = "41"              size = "41";                   // a dy::str
//     size = int(size)         size_2 = dy::to_int(size);     // a std::int64_t
#include "syntax/always_bound.hpp"
#include "types/folding.hpp"
#include "types/places.hpp"
#include "types/spelled_constants.hpp"

namespace dy2cpp::types {
namespace {

void set_flag(Typer& t, const Local& local, bool is_set) {
    if (!local.needs_flag) return;
    Value& flag = t.flags[&local];
    if (flag.variable == nullptr) flag = {t.bool_type(), t.variable(t.bool_type(), "has_" + local.symbol->name)};
    t.assign(t.place(flag), t.operand(t.boolean(is_set)));
}

/// Python lets go of a variable's old value at once, which may close a file or a generator. Here that value may be
/// in another version of the variable. The optimiser drops these stores where nothing could notice them.
void release_versions(Typer& t, const Local& local, const ir::Variable* kept) {
    if (t.module().is_library || local.is_boxed) return;
    std::vector<Value> versions;
    for (auto known = t.versions.lower_bound({&local, nullptr});
         known != t.versions.end() && known->first.first == &local; ++known) {
        const Type* type = known->first.second;
        if (known->second != kept && !type->has_one_value && !is_plain_scalar(type))
            versions.push_back({type, known->second});
    }
    std::ranges::sort(versions, {}, [](const Value& version) { return spell(version.type); });
    for (const Value& version : versions) t.assign(t.place(version), t.expression(ExprOp::constant, version.type));
}

void bind_local(Typer& t, Local& local, Value value) {
    Binding binding{.local = &local, .type = value.type};
    for (const Binding* home : {t.pinned.find(&local), t.environment.find(&local)}) {
        if (binding.storage.variable == nullptr && home != nullptr && !home->is_alias &&
            t.types.fits(value.type, home->storage.type)) {
            binding.storage = home->storage;
        }
    }
    if (binding.storage.variable == nullptr) {
        const Type* type = t.types.widen(value.type);
        binding.storage = {type, version_of(t, local, type)};
    }
    ir::Expr* converted = t.operand(t.convert(value, binding.storage.type));
    release_versions(t, local, binding.storage.variable);
    t.assign(t.place(binding.storage), converted);
    binding.storage.spelling = value.spelling;
    set_flag(t, local, true);
    forget_places_under(t, local);
    t.environment.set(binding);
    if (t.assignments != nullptr) t.assignments->emplace_back(t.frame, binding);
}

[[noreturn]] void raise_unbound(Typer& t, const ast::Symbol& symbol) {
    if (symbol.scope->form == ast::Scope::Form::module || symbol.scope->form == ast::Scope::Form::class_body) {
        t.raise("NameError", "name '" + symbol.name + "' is not defined");
    }
    const std::string what = "variable '" + symbol.name + "' where it is not associated with a value";
    if (symbol.scope->form == ast::Scope::Form::function && symbol.scope != t.frame->function->scope) {
        t.raise("NameError", "cannot access free " + what + " in enclosing scope");
    }
    t.raise("UnboundLocalError", "cannot access local " + what);
}

/// The variable's binding, on the path where it is bound.
Binding require_local(Typer& t, Local& local) {
    if (t.environment.find(&local) == nullptr) {
        t.ended_in_error = true;
        raise_unbound(t, *local.symbol);
    }
    if (t.environment.find(&local)->may_be_unbound) {
        learn(t, local.needs_flag);
        if (const auto flag = t.flags.find(&local); flag != t.flags.end()) {
            const Value is_set = t.emit(t.place(flag->second), t.bool_type());
            choose(
                t, is_set, [&] { return t.none(); }, [&]() -> Value { raise_unbound(t, *local.symbol); });
        }
        t.environment.find(&local)->may_be_unbound = false;
    }
    return *t.environment.find(&local);
}

/// The box of a variable that closures share, or nothing for an ordinary one.
std::optional<Value> box_of(Typer& t, const Local& local) {
    const Binding* binding = t.environment.find(&local);
    if (binding == nullptr || !local.is_boxed || !is_box(t, binding->type)) return std::nullopt;
    return read_binding(t, *binding);
}

Value load_boxed(Typer& t, Value box, const ast::Symbol& symbol) {
    if (syntax::is_always_bound(symbol)) return call_method(t, box, "get");
    return choose(
        t, call_method(t, box, "is_set"), [&] { return call_method(t, box, "get"); },
        [&]() -> Value { raise_unbound(t, symbol); });
}

}  // namespace

void learn(Typer& t, bool& fact) {
    ++t.types.accesses;
    if (!std::exchange(fact, true)) t.types.invalidate(&t.specialisation);
}

bool is_box(Typer& t, const Type* type) {
    return type->is(Kind::native) && type->cls == t.engine.machinery_class("Box");
}

Local& local_for(Typer& t, const ast::Symbol& symbol) {
    Local& local = t.frame->site->locals[&symbol];
    if (local.symbol == nullptr) local = {.symbol = &symbol, .id = ++t.engine.local_count};
    return local;
}

ir::Variable* version_of(Typer& t, const Local& local, const Type* type) {
    ir::Variable*& variable = t.versions[{&local, type}];
    if (variable == nullptr) {
        variable = t.variable(type, local.symbol->name);
        const bool is_inlined = t.frame->function->is_library() && t.frame->function != t.specialisation.function;
        variable->is_named = !local.symbol->is_generated && !is_inlined;
        t.engine.local_of_variable.emplace(variable, &local);
    }
    return variable;
}

Value read_binding(Typer& t, const Binding& binding) {
    if (binding.type->has_one_value) return {binding.type, nullptr, binding.storage.spelling};
    const Value held = binding.is_alias ? binding.storage : t.emit(t.place(binding.storage), binding.storage.type);
    return t.convert(held, binding.type);
}

void enter_scope(Typer& t, const ast::Scope& scope) {
    for (const ast::Symbol* symbol : scope.symbols) {
        if (!symbol->is_rebound_inside && !t.frame->site->locals.contains(symbol)) continue;
        if (is_global(t, *symbol)) continue;
        Local& local = local_for(t, *symbol);
        local.is_boxed = local.is_boxed || symbol->is_rebound_inside;
        set_flag(t, local, false);
        if (!local.is_boxed) continue;
        const Override at_symbol(t.site, t.site->child(symbol));
        bind_local(t, local, construct(t, *t.engine.machinery_class("Box"), {}));
    }
}

void leave_scope(Typer& t, const ast::Scope& scope) {
    for (const auto& [symbol, local] : t.frame->site->locals) {
        if (symbol->scope == &scope) t.environment.erase(&local);
    }
}

void bind_parameter(Typer& t, const ast::Symbol& symbol, Value value) {
    Local& local = local_for(t, symbol);
    const bool is_free = symbol.scope != t.frame->function->scope;
    if (is_free) local.is_boxed = local.is_boxed || is_box(t, value.type);
    if (const auto box = is_free ? std::nullopt : box_of(t, local)) {
        call_method(t, *box, "set", {value});
        return;
    }
    // The parameters of the specialisation itself are already the variables of these names.
    const auto owner = t.engine.local_of_variable.find(value.variable);
    const bool is_own = owner != t.engine.local_of_variable.end() && owner->second == &local;
    t.environment.set({.local = &local, .type = value.type, .storage = value, .is_alias = !is_own});
    set_flag(t, local, true);
}

Value load_name(Typer& t, const ast::Name& name) {
    const ast::Symbol& symbol = *name.symbol;
    if (symbol.scope->form == ast::Scope::Form::type_parameters) {
        return t.module().is_library ? type_parameter_value(t, name.id) : Value{t.types.marker("TypeVar")};
    }
    if (is_global(t, symbol)) return load_global(t, name);
    Local& local = local_for(t, symbol);
    if (symbol.scope->form == ast::Scope::Form::class_body && t.environment.find(&local) == nullptr) {
        Class* owner = t.frame->function->owner;
        const Slot* sibling = t.module().is_library ? t.engine.library_slot(*owner, name.id) : nullptr;
        return sibling != nullptr ? load_slot(t, *sibling) : load_global(t, name);
    }
    if (const auto box = box_of(t, local)) return load_boxed(t, *box, symbol);
    return read_binding(t, require_local(t, local));
}

void store_name(Typer& t, const ast::Name& name, Value value) {
    if (is_global(t, *name.symbol)) {
        if (t.module().is_library) t.refuse("the library cannot rebind a module variable");
        const Slot& slot = t.engine.slot(t.module(), name.id);
        if (slot.global->range.file == nullptr) slot.global->range = name.range;
        return store_slot(t, slot, value);
    }
    Local& local = local_for(t, *name.symbol);
    if (const auto box = box_of(t, local)) {
        call_method(t, *box, "set", {value});
    } else {
        bind_local(t, local, spelled_by_local(t, name, value));
    }
}

void delete_name(Typer& t, const ast::Name& name) {
    if (is_global(t, *name.symbol)) {
        const Slot& slot = t.engine.slot(t.module(), name.id);
        require_bound(t, global_place(t, slot), "NameError", "name '" + name.id + "' is not defined");
        t.statement(StmtOp::unbind)->target = global_place(t, slot);
        note_write(t, name.id);
        return;
    }
    Local& local = local_for(t, *name.symbol);
    if (const auto box = box_of(t, local)) {
        load_boxed(t, *box, *name.symbol);
        call_method(t, *box, "unset");
        return;
    }
    Binding binding = require_local(t, local);
    set_flag(t, local, false);
    release_versions(t, local, nullptr);
    t.environment.erase(&local);
    binding.may_be_unbound = true;
    if (t.assignments != nullptr) t.assignments->emplace_back(t.frame, binding);
}

}  // namespace dy2cpp::types
