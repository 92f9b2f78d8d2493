// Converts operands as Python does, and hands the operation to the rules for their type. Floats are never regrouped,
// since that would change their rounding.
#include <algorithm>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

bool is_real(Value value) { return value.type() == Type::real; }
bool is_boolean(Value value) { return value.type() == Type::boolean; }
bool is_between(Op op, Op first, Op last) { return first <= op && op <= last; }

Value to_number(Value value) {
    return is_boolean(value) ? select(value, value.pool().integer(1), value.pool().integer(0)) : value;
}

Value to_real(Value value) { return is_real(value) ? value : make_node(Op::to_float, Type::real, {to_number(value)}); }

Value choose(Value condition, Value if_true, Value if_false) {
    if (if_true.type() != if_false.type()) {
        const auto convert = is_real(if_true) || is_real(if_false) ? to_real : to_number;
        return choose(condition, convert(if_true), convert(if_false));
    }
    if (condition.op() == Op::constant || if_true == if_false) return condition.as_bool() == true ? if_true : if_false;
    if (is_boolean(if_true)) return either(both(condition, if_true), both(negation(condition), if_false));
    if (condition.op() == Op::logical_not) return choose(condition.operands()[0], if_false, if_true);
    if (condition.op() == Op::non_negative && !is_real(if_true)) {
        // The way in which `min`, `max` and `abs` are written out.
        const Value tested = condition.operands()[0];
        const Value gain = if_true - if_false;
        if (gain == tested || gain == tested + 1) return maximum(if_true, if_false);
        if (-gain == tested || -gain == tested + 1) return minimum(if_true, if_false);
    }
    return condition.pool().intern(
        {.op = Op::select, .type = if_true.type(), .operands = {condition, if_true, if_false}});
}

Value apply_to_booleans(Op op, Value left, Value right) {
    if (op == Op::bit_and) return both(left, right);
    if (op == Op::bit_or) return either(left, right);
    return op == Op::equal ? choose(left, right, negation(right)) : choose(left, negation(right), right);
}

Value round_real(Op op, Value value) {
    if (value.op() == Op::to_float) {
        const Value whole = value.operands()[0];
        if (equal(whole, value).as_bool() == true) return op == Op::is_integer ? value.pool().boolean(true) : whole;
    }
    if (value.op() == Op::divide && !is_real(value.operands()[0])) {
        // Below 2**53, rounding the quotient cannot carry it to a whole number.
        const Value top = value.operands()[0];
        const Value bottom = value.operands()[1];
        const Range small{-(Integer{1} << 52), Integer{1} << 52};
        if (small.contains(top.range()) && small.contains(bottom.range())) {
            if (op == Op::floor) return floor_divide(top, bottom);
            if (op == Op::ceil) return -floor_divide(-top, bottom);
        }
    }
    return make_node(op, op == Op::is_integer ? Type::boolean : Type::integer, {value});
}

Value apply_to_reals(Op op, std::vector<Value> operands) {
    Value first = operands[0];
    if (op == Op::minimum || op == Op::maximum) {
        for (const Value next : operands)
            first = choose(op == Op::minimum ? less(next, first) : less(first, next), next, first);
        return first;
    }
    if (op == Op::to_float || (op == Op::absolute && first.op() == op)) return first;
    if (op == Op::negate && first.op() == op) return first.operands()[0];
    if (is_between(op, Op::floor, Op::is_integer)) return round_real(op, first);
    const Value one = first.pool().real(1);
    if ((op == Op::multiply || op == Op::divide || op == Op::power) && operands[1] == one) return first;
    if (op == Op::multiply && first == one) return operands[1];
    if (op == Op::add || op == Op::multiply) std::ranges::sort(operands, is_older);
    return make_node(op, Type::real, std::move(operands));
}

}  // namespace

Value apply(Op op, std::vector<Value> operands) {
    if (op == Op::select) return choose(truth_of(operands[0]), operands[1], operands[2]);
    if (op == Op::truth) return truth_of(operands[0]);
    if (op == Op::logical_not) return negation_of(truth_of(operands[0]));
    if (op == Op::logical_and || op == Op::logical_or) {
        std::ranges::transform(operands, operands.begin(), truth_of);
        return connect(op, operands);
    }
    const bool keeps_booleans = is_between(op, Op::bit_and, Op::bit_xor) || op == Op::equal || op == Op::not_equal;
    if (keeps_booleans && std::ranges::all_of(operands, is_boolean))
        return apply_to_booleans(op, operands[0], operands[1]);

    std::ranges::transform(operands, operands.begin(), to_number);
    if (is_between(op, Op::less, Op::not_equal)) return compare(op, operands[0], operands[1]);
    const bool needs_reals = op >= Op::sqrt || (op == Op::power && operands[1].range().low < 0);
    if (!needs_reals && std::ranges::none_of(operands, is_real)) return apply_to_integers(op, std::move(operands));
    std::ranges::transform(operands, operands.begin(), to_real);
    return apply_to_reals(op, std::move(operands));
}

}  // namespace dy2cpp::symbolic
