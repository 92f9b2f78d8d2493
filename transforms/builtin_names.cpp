#include "transforms/builtin_names.hpp"

#include "transforms/control_flow.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

bool is_star_import(const Stmt& statement) {
    const auto* from = as<ImportFrom>(&statement);
    return from != nullptr && from->aliases.front().target == nullptr;
}

}  // namespace

BuiltinNames::BuiltinNames(const Module& module) : has_star_import_(contains(module.body, is_star_import)) {}

std::string_view BuiltinNames::name_of(const Expr* expression) const {
    const auto* name = as<Name>(expression);
    if (name == nullptr || has_star_import_) return {};
    const Symbol& symbol = *name->symbol;
    if (symbol.scope->form != Scope::Form::module || !symbol.bindings.empty()) return {};
    return name->id;
}

}  // namespace dy2cpp::transforms
