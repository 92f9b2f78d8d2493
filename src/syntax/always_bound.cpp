#include "syntax/always_bound.hpp"

#include <algorithm>

#include "syntax/walk.hpp"

namespace dy2cpp::syntax {

using namespace ast;

namespace {

bool mentions(const Node* root, const Symbol& symbol) {
    bool found = false;
    if (root == nullptr) return found;
    walk(*root, [&](const Node& node) {
        const auto* name = as<Name>(&node);
        found = found || (name != nullptr && name->symbol == &symbol);
        return !found;
    });
    return found;
}

bool is_deleted(const FunctionDef& function, const Symbol& symbol) {
    bool found = false;
    walk(function, [&](const Node& node) {
        if (const auto* attempt = as<Try>(&node)) {
            for (const Try::Handler& handler : attempt->handlers) found = found || mentions(handler.name, symbol);
        }
        found = found || (node.kind == Kind::Delete && mentions(&node, symbol));
        return !found;
    });
    return found;
}

bool binds(const Expr* target, const Symbol& symbol) {
    const auto is_it = [&](const Expr* item) { return item->kind == Kind::Name && mentions(item, symbol); };
    const auto* tuple = as<Tuple>(target);
    if (tuple == nullptr) return is_it(target);
    const auto is_name = [](const Expr* item) { return item->kind == Kind::Name; };
    return std::ranges::all_of(tuple->items, is_name) && std::ranges::any_of(tuple->items, is_it);
}

bool starts_by_binding(const Block& block, const Symbol& symbol) {
    const auto mentions_it = [&](const Stmt* statement) { return mentions(statement, symbol); };
    const auto first = std::ranges::find_if(block, mentions_it);
    if (first == block.end()) return true;
    if (const auto* assign = as<Assign>(*first))
        return binds(assign->targets[0], symbol) && !mentions(assign->value, symbol);
    if (const auto* assign = as<AnnotatedAssign>(*first)) {
        return assign->value != nullptr && binds(assign->target, symbol) && !mentions(assign->value, symbol);
    }
    // A guard clause has moved the rest of the function into a branch.
    const auto* branch = as<If>(*first);
    return branch != nullptr && std::none_of(first + 1, block.end(), mentions_it) &&
           !mentions(branch->condition, symbol) && starts_by_binding(branch->body, symbol) &&
           starts_by_binding(branch->orelse, symbol);
}

}  // namespace

bool is_always_bound(const Symbol& symbol) {
    const auto* function = symbol.scope->form == Scope::Form::function ? as<FunctionDef>(symbol.scope->owner) : nullptr;
    if (function == nullptr || is_deleted(*function, symbol)) return false;
    const auto is_it = [&](const Parameter& parameter) { return parameter.name->symbol == &symbol; };
    return std::ranges::any_of(function->parameters, is_it) || starts_by_binding(function->body, symbol);
}

}  // namespace dy2cpp::syntax
