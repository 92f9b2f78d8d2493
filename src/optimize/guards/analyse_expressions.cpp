// The part of `CheckAnalysis` that gives each expression a symbolic value.
#include <utility>

#include "ir/queries.hpp"
#include "optimize/guards/analysis.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using symbolic::Range;
using symbolic::Value;
using Kind = Reading::Kind;

/// Evaluates an expression that C++ completes before it goes on.
Value CheckAnalysis::evaluate_whole(Expr& root) {
    std::vector<Value> enclosing = std::exchange(pending_, {});
    const Value value = evaluate(root);
    for (const Value fact : pending_) state_.facts.assume(fact);
    pending_ = std::move(enclosing);
    return value;
}

Value CheckAnalysis::evaluate(Expr& node) {
    switch (node.op) {
        case Expr::Op::constant: return evaluate_constant(node);
        case Expr::Op::local: return evaluate_local(node.variable);
        case Expr::Op::logical_and:
        case Expr::Op::logical_or:
        case Expr::Op::select: return evaluate_lazily(node);
        case Expr::Op::kernel: walk_kernel(node); return readings_.unknown(*node.type);
        case Expr::Op::is_bound:
            for (Expr* object : node.operands[0]->operands) evaluate(*object);
            return readings_.unknown(*node.type);
        default: break;
    }
    std::vector<Value> operands;
    for (Expr* operand : node.operands) operands.push_back(evaluate(*operand));
    const auto part = [&](Value tuple, const Type* type, std::size_t index) {
        return Reading{Kind::part, tuple, type, pool_.integer(index), &node};
    };
    switch (node.op) {
        case Expr::Op::primitive: return evaluate_primitive(node, std::move(operands));
        case Expr::Op::convert: return evaluate_conversion(node, operands[0]);
        case Expr::Op::logical_not: return negation(operands[0]);
        case Expr::Op::holds: return equal(tag_of(*node.operands[0], operands[0]), pool_.integer(node.index));
        case Expr::Op::tuple_item: return readings_.read(part(operands[0], node.operands[0]->type, node.index), state_);
        case Expr::Op::field: return readings_.read({.subject = operands[0], .node = &node}, state_);
        case Expr::Op::global: {
            Expr* constant = node.global->constant;
            const bool is_number = constant != nullptr && constant->op == Expr::Op::constant && number_type(*node.type);
            return is_number ? evaluate_constant(*constant) : readings_.read({.node = &node}, state_);
        }
        case Expr::Op::make_tuple: {
            const Value tuple = readings_.unknown(*node.type);
            for (std::size_t i = 0; i < operands.size(); ++i)
                readings_.define(part(tuple, node.type, i), state_, operands[i]);
            return tuple;
        }
        default:
            state_.memory = history_.after(state_.memory, context_.effects.of_operation(node).writes);
            return readings_.unknown(*node.type);
    }
}

Value CheckAnalysis::evaluate_constant(const Expr& node) {
    const std::optional<symbolic::Type> type = number_type(*node.type);
    const auto* truth = std::get_if<bool>(&node.literal);
    const auto* integer = std::get_if<std::int64_t>(&node.literal);
    const auto* real = std::get_if<double>(&node.literal);
    if (truth != nullptr && type == symbolic::Type::boolean) return pool_.boolean(*truth);
    if (integer != nullptr && is_integer(*node.type) && range_of(*node.type).contains(*integer))
        return pool_.integer(*integer);
    if (real != nullptr && type == symbolic::Type::real) return pool_.real(*real);
    return readings_.unknown_or_unbound(*node.type);
}

Value CheckAnalysis::evaluate_local(Variable* variable) {
    if (const Value known = state_.value_of(variable)) return known;
    const Value value = readings_.unknown_or_unbound(*variable->type);
    state_.assign(variable, value);
    return value;
}

/// `a && b`, `a || b` and `a ? b : c`.
Value CheckAnalysis::evaluate_lazily(Expr& node) {
    const std::size_t first_shown = pending_.size();
    const Value condition = evaluate(*node.operands[0]);
    const auto arm = [&](Expr& operand, Value when) {
        PathState skipped = state_;
        for (std::size_t i = first_shown; i < pending_.size(); ++i) state_.facts.assume(pending_[i]);
        state_.facts.assume(when);
        const Value value = evaluate_whole(operand);
        skipped.memory = history_.join(skipped.memory, state_.memory);
        // A kernel in the arm may have assigned some.
        std::erase_if(skipped.variables,
                      [&](const auto& entry) { return state_.value_of(entry.first) != entry.second; });
        state_ = std::move(skipped);
        return value;
    };
    if (node.op == Expr::Op::logical_and) return both(condition, arm(*node.operands[1], condition));
    if (node.op == Expr::Op::logical_or) return either(condition, arm(*node.operands[1], negation(condition)));
    const Moment* before = state_.memory;
    const Value if_true = arm(*node.operands[1], condition);
    const Moment* after_first = std::exchange(state_.memory, before);
    const Value if_false = arm(*node.operands[2], negation(condition));
    state_.memory = history_.join(state_.memory, after_first);
    return number_type(*node.type) ? select(condition, if_true, if_false) : readings_.unknown(*node.type);
}

Value CheckAnalysis::tag_of(const Expr& alternatives, Value value) {
    return readings_.read({Kind::tag, value, alternatives.type}, state_);
}

Value CheckAnalysis::evaluate_conversion(const Expr& node, Value operand) {
    const Type& from = *node.operands[0]->type;
    if (&from == node.type) return operand;
    if (number_type(from) && number_type(*node.type)) {
        if (const Value converted = if_it_fits(operand, *node.type)) return converted;
    }
    for (std::size_t i = 0; from.kind == Type::Kind::alternatives && i < from.arguments.size(); ++i) {
        if (from.arguments[i] == node.type)
            return readings_.read({Kind::member, operand, &from, pool_.integer(i), &node}, state_);
    }
    return readings_.unknown_or_unbound(*node.type);
}

/// A number after a cast to `type`; empty if the cast may change it in a way that is not followed.
Value CheckAnalysis::if_it_fits(Value value, const Type& type) {
    const std::optional<symbolic::Type> wanted = number_type(type);
    if (!value || !wanted) return {};
    if (wanted == symbolic::Type::boolean) return apply(symbolic::Op::truth, {value});
    if (wanted == symbolic::Type::real) return apply(symbolic::Op::to_float, {value});
    if (value.type() == symbolic::Type::real) return {};
    const Range range = range_of(type);
    const bool is_supposed = purpose_ == Purpose::planning && is_int64(type);
    const Value fits =
        both(greater_equal(value, pool_.integer(range.low)), less_equal(value, pool_.integer(range.high)));
    return is_supposed || state_.facts.proves(fits) ? value + 0 : Value();
}

}  // namespace dy2cpp::optimize
