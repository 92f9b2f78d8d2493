// Keeps generated variables from being taken for the user's. Those of a module get an underscore, so that `import *`
// skips them. Those of a class body move out of it, since there they would be attributes, or members of an enum.
//
//     class Table:                             class Table:
//         n_range, index = range(3), 0   ->        global _n_range, _index
//                                                  _n_range, _index = range(3), 0

#include <map>

#include "transforms/builder.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

Scope* enclosing_function_or_module(Scope* scope) {
    while (scope->form != Scope::Form::function && scope->form != Scope::Form::module) scope = scope->parent;
    return scope;
}

template <class Declaration>
Stmt* declare(const std::vector<Symbol*>& variables, const Builder& build) {
    auto* declaration = build.make<Declaration>();
    for (Symbol* variable : variables) declaration->names.push_back(build.load(variable));
    return declaration;
}

std::vector<Symbol*> move_generated(Scope& from, Scope& to) {
    std::vector<Symbol*> moved;
    std::erase_if(from.symbols, [&](Symbol* symbol) {
        if (symbol->is_generated) moved.push_back(symbol);
        return symbol->is_generated;
    });
    for (Symbol* symbol : moved) {
        symbol->scope = &to;
        to.symbols.push_back(symbol);
    }
    return moved;
}

}  // namespace

void hide_generated_variables(Module& module) {
    // `nonlocal` needs a binding in the function. These wait for it, as inner statements are rewritten first.
    std::map<const Scope*, std::vector<Symbol*>> adopted;
    rewrite_statements(module, [&](Stmt& statement, Place place) -> Block {
        const Builder build(module, statement.range);
        if (auto* definition = as<ClassDef>(&statement)) {
            Scope* home = enclosing_function_or_module(place.scope);
            const std::vector<Symbol*> moved = move_generated(*definition->scope, *home);
            if (moved.empty()) return {&statement};
            prepend(definition->body,
                    {home == module.scope ? declare<Global>(moved, build) : declare<Nonlocal>(moved, build)});
            adopted[home].insert(adopted[home].end(), moved.begin(), moved.end());
        } else if (auto* function = as<FunctionDef>(&statement); function && adopted.contains(function->scope)) {
            prepend(function->body, {build.assign_none(adopted[function->scope])});
        }
        return {&statement};
    });
    for (Symbol* symbol : module.scope->symbols) {
        if (symbol->is_generated) symbol->name.insert(0, "_");
    }
}

}  // namespace dy2cpp::transforms::spell
