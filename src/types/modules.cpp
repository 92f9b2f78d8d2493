// Finds modules, and makes the slots of the user's ones.
#include <algorithm>
#include <array>

#include "types/engine.hpp"

namespace dy2cpp::types {
namespace {

/// CPython has these built in, so a file of the same name does not hide them.
constexpr std::array built_in_modules{"builtins", "itertools", "sys", "time"};
constexpr std::array internal_modules{"intrinsics", "lowering",   "_interface",
                                      "_machinery", "_iteration", "_attributes"};

std::string parent_of(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : name.substr(0, dot);
}

}  // namespace

void index_definitions(Namespace& space, const ast::Block& body) {
    for (const ast::Stmt* statement : body) {
        const auto add = [&](const ast::Node* target) {
            if (const auto* name = ast::as<ast::Name>(target)) space.definitions[name->id].push_back(statement);
        };
        if (const auto* function = ast::as<ast::FunctionDef>(statement)) add(function->name);
        if (const auto* cls = ast::as<ast::ClassDef>(statement)) add(cls->name);
        if (const auto* alias = ast::as<ast::TypeAlias>(statement)) add(alias->name);
        if (const auto* assign = ast::as<ast::Assign>(statement)) std::ranges::for_each(assign->targets, add);
        if (const auto* assign = ast::as<ast::AnnotatedAssign>(statement); assign != nullptr && assign->value) {
            add(assign->target);
        }
        if (const auto* plain = ast::as<ast::Import>(statement)) {
            for (const ast::Alias& alias : plain->aliases) add(alias.target);
        }
        if (const auto* from = ast::as<ast::ImportFrom>(statement)) {
            for (const ast::Alias& alias : from->aliases) add(alias.target);
        }
        // `if TYPE_CHECKING:` holds imports that only annotations need.
        if (const auto* guard = ast::as<ast::If>(statement)) index_definitions(space, guard->body);
    }
}

Module& Engine::add_module(const std::string& name, const LoadedModule& loaded, bool is_library) {
    Module& module = modules.emplace_back();
    module.name = name;
    module.is_library = is_library;
    module.is_package = loaded.is_package;
    module.tree = loaded.tree;
    load_errors.insert(load_errors.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
    if (module.tree == nullptr) return module;

    for (const ast::Stmt* statement : module.tree->body) {
        const auto* from = ast::as<ast::ImportFrom>(statement);
        if (from != nullptr && from->aliases[0].name == "*") module.star_imports.push_back(from);
    }
    if (!is_library) return module;
    index_definitions(module, module.tree->body);
    if (const auto header = module.definitions.find("__header__"); header != module.definitions.end()) {
        module.header = ast::as<ast::Constant>(ast::as<ast::Assign>(header->second[0])->value)->text;
    }
    return module;
}

Module* Engine::user_module(const std::string& name) {
    if (const auto found = user_modules_.find(name); found != user_modules_.end()) return found->second;
    const std::string root = name.substr(0, name.find('.'));
    const Module* package = root == name ? nullptr : user_module(root);
    Module* module = nullptr;
    LoadedModule loaded;
    if (std::ranges::count(built_in_modules, root) == 0 && (package == nullptr || !package->is_library)) {
        loaded = loader.load_user(name);
    }
    // A plain folder is a package only if nothing else has its name.
    if (loaded.tree == nullptr && std::ranges::count(internal_modules, root) == 0 &&
        (package == nullptr || package->is_library)) {
        module = library_module(name);
    }
    if (module == nullptr && loaded.is_found) module = &add_module(name, loaded, false);
    return user_modules_[name] = module;
}

Module* Engine::library_module(const std::string& name) {
    constexpr std::string_view prefix = "dylib.";
    if (name.starts_with(prefix)) return library_module(name.substr(prefix.size()));
    if (const auto found = library_modules_.find(name); found != library_modules_.end()) return found->second;
    const bool is_root = name.empty() || name == "dylib";
    const LoadedModule loaded = is_root || name == "intrinsics"
                                    ? LoadedModule{.is_found = true, .is_package = is_root, .diagnostics = {}}
                                    : loader.load_library(name);
    if (!loaded.diagnostics.empty()) internal_error(loaded.diagnostics[0].message, loaded.diagnostics[0].range);
    return library_modules_[name] = loaded.is_found ? &add_module(is_root ? "dylib" : name, loaded, true) : nullptr;
}

Module* Engine::imported_module(const Module& importer, int level, const std::string& name) {
    std::string absolute = name;
    if (level > 0) {
        std::string base = importer.is_package ? importer.name : parent_of(importer.name);
        for (int up = 1; up < level; ++up) base = parent_of(base);
        if (base.empty() && !importer.is_library) return nullptr;
        absolute = base.empty() || name.empty() ? base + name : base + "." + name;
    }
    return importer.is_library ? library_module(absolute) : user_module(absolute);
}

Function& Engine::top_level(Module& module) {
    Function*& function = function_index_[{&module, nullptr}];
    if (function == nullptr) {
        function = &functions.emplace_back();
        function->name = "top_level";
        function->module = &module;
        function->scope = module.tree->scope;
    }
    return *function;
}

Slot Engine::make_slot(const std::string& owner, const std::string& name) {
    ir::Global& global = program->storage.globals.emplace_back();
    global.name = name;
    global.module = owner;
    const Slot slot{.cell = types.make_cell(), .global = &global};
    cell_of_global.emplace(&global, slot.cell);
    return slot;
}

Slot& Engine::slot(Namespace& space, const std::string& name) {
    Slot& result = space.slots[name];
    if (result.cell == nullptr) result = make_slot(space.name, name);
    return result;
}

Function& Engine::function_for(const ast::Node& node, Module& module, Class* owner) {
    Function*& function = function_index_[{&node, owner}];
    if (function != nullptr) return *function;
    function = &functions.emplace_back();
    function->module = &module;
    function->node = &node;
    function->owner = owner;
    if (const auto* definition = ast::as<ast::FunctionDef>(&node)) {
        function->name = definition->name->id;
        function->scope = definition->scope;
        function->parameters = definition->parameters;
        function->is_method = definition->name->symbol->scope->form == ast::Scope::Form::class_body;
    } else if (const auto* lambda = ast::as<ast::Lambda>(&node)) {
        function->name = "lambda";
        function->scope = lambda->scope;
        function->parameters = lambda->parameters;
        function->is_inline = module.is_library;
    } else if (const auto* comprehension = ast::as<ast::Comprehension>(&node)) {
        function->name = "generator";
        function->scope = comprehension->scope;
    }
    return *function;
}

}  // namespace dy2cpp::types
