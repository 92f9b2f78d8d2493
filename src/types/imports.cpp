// Import statements. A user's module runs once, at its first import. What cannot be imported becomes a stand-in that
// is reported, at the import, only if reachable code uses it.
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

Value module_value(Typer& t, Module* module) { return {t.types.intern({.kind = Kind::module, .module = module})}; }

Value absent(Typer& t, const ast::Alias& alias, const std::string& message, const std::string& help) {
    // Whether CPython would find it is not known, so the handler's path cannot be chosen.
    const Class* import_error = t.engine.builtin_class("ModuleNotFoundError");
    const auto catches = [&](const Class* handled) { return import_error->derives_from(handled); };
    if (std::ranges::any_of(t.handled, catches)) {
        t.refuse(message, "remove the import and keep the code of its handler");
    }
    Module*& stand_in = t.engine.absent_modules[&alias];
    if (stand_in == nullptr) {
        stand_in = &t.engine.add_module(alias.name, {}, true);
        stand_in->absence = Diagnostic{alias.range, message, help};
    }
    return module_value(t, stand_in);
}

Value absent_module(Typer& t, const ast::Alias& alias, const std::string& name) {
    return absent(t, alias, "module '" + name + "' was not found, or is not supported",
                  "a module of your own must be beside the main file, or in a folder given with -I");
}

void run_once(Typer& t, Module& module) {
    if (module.is_library || module.tree == nullptr) return;
    if (module.is_main) t.refuse("a module cannot import the main file", "move what they share to a third module");
    const Slot& started = t.engine.slot(module, started_flag);
    const auto* statement = static_cast<const ast::Stmt*>(t.node);
    const Module& importer = t.module();
    const bool is_certain =
        t.specialisation.function->node == nullptr && t.condition_depth == 0 &&
        (importer.is_main || (importer.first_import != nullptr && !importer.is_imported_conditionally));
    t.types.read(started.cell);
    if (is_certain && module.first_import == nullptr) module.first_import = statement;
    if (!is_certain && module.first_import == nullptr) module.is_imported_conditionally = true;
    if (t.specialisation.function->node != nullptr && !std::exchange(module.is_imported_conditionally, true)) {
        t.types.notify(started.cell);
    }
    const Action run = [&] {
        store_slot(t, started, t.none());
        Function& top_level = t.engine.top_level(module);
        return call_specialised(t, t.none(), top_level, {});
    };
    if (module.first_import == statement && !module.is_imported_conditionally) {
        run();
    } else {
        t.types.store(started.cell, t.types.none());
        choose(
            t, is_bound(t, global_place(t, started)), [&] { return t.none(); }, run);
    }
}

/// Runs the module and the packages above it, and makes each an attribute of its package.
void import_with_packages(Typer& t, Module& module) {
    if (module.is_library) return;
    const std::size_t dot = module.name.rfind('.');
    Module* package = dot != std::string::npos ? t.engine.user_module(module.name.substr(0, dot)) : nullptr;
    const bool is_inside = package != nullptr && (t.module().name + ".").starts_with(package->name + ".");
    if (package != nullptr && !is_inside) import_with_packages(t, *package);
    run_once(t, module);
}

Module* submodule(Typer& t, const Module& package, const std::string& name) {
    if (!package.is_package && package.tree != nullptr) return nullptr;
    return package.is_library ? nullptr : t.engine.user_module(package.name + "." + name);
}

std::string missing_name_message(const Module& module, const std::string& name) {
    return module.is_library ? "'" + module.name + "." + name + "' does not exist, or is not supported"
                             : "module '" + module.name + "' has no attribute '" + name + "'";
}

}  // namespace

bool is_public(Module& module, const std::string& name) {
    if (!module.is_library) return true;
    const auto all = module.definitions.find("__all__");
    if (all == module.definitions.end()) {
        const auto own = module.definitions.find(name);
        const auto* from = own != module.definitions.end() ? ast::as<ast::ImportFrom>(own->second.back()) : nullptr;
        return !name.starts_with('_') && (from == nullptr || module.is_package || from->module != "dylib.intrinsics");
    }
    const auto* assign = ast::as<ast::Assign>(all->second[0]);
    const auto* list = ast::as<ast::List>(assign->value);
    const auto& items = list != nullptr ? list->items : ast::as<ast::Tuple>(assign->value)->items;
    return module.is_package || std::ranges::any_of(items, [&](const ast::Expr* item) {
               return ast::as<ast::Constant>(item)->text == name;
           });
}

void require_present(Typer& t, Value value) {
    if (!value.type->is(Kind::module) || !value.type->module->absence) return;
    Diagnostic diagnostic = *value.type->module->absence;
    diagnostic.notes.push_back({t.range, "it is needed here"});
    t.report({.form = Finding::Form::absence, .diagnostic = std::move(diagnostic)});
}

Value module_attribute(Typer& t, Module& module, const std::string& name) {
    if (name == "__name__") return t.text(module.name);
    const Slot* slot = t.module().is_library || is_public(module, name) ? module_slot(t, module, name) : nullptr;
    if (slot != nullptr) return load_slot(t, *slot);
    if (Module* child = submodule(t, module, name)) return module_value(t, child);
    const std::string help = suggestion(name, names_in(module));
    if (module.is_library) t.refuse(missing_name_message(module, name), help);
    t.fail("AttributeError", missing_name_message(module, name), help);
}

void execute_import(Typer& t, const ast::Import& node) {
    for (const ast::Alias& alias : node.aliases) {
        Module* module = t.engine.imported_module(t.module(), 0, alias.name);
        if (module == nullptr) {
            store_name(t, *alias.target, absent_module(t, alias, alias.name));
            continue;
        }
        import_with_packages(t, *module);
        if (!alias.is_renamed) module = t.engine.imported_module(t.module(), 0, alias.target->id);
        store_name(t, *alias.target, module_value(t, module));
    }
}

Value imported_value(Typer& t, Module& module, const ast::Alias& alias) {
    const bool is_visible = t.module().is_library || is_public(module, alias.name);
    const Slot* slot = is_visible ? module_slot(t, module, alias.name) : nullptr;
    Module* child = submodule(t, module, alias.name);
    if (child != nullptr && (slot == nullptr || t.types.read(slot->cell)->is(Kind::module))) {
        run_once(t, *child);
        return module_value(t, child);
    }
    if (slot != nullptr) return load_slot(t, *slot);
    const std::string help = suggestion(alias.name, names_in(module));
    if (module.is_library) return absent(t, alias, missing_name_message(module, alias.name), help);
    t.fail("ImportError", "cannot import name '" + alias.name + "' from '" + module.name + "'", help);
}

void execute_import_from(Typer& t, const ast::ImportFrom& node) {
    if (node.module == "__future__") return;
    Module* module = t.engine.imported_module(t.module(), node.level, node.module);
    if (module == nullptr && node.level > 0 && t.module().is_main) {
        t.refuse("attempted relative import with no known parent package", "import the module by its full name");
    }
    if (module != nullptr) import_with_packages(t, *module);
    if (node.aliases[0].target == nullptr) return execute_star_import(t, node, module);
    for (const ast::Alias& alias : node.aliases) {
        store_name(t, *alias.target,
                   module != nullptr ? imported_value(t, *module, alias) : absent_module(t, alias, node.module));
    }
}

}  // namespace dy2cpp::types
