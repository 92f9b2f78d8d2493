#include "optimize/guards/loop_summary.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/guards/readings.hpp"
#include "symbolic/formula.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using symbolic::Formula;

namespace {

constexpr std::int64_t max_step = 16;
constexpr int max_light_statements = 64;
constexpr std::size_t max_light_callee_statements = 16;

/// The constant that `value` adds to `variable`. A bool counts as 1.
std::optional<std::int64_t> step_of(const Expr& value, const Variable* variable) {
    if (value.op != Expr::Op::primitive || value.operands.size() != 2 || !is_int64(*value.type)) return std::nullopt;
    const Formula* formula = symbolic::declared(*value.primitive, "value");
    if (formula == nullptr || (formula->op != symbolic::Op::add && formula->op != symbolic::Op::subtract))
        return std::nullopt;
    const auto is_operand = [](const Formula& side) { return side.kind == Formula::Kind::operand; };
    if (!std::ranges::all_of(formula->arguments, is_operand)) return std::nullopt;
    if (!is_local(value.operands[formula->arguments[0].index], variable)) return std::nullopt;

    const Expr& amount = *value.operands[formula->arguments[1].index];
    const std::int64_t sign = formula->op == symbolic::Op::add ? 1 : -1;
    if (amount.op == Expr::Op::convert && amount.operands[0]->type->cpp == "bool") return sign;
    const auto* constant = std::get_if<std::int64_t>(&amount.literal);
    if (constant == nullptr || *constant < -max_step || *constant > max_step) return std::nullopt;
    return sign * *constant;
}

bool is_light_primitive(const Expr& node) {
    const Primitive& primitive = *node.primitive;
    if (!primitive.shortcuts.empty() || primitive.meaning.contains("value") || primitive.meaning.contains("kind"))
        return true;
    if (primitive.access == Primitive::Access::writes || !is_trivial(*node.type)) return false;
    return primitive.access == Primitive::Access::pure || node.operands.empty() || is_array(*node.operands[0]->type);
}

bool is_light_operation(Context& context, const Expr& node) {
    switch (node.op) {
        case Expr::Op::primitive: return is_light_primitive(node);
        case Expr::Op::call:
            return is_trivial(*node.type) && !node.function->is_recursive &&
                   node.function->body.size() <= max_light_callee_statements && !has_loop(node.function->body) &&
                   context.effects.of_operation(node).writes.none();
        case Expr::Op::allocate:
        case Expr::Op::yield:
        case Expr::Op::kernel: return false;
        default: return true;
    }
}

}  // namespace

std::vector<Change> changes_in(const Block& block) {
    std::vector<Change> changes;
    std::unordered_map<const Variable*, std::size_t> positions;
    const auto note = [&](Variable* variable, std::optional<std::int64_t> step) {
        if (variable == nullptr) return;
        const auto [entry, is_new] = positions.try_emplace(variable, changes.size());
        Change& change = is_new ? changes.emplace_back(Change{variable}) : changes[entry->second];
        change.is_stepped &= step.has_value();
        change.rises |= step.value_or(0) > 0;
        change.falls |= step.value_or(0) < 0;
    };
    for_each_statement(block, [&](const Stmt& statement) {
        if (Variable* target = assigned_variable(statement)) note(target, step_of(*statement.value, target));
        note(statement.counter, std::nullopt);
        note(statement.caught, std::nullopt);
    });
    return changes;
}

bool has_loop(const Block& block) {
    return std::ranges::any_of(block, [](const Stmt* statement) {
        return statement->op == Stmt::Op::loop || has_loop(statement->body) || has_loop(statement->orelse);
    });
}

bool is_bounds_check(const Expr& node) {
    if (node.op != Expr::Op::primitive || node.primitive->shortcuts.empty()) return false;
    const auto kind = node.primitive->meaning.find("kind");
    return kind != node.primitive->meaning.end() && kind->second == "bounds";
}

bool is_light(Context& context, const Stmt& loop) {
    int statements = 0;
    bool is_light = true;
    for_each_statement(loop.body, [&](const Stmt& statement) {
        is_light &= ++statements <= max_light_statements && statement.op != Stmt::Op::attempt;
        // What ends the loop runs only once.
        if (!is_light || statement.op == Stmt::Op::raise || statement.op == Stmt::Op::return_value) return;
        for_each_evaluated(statement, [&](const Expr& node) { is_light &= is_light_operation(context, node); });
    });
    return is_light;
}

}  // namespace dy2cpp::optimize
