// The canonical form of a bool. Ints are compared with zero, and `not` is pushed inwards.
//
//     2 * i < 2 * n + 1        n - i >= 0
//     not (a and i < n)        not a or i - n >= 0
#include <algorithm>

#include "symbolic/node.hpp"
#include "symbolic/polynomial.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr Range exact_as_float{-(Integer{1} << 53), Integer{1} << 53};

/// `op` is `non_negative` or `zero`.
Value compare_with_zero(Op op, Value difference) {
    Pool& pool = difference.pool();
    const Range range = difference.range();
    const Range accepted = op == Op::zero ? Range::only(0) : Range{0, infinity};
    if (accepted.contains(range)) return pool.boolean(true);
    if (intersection(accepted, range).is_empty()) return pool.boolean(false);

    Polynomial polynomial = Polynomial::of(difference);
    if (const Term& term = polynomial.terms[0]; polynomial.terms.size() == 1 && term.monomial.op() == Op::select) {
        const std::vector<Value>& choice = term.monomial.operands();
        const auto with = [&](Value branch) {
            return compare_with_zero(op, branch * pool.integer(term.coefficient) + pool.integer(polynomial.offset));
        };
        if (choice[1].op() == Op::constant && choice[2].op() == Op::constant)
            return select(choice[0], with(choice[1]), with(choice[2]));
    }
    const Integer content = polynomial.content();
    if (op == Op::zero && polynomial.offset % content != 0) return pool.boolean(false);
    polynomial.divide(op == Op::zero && polynomial.terms[0].coefficient < 0 ? -content : content);
    return make_node(op, Type::boolean, {polynomial.to_value(pool)});
}

/// The int that a float is known to equal; otherwise the float.
Value as_exact_integer(Value value) {
    return value.op() == Op::to_float && exact_as_float.contains(value.operands()[0].range()) ? value.operands()[0]
                                                                                              : value;
}

/// `n < 2.5` is `n < 3`. Empty unless one side is an int and the other a finite constant.
Value compare_with_whole(Op op, Value left, Value right) {
    const bool is_on_right = left.type() == Type::integer;
    const Value real = is_on_right ? right : left;
    if (left.type() == right.type() || real.op() != Op::constant) return {};
    const Value whole = apply((op == Op::less) == is_on_right ? Op::ceil : Op::floor, {real});
    if (whole.op() != Op::constant) return {};
    if (op == Op::equal && apply(Op::is_integer, {real}).as_bool() == false) return left.pool().boolean(false);
    return is_on_right ? compare(op, left, whole) : compare(op, whole, right);
}

Value compare_reals(Op op, Value left, Value right) {
    if (const Value result = compare_with_whole(op, left, right)) return result;
    Pool& pool = left.pool();
    const RealRange a = left.real_range();
    const RealRange b = right.real_range();
    // The range of an int is rounded here, so that a tie settles nothing.
    const bool ties_count = left.type() == right.type();
    const bool is_ordered = !a.has_nan && !b.has_nan;
    if (a.low > b.high || (op == Op::equal && a.high < b.low)) return pool.boolean(false);
    if (op == Op::less && (left == right || (ties_count && a.low == b.high))) return pool.boolean(false);
    if (is_ordered && (left == right || (op != Op::equal && a.high < b.low))) return pool.boolean(true);
    if (is_ordered && op == Op::less_equal && ties_count && a.high == b.low) return pool.boolean(true);
    if (op == Op::equal && is_older(right, left)) std::swap(left, right);
    return make_node(op, Type::boolean, {left, right});
}

}  // namespace

Value compare(Op op, Value left, Value right) {
    if (op == Op::greater) return compare(Op::less, right, left);
    if (op == Op::greater_equal) return compare(Op::less_equal, right, left);
    if (op == Op::not_equal) return negation_of(compare(Op::equal, left, right));
    left = as_exact_integer(left);
    right = as_exact_integer(right);
    if (left.type() == Type::real || right.type() == Type::real) return compare_reals(op, left, right);
    if (op == Op::equal) return compare_with_zero(Op::zero, left - right);
    return compare_with_zero(Op::non_negative, op == Op::less ? right - left - 1 : right - left);
}

Value truth_of(Value value) {
    if (value.type() == Type::boolean) return value;
    return compare(Op::not_equal, value, value.type() == Type::real ? value.pool().real(0) : value.pool().integer(0));
}

Value negation_of(Value condition) {
    const std::vector<Value>& operands = condition.operands();
    switch (condition.op()) {
        case Op::logical_not: return operands[0];
        case Op::non_negative: return compare_with_zero(Op::non_negative, -operands[0] - 1);
        case Op::logical_and:
        case Op::logical_or: {
            std::vector<Value> negations;
            for (const Value operand : operands) negations.push_back(negation_of(operand));
            return connect(condition.op() == Op::logical_and ? Op::logical_or : Op::logical_and, negations);
        }
        case Op::less:
        case Op::less_equal:
            if (operands[0].real_range().has_nan || operands[1].real_range().has_nan) break;
            return compare(condition.op() == Op::less ? Op::less_equal : Op::less, operands[1], operands[0]);
        default: break;
    }
    return make_node(Op::logical_not, Type::boolean, {condition});
}

Value connect(Op op, const std::vector<Value>& conditions) {
    Pool& pool = conditions[0].pool();
    const bool neutral = op == Op::logical_and;
    std::vector<Value> kept;
    for (const Value condition : conditions) {
        if (condition.as_bool() == !neutral) return condition;
        if (condition.op() == op) {
            kept.insert(kept.end(), condition.operands().begin(), condition.operands().end());
        } else if (condition.op() != Op::constant) {
            kept.push_back(condition);
        }
    }
    std::ranges::sort(kept, is_older);
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    if (kept.size() < 2) return kept.empty() ? pool.boolean(neutral) : kept[0];
    for (const Value condition : kept) {
        const bool is_simple = condition.op() != Op::logical_and && condition.op() != Op::logical_or;
        if (is_simple && std::ranges::binary_search(kept, negation_of(condition), is_older))
            return pool.boolean(!neutral);
    }
    return pool.intern({.op = op, .type = Type::boolean, .operands = std::move(kept)});
}

}  // namespace dy2cpp::symbolic
