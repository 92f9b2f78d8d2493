#include "types/natural_powers.hpp"

#include <algorithm>

#include "syntax/walk.hpp"

namespace dy2cpp::types {
namespace {

using Op = ast::BinaryOperator;
using Form = ast::LoopSource::Form;

bool is_natural_literal(const ast::Expr* expression) {
    const auto* literal = ast::as<ast::Constant>(expression);
    return literal != nullptr && literal->type == ast::Constant::Type::integer && literal->integer >= 0;
}

/// The target that counts up from zero or more; null if there is none.
const ast::Name* counter_of(const ast::IndexedWhile& loop) {
    const std::vector<ast::Expr*>& arguments = loop.source.arguments;
    if (loop.source.form == Form::range) {
        const bool rises = arguments.size() == 1 || (is_natural_literal(arguments[0]) &&
                                                     (arguments.size() == 2 || is_natural_literal(arguments[2])));
        return rises ? ast::as<ast::Name>(loop.target) : nullptr;
    }
    const auto* pair = ast::as<ast::Tuple>(loop.target);
    if (loop.source.form != Form::enumerate || pair == nullptr || pair->items.size() != 2) return nullptr;
    const auto* second = ast::as<ast::Name>(pair->items[1]);
    const auto* first = ast::as<ast::Name>(pair->items[0]);
    const bool is_plain = first != nullptr && second != nullptr && first->symbol != second->symbol;
    return is_plain && std::ranges::all_of(arguments, is_natural_literal) ? first : nullptr;
}

/// Whether the body of the loop holds the use, and does not bind its name.
bool sees_only_counter(const ast::IndexedWhile& loop, const ast::Name& use) {
    bool has_use = false;
    bool is_bound = false;
    for (const ast::Stmt* statement : loop.body) {
        ast::walk(*statement, [&](const ast::Node& node) {
            has_use = has_use || &node == &use;
            is_bound = is_bound || std::ranges::count(use.symbol->bindings, ast::as<ast::Name>(&node)) > 0;
            return true;
        });
    }
    return has_use && !is_bound;
}

bool is_counter(const Module& module, const ast::Name& use) {
    const ast::Symbol& symbol = *use.symbol;
    if (symbol.scope == nullptr || symbol.is_rebound_inside || (symbol.is_captured && symbol.bindings.size() > 1))
        return false;
    bool is_found = false;
    const auto visit = [&](const ast::Node& node) {
        const auto* loop = ast::as<ast::IndexedWhile>(&node);
        const ast::Name* counter = loop != nullptr ? counter_of(*loop) : nullptr;
        is_found = is_found || (counter != nullptr && counter->symbol == &symbol && sees_only_counter(*loop, use));
        return !is_found;
    };
    if (symbol.scope->owner != nullptr) {
        ast::walk(*symbol.scope->owner, visit);
    } else if (module.is_main) {
        // Any module may assign the globals of the others.
        for (const ast::Stmt* statement : module.tree->body) ast::walk(*statement, visit);
    }
    return is_found;
}

bool is_natural(Typer& t, const ast::Expr& expression) {
    if (const auto* name = ast::as<ast::Name>(&expression)) return is_counter(t.module(), *name);
    if (const auto* call = ast::as<ast::Call>(&expression))
        return t.engine.resolve(t.module(), *call->callee) == t.engine.library_value("builtins", "len");
    const auto* node = ast::as<ast::Binary>(&expression);
    if (node == nullptr) return is_natural_literal(&expression);
    const bool keeps_sign =
        node->op == Op::add || node->op == Op::multiply || node->op == Op::floor_divide || node->op == Op::modulo;
    return keeps_sign && is_natural(t, *node->left) && is_natural(t, *node->right);
}

}  // namespace

std::optional<Value> natural_power(Typer& t, const ast::Binary& node, Value base, Value exponent) {
    const bool applies = node.op == Op::power && !t.module().is_library && t.types.widen(base.type) == t.int_type() &&
                         exponent.type == t.int_type() && is_natural(t, *node.right);
    if (!applies) return std::nullopt;
    return call(t, {t.engine.library_value("builtins.integer", "_power")}, {{base, exponent}});
}

}  // namespace dy2cpp::types
