// `from module import *`. The variables of a user's module are copied, as the statement does in Python. The library's
// names are many and never change, so they are looked up where they are used, and copied only over an earlier binding.
//
//     from settings import *           limit = settings.limit; verbose = settings.verbose
//     from math import *               e = math.e        // only if `e` was assigned above
#include "syntax/walk.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Names = std::vector<std::string>;

Module* source_of(Typer& t, const Module& importer, const ast::ImportFrom& node) {
    return t.engine.imported_module(importer, node.level, node.module);
}

/// Each mention of a module variable that starts before `offset`.
std::vector<const ast::Name*> mentions_before(const Module& module, std::uint32_t offset) {
    std::vector<const ast::Name*> mentions;
    for (const ast::Stmt* statement : module.tree->body) {
        if (statement->range.begin >= offset) continue;
        ast::walk(*statement, [&](const ast::Node& node) {
            const auto* name = ast::as<ast::Name>(&node);
            if (name != nullptr && name->symbol->scope == module.tree->scope) mentions.push_back(name);
            return true;
        });
    }
    return mentions;
}

/// The `__all__` of a user's module, if it has one.
std::optional<Names> listed_names(Typer& t, Module& module) {
    if (module.tree == nullptr) return std::nullopt;
    const auto& symbols = module.tree->scope->symbols;
    if (std::ranges::count(symbols, "__all__", &ast::Symbol::name) == 0) return std::nullopt;
    if (module.definitions.empty()) index_definitions(module, module.tree->body);
    const auto found = module.definitions.find("__all__");
    const ast::Expr* value = found != module.definitions.end() ? assigned_value(found->second[0]) : nullptr;
    const auto* list = ast::as<ast::List>(value);
    const auto* tuple = ast::as<ast::Tuple>(value);
    const std::vector<ast::Expr*>* items = list != nullptr ? &list->items : tuple != nullptr ? &tuple->items : nullptr;
    const auto is_literal = [](const ast::Expr* item) { return item->kind == ast::Kind::Constant; };
    if (items == nullptr || !std::ranges::all_of(*items, is_literal) ||
        std::ranges::count(mentions_before(module, UINT32_MAX), "__all__", &ast::Name::id) > 1) {
        t.refuse("'import *' needs the __all__ of '" + module.name + "' to be one list of literal names",
                 "import the names one by one");
    }
    Names names;
    for (const ast::Expr* item : *items) names.push_back(ast::as<ast::Constant>(item)->text);
    return names;
}

bool has_variable(Typer& t, Module& module, const std::string& name) {
    return !t.types.read(t.engine.slot(module, name).cell)->is(Kind::never);
}

/// What a user's module without `__all__` offers.
Names public_variables(Typer& t, Module& module) {
    if (module.tree == nullptr) return {};
    std::set<std::string> candidates;
    for (const ast::Symbol* symbol : module.tree->scope->symbols) candidates.insert(symbol->name);
    for (const auto& [name, slot] : module.slots) candidates.insert(name);
    Names names;
    for (const std::string& name : candidates) {
        if (!name.starts_with('_') && name != started_flag && has_variable(t, module, name)) names.push_back(name);
    }
    return names;
}

/// Follows star imports from module to module, which may form a cycle.
class Search {
public:
    Search(Typer& t, Module& importer, const std::string& name) : t_(t), importer_(importer), name_(name) {}

    /// The last of the module's first `count` star imports that brings the name decides.
    const Slot* among(Module& module, std::size_t count) {
        if (!visited_.insert(&module).second) return nullptr;
        while (count-- > 0) {
            Module* source = source_of(t_, module, *module.star_imports[count]);
            if (const Slot* slot = source != nullptr ? brought_by(*source) : nullptr) return slot;
        }
        return nullptr;
    }

    const Slot* brought_by(Module& source) {
        if (source.is_library) {
            return !name_.starts_with('_') && is_public(source, name_) ? t_.engine.library_slot(source, name_)
                                                                       : nullptr;
        }
        const std::optional<Names> listed = listed_names(t_, source);
        if (listed ? std::ranges::count(*listed, name_) == 0 : name_.starts_with('_')) return nullptr;
        if (listed || has_variable(t_, source, name_)) return &t_.engine.slot(importer_, name_);
        return among(source, source.star_imports.size());
    }

private:
    Typer& t_;
    Module& importer_;
    const std::string& name_;
    std::set<const Module*> visited_;
};

void copy_variables(Typer& t, Module& source) {
    Module& importer = t.module();
    if (const std::optional<Names> listed = listed_names(t, source)) {
        for (const std::string& name : *listed)
            store_slot(t, t.engine.slot(importer, name), imported_value(t, source, {.range = t.range, .name = name}));
        return;
    }
    for (const std::string& name : public_variables(t, source)) {
        const Slot& original = t.engine.slot(source, name);
        const Action copy = [&] {
            store_slot(t, t.engine.slot(importer, name), load_slot(t, original));
            return t.none();
        };
        choose(t, is_bound(t, global_place(t, original)), copy, [&] { return t.none(); });
    }
}

/// The names that the importer may have bound by now, itself or through its first `count` star imports.
std::set<std::string> bound_earlier(Typer& t, const ast::ImportFrom& node, std::size_t count) {
    Module& importer = t.module();
    std::set<std::string> names;
    const auto is_earlier = [&](const ast::Name* binding) { return binding->range.begin < node.range.begin; };
    for (const ast::Symbol* symbol : importer.tree->scope->symbols) {
        if (!symbol->is_generated && std::ranges::any_of(symbol->bindings, is_earlier)) names.insert(symbol->name);
    }
    for (std::size_t i = 0; i < count; ++i) {
        Module* source = source_of(t, importer, *importer.star_imports[i]);
        if (source == nullptr || source->is_library) continue;
        const std::optional<Names> listed = listed_names(t, *source);
        for (const std::string& name : listed ? *listed : public_variables(t, *source)) names.insert(name);
    }
    return names;
}

/// A name that the module never binds has one meaning throughout, so code above the import must not have used another.
void require_one_meaning(Typer& t, const ast::ImportFrom& node, std::size_t position) {
    Module& importer = t.module();
    for (const ast::Name* name : mentions_before(importer, node.range.begin)) {
        if (std::ranges::any_of(name->symbol->bindings,
                                [&](const ast::Name* binding) { return binding->range.begin <= name->range.begin; }))
            continue;
        const Slot* after = Search(t, importer, name->id).among(importer, position + 1);
        const Slot* before = Search(t, importer, name->id).among(importer, position);
        if (before == nullptr) before = t.engine.builtin_slot(name->id);
        if (before == nullptr || after == nullptr || t.types.read(before->cell) == t.types.read(after->cell)) continue;
        t.refuse("this 'import *' replaces '" + name->id + "', which is used above it",
                 "move the import to the top of the file");
    }
}

}  // namespace

const Slot* star_imported(Typer& t, Module& module, const std::string& name) {
    return module.star_imports.empty() ? nullptr : Search(t, module, name).among(module, module.star_imports.size());
}

void execute_star_import(Typer& t, const ast::ImportFrom& node, Module* source) {
    Module& importer = t.module();
    const auto found = std::ranges::find(importer.star_imports, &node);
    if (found == importer.star_imports.end())
        t.refuse("a conditional 'import *' is not supported", "import the names one by one");
    if (source == nullptr || source == &importer) return;
    const auto position = static_cast<std::size_t>(found - importer.star_imports.begin());
    if (!source->is_library) copy_variables(t, *source);
    for (const std::string& name : bound_earlier(t, node, position)) {
        const Slot& own = t.engine.slot(importer, name);
        const Slot* brought = Search(t, importer, name).brought_by(*source);
        if (brought != nullptr && brought != &own) store_slot(t, own, load_slot(t, *brought));
    }
    require_one_meaning(t, node, position);
}

}  // namespace dy2cpp::types
