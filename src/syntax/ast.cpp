#include "syntax/ast.hpp"

#include <utility>

namespace dy2cpp::ast {

Scope* Module::make_scope(Scope::Form form, Scope* parent, const Node* owner) {
    Scope* made = scopes_.emplace_back(std::make_unique<Scope>()).get();
    made->form = form;
    made->parent = parent;
    made->owner = owner;
    return made;
}

Symbol* Module::make_symbol(Scope* home, std::string name) {
    Symbol* made = symbols_.emplace_back(std::make_unique<Symbol>()).get();
    made->name = std::move(name);
    made->scope = home;
    if (home != nullptr) home->symbols.push_back(made);
    return made;
}

std::optional<std::string> docstring(const Block& body) {
    const auto* statement = body.empty() ? nullptr : as<ExpressionStatement>(body.front());
    const auto* constant = statement != nullptr ? as<Constant>(statement->value) : nullptr;
    if (constant == nullptr || constant->type != Constant::Type::string) return std::nullopt;
    return constant->text;
}

}  // namespace dy2cpp::ast
