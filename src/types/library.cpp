// Resolves the library's names at first use, so that a program pays only for what it mentions.
#include "types/typer.hpp"

namespace dy2cpp::types {
namespace {

const ast::Alias& alias_for(const std::vector<ast::Alias>& aliases, const std::string& name) {
    for (const ast::Alias& alias : aliases) {
        if (alias.target != nullptr && alias.target->id == name) return alias;
    }
    internal_error("no import binds " + name);
}

const Slot* known(Engine& engine, Namespace& space, const std::string& name, const Type* value) {
    return &(space.slots[name] = {.cell = engine.types.fixed_cell(value), .is_always_bound = true});
}

const Type* module_value(Engine& engine, Module* module) {
    return engine.types.intern({.kind = Kind::module, .module = module});
}

}  // namespace

const ast::Expr* assigned_value(const ast::Stmt* statement) {
    if (const auto* assign = ast::as<ast::Assign>(statement)) return assign->value;
    if (const auto* alias = ast::as<ast::TypeAlias>(statement)) return alias->value;
    const auto* annotated = ast::as<ast::AnnotatedAssign>(statement);
    return annotated != nullptr ? annotated->value : nullptr;
}

const Type* literal_type(Engine& engine, const ast::Expr* expression) {
    const auto scalar = [&](const char* cls, ir::Literal value) {
        return engine.types.with_literal(engine.builtin_type(cls), std::move(value));
    };
    using Form = ast::Constant::Type;
    if (const auto* unary = ast::as<ast::Unary>(expression);
        unary != nullptr && unary->op == ast::UnaryOperator::minus) {
        const auto* number = ast::as<ast::Constant>(unary->operand);
        if (number == nullptr) return nullptr;
        if (number->type == Form::integer) return scalar("int", -number->integer);
        if (number->type == Form::real) return scalar("float", -number->real);
        const bool is_lowest = number->text == "9223372036854775808" || number->text == "0x8000000000000000";
        return number->type == Form::big_integer && is_lowest ? scalar("int", INT64_MIN) : nullptr;
    }
    const auto* constant = ast::as<ast::Constant>(expression);
    if (constant == nullptr) return nullptr;
    switch (constant->type) {
        case Form::none: return engine.types.none();
        case Form::ellipsis: return engine.types.marker("Ellipsis");
        case Form::boolean: return scalar("bool", constant->integer != 0);
        case Form::integer: return scalar("int", constant->integer);
        case Form::real: return scalar("float", constant->real);
        case Form::string: return scalar("str", constant->text);
        case Form::bytes: return scalar("bytes", constant->text);
        default: return nullptr;
    }
}

const Slot* Engine::define(Namespace& space, Module& module, Class* owner, const std::string& name) {
    if (const auto found = space.slots.find(name); found != space.slots.end()) return &found->second;
    const auto definitions = space.definitions.find(name);
    if (definitions == space.definitions.end() || !resolving_.emplace(&space, name).second) return nullptr;
    const Override under_way(definitions_under_way_, definitions_under_way_ + 1);
    const auto share = [&](const Slot* slot) { return slot != nullptr ? &(space.slots[name] = *slot) : nullptr; };

    const ast::Stmt* statement = definitions->second.back();
    const ast::Expr* value = assigned_value(statement);
    if (statement->kind == ast::Kind::FunctionDef) {
        return known(*this, space, name, define_library_function(*this, definitions->second, module, owner));
    }
    if (const auto* cls = ast::as<ast::ClassDef>(statement)) {
        return known(*this, space, name, types.class_value(&define_library_class(*this, *cls, module)));
    }
    if (const auto* plain = ast::as<ast::Import>(statement)) {
        const ast::Alias& alias = alias_for(plain->aliases, name);
        Module* target = library_module(alias.is_renamed ? alias.name : name);
        return target != nullptr ? known(*this, space, name, module_value(*this, target)) : nullptr;
    }
    if (const auto* from = ast::as<ast::ImportFrom>(statement)) {
        Module* source = imported_module(module, from->level, from->module);
        return source != nullptr ? share(library_slot(*source, alias_for(from->aliases, name).name)) : nullptr;
    }
    if (const Type* literal = literal_type(*this, value)) return known(*this, space, name, literal);
    if (const auto* alias = ast::as<ast::Name>(value); alias != nullptr && owner != nullptr) {
        if (const Slot* sibling = define(space, module, owner, alias->id)) return share(sibling);
    }

    Function& function = function_for(*value, module, owner);
    if (function.scope == nullptr) function.name = name;
    if (value->kind == ast::Kind::Lambda) {
        return known(*this, space, name, types.intern({.kind = Kind::function, .function = &function}));
    }
    Specialisation* initializer = specialise(function, {types.none()}, nullptr);
    if (initializer->result->type->has_one_value) return known(*this, space, name, initializer->result->type);
    Slot slot = make_slot(space.name, name);
    slot.cell = cell_of_global[slot.global] = initializer->result;
    slot.initializer = initializer;
    slot.global->initializer = initializer->code;
    slot.is_always_bound = true;
    return share(&slot);
}

const Slot* Engine::library_slot(Module& module, const std::string& name) {
    if (const Slot* slot = define(module, module, nullptr, name)) return slot;
    if (module.name == "intrinsics") {
        const Kind kind = is_intrinsic(name, false) ? Kind::intrinsic : Kind::marker;
        return known(*this, module, name, types.intern({.kind = kind, .names = {name}}));
    }
    if (!name.starts_with('_') && resolving_.emplace(&module, "*" + name).second) {
        const Slot* slot = nullptr;
        for (const ast::ImportFrom* from : module.star_imports) {
            Module* source = imported_module(module, from->level, from->module);
            if (slot == nullptr && source != nullptr) slot = library_slot(*source, name);
        }
        resolving_.erase({&module, "*" + name});
        if (slot != nullptr) return &(module.slots[name] = *slot);
    }
    Module* child = module.is_package && module.name != "builtins" ? library_module(module.name + "." + name) : nullptr;
    return child != nullptr ? known(*this, module, name, module_value(*this, child)) : nullptr;
}

const Slot* Engine::library_slot(Class& cls, const std::string& name) { return define(cls, *cls.module, &cls, name); }

const Slot* Engine::builtin_slot(const std::string& name) {
    if (const auto found = builtin_slots_.find(name); found != builtin_slots_.end()) return found->second;
    const bool is_special = is_intrinsic(name, true) || name == "NotImplemented" || name == "Ellipsis";
    const Slot* slot = library_slot(*library_module(is_special ? "intrinsics" : "builtins"), name);
    if (slot != nullptr || definitions_under_way_ == 0) builtin_slots_.emplace(name, slot);
    return slot;
}

const Slot* Engine::library_global(Module& module, const ast::Name& name) {
    if (const auto found = library_globals_.find(name.symbol); found != library_globals_.end()) return found->second;
    const Slot* slot = library_slot(module, name.id);
    if (slot == nullptr) slot = builtin_slot(name.id);
    if (definitions_under_way_ == 0) library_globals_.emplace(name.symbol, slot);
    return slot;
}

const Type* Engine::resolve(Module& module, const ast::Expr& expression) {
    const auto value_in = [&](Module& home, const std::string& name) -> const Type* {
        const Slot* found = home.is_library ? library_slot(home, name) : &slot(home, name);
        const Type* type = found != nullptr ? types.read(found->cell) : types.never();
        return type->has_one_value ? type : nullptr;
    };
    if (const auto* name = ast::as<ast::Name>(&expression)) {
        if (name->symbol != nullptr && name->symbol->scope->form != ast::Scope::Form::module &&
            !(module.is_library && name->symbol->scope->form == ast::Scope::Form::class_body)) {
            return nullptr;
        }
        if (const Type* type = value_in(module, name->id)) return type;
        const bool is_shadowed = !module.is_library && name->symbol != nullptr && !name->symbol->bindings.empty();
        const Slot* builtin = is_shadowed ? nullptr : builtin_slot(name->id);
        return builtin != nullptr ? builtin->cell->type : nullptr;
    }
    if (const auto* attribute = ast::as<ast::Attribute>(&expression)) {
        const Type* parent = resolve(module, *attribute->object);
        return parent != nullptr && parent->is(Kind::module) ? value_in(*parent->module, attribute->name) : nullptr;
    }
    return literal_type(*this, &expression);
}

const Type* Engine::library_value(const std::string& module, const std::string& name) {
    const std::string key = module + "." + name;
    if (const auto found = library_values_.find(key); found != library_values_.end()) return found->second;
    Module* home = library_module(module);
    const Slot* found = module == "builtins" ? builtin_slot(name) : home ? library_slot(*home, name) : nullptr;
    if (found == nullptr) internal_error("the library does not define " + key);
    return library_values_[key] = found->cell->type;
}

Class* Engine::machinery_class(std::string_view name) {
    if (const auto found = machinery_classes_.find(name); found != machinery_classes_.end()) return found->second;
    return machinery_classes_[std::string(name)] = library_value("_machinery", std::string(name))->cls;
}

Class* Engine::builtin_class(std::string_view name) {
    if (const auto found = builtin_classes_.find(name); found != builtin_classes_.end()) return found->second;
    const std::string path(name);
    const std::size_t dot = path.rfind('.');
    const std::string module = dot == std::string::npos ? "builtins" : path.substr(0, dot);
    return builtin_classes_[path] = library_value(module, path.substr(dot + 1))->cls;
}

const Type* Engine::builtin_type(std::string_view name) {
    if (const auto found = builtin_types_.find(name); found != builtin_types_.end()) return found->second;
    return builtin_types_[std::string(name)] = types.intern({.kind = Kind::native, .cls = builtin_class(name)});
}

const Type* Engine::constant_bool(bool value) {
    const Type*& type = constant_bools_[value ? 1 : 0];
    if (type == nullptr) type = types.with_literal(builtin_type("bool"), value);
    return type;
}

}  // namespace dy2cpp::types
