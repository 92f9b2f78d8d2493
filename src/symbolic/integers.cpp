// The canonical form of an operation on ints: a polynomial, whose variables are symbols and whatever is not `+` or `*`.
//
//     (4 * n + 6) // 4        n + 1
//     x << k                  x * (1 << k)
//     min(n + 1, n, m)        min(n, m)
#include <algorithm>

#include "symbolic/node.hpp"
#include "symbolic/polynomial.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr Integer max_expanded_exponent = 8;

Value atom(Op op, Value left, Value right) { return make_node(op, Type::integer, {left, right}); }

Value commutative_atom(Op op, Value left, Value right) {
    return is_older(left, right) ? atom(op, left, right) : atom(op, right, left);
}

Value product(Value left, Value right) {
    const std::optional<Polynomial> result = multiplied(Polynomial::of(left), Polynomial::of(right));
    return result ? result->to_value(left.pool()) : commutative_atom(Op::multiply, left, right);
}

Value sum(Value left, Value right, Integer sign) {
    const std::optional<Polynomial> result = combined(Polynomial::of(left), 1, Polynomial::of(right), sign);
    return result ? result->to_value(left.pool()) : commutative_atom(Op::add, left, sign < 0 ? -right : right);
}

/// `dividend` is `whole * divisor + rest`.
struct Division {
    Value whole;
    Value rest;
};

/// Takes out the terms that are plainly multiples of the divisor.
Division split(Value dividend, Value divisor) {
    Pool& pool = dividend.pool();
    const Polynomial top = Polynomial::of(dividend);
    const Polynomial bottom = Polynomial::of(divisor);
    const Term lead = bottom.terms.empty() ? Term{{}, bottom.offset} : bottom.terms.back();
    Value whole = pool.integer(lead.monomial ? 0 : floor_quotient(top.offset, bottom.offset));
    for (const Term& term : top.terms) {
        const Value others = lead.monomial ? without_factors(term.monomial, lead.monomial) : term.monomial;
        if (others && term.coefficient % lead.coefficient == 0)
            whole = whole + others * pool.integer(term.coefficient / lead.coefficient);
    }
    const Value rest = dividend - whole * divisor;
    if (lead.monomial && rest.size() >= dividend.size() && rest.op() != Op::constant)
        return {pool.integer(0), dividend};
    return {whole, rest};
}

/// `rest // divisor`, for a positive constant divisor.
Value reduced_quotient(Value rest, Integer divisor) {
    Pool& pool = rest.pool();
    Polynomial top = Polynomial::of(rest);
    const Integer shared = common_divisor(top.content(), divisor);
    top.divide(shared);
    const Value bottom = pool.integer(divisor / shared);
    if (shared == divisor) return top.to_value(pool);
    if (top.terms.size() == 1 && top.terms[0].coefficient == 1 && top.terms[0].monomial.op() == Op::floor_divide) {
        const std::vector<Value>& inner = top.terms[0].monomial.operands();
        if (integer_constant(inner[1]) > 0 && exact_product(*integer_constant(inner[1]), divisor))
            return floor_divide(inner[0] + inner[1] * pool.integer(top.offset), inner[1] * bottom);
    }
    return atom(Op::floor_divide, top.to_value(pool), bottom);
}

Value quotient(Value dividend, Value divisor) {
    const std::optional<Integer> constant = integer_constant(divisor);
    if (constant == 0) return atom(Op::floor_divide, dividend, divisor);
    if (constant && *constant < 0) return quotient(-dividend, -divisor);
    if (const Value plain = atom(Op::floor_divide, dividend, divisor); plain.op() == Op::constant) return plain;
    const Division parts = split(dividend, divisor);
    return parts.whole +
           (constant ? reduced_quotient(parts.rest, *constant) : atom(Op::floor_divide, parts.rest, divisor));
}

Value remainder(Value dividend, Value divisor) {
    if (integer_constant(divisor) == 0) return atom(Op::modulo, dividend, divisor);
    if (const Value whole = quotient(dividend, divisor); whole.op() == Op::constant) return dividend - whole * divisor;
    const Value rest = split(dividend, divisor).rest;
    if (rest.op() == Op::modulo && rest.operands()[1] == divisor) return rest;
    return integer_constant(rest) == 0 ? rest : atom(Op::modulo, rest, divisor);
}

Value power(Value base, Value exponent) {
    const std::optional<Integer> times = integer_constant(exponent);
    if (integer_constant(base) == 2) return atom(Op::shift_left, base.pool().integer(1), exponent);
    if (!times || *times > max_expanded_exponent) return atom(Op::power, base, exponent);
    Value result = base.pool().integer(1);
    for (Integer i = 0; i < *times; ++i) result = result * base;
    return result;
}

Value bitwise(Op op, Value left, Value right) {
    if (left.op() == Op::constant) std::swap(left, right);
    if (left == right) return op == Op::bit_xor ? left.pool().integer(0) : left;
    const std::optional<Integer> mask = integer_constant(right);
    if (mask == 0) return op == Op::bit_and ? right : left;
    if (mask == -1) return op == Op::bit_and ? left : op == Op::bit_or ? right : right - left;
    if (op == Op::bit_and && mask > 0 && (*mask & (*mask + 1)) == 0) return remainder(left, right + 1);
    return commutative_atom(op, left, right);
}

Value extreme(Op op, const std::vector<Value>& operands) {
    const auto beats = [op](Value a, Value b) { return (op == Op::minimum ? b - a : a - b).range().low >= 0; };
    std::vector<Value> kept;
    for (const Value operand : operands) {
        for (const Value candidate : operand.op() == op ? operand.operands() : std::vector{operand}) {
            if (std::ranges::any_of(kept, [&](Value other) { return beats(other, candidate); })) continue;
            std::erase_if(kept, [&](Value other) { return beats(candidate, other); });
            kept.push_back(candidate);
        }
    }
    std::ranges::sort(kept, is_older);
    return kept.size() == 1 ? kept[0] : make_node(op, Type::integer, kept);
}

}  // namespace

Value apply_to_integers(Op op, std::vector<Value> operands) {
    const Value left = operands.front();
    const Value right = operands.back();
    Pool& pool = left.pool();
    switch (op) {
        case Op::add: return sum(left, right, 1);
        case Op::subtract: return sum(left, right, -1);
        case Op::multiply: return product(left, right);
        case Op::negate: return product(left, pool.integer(-1));
        case Op::floor_divide: return quotient(left, right);
        case Op::modulo: return remainder(left, right);
        case Op::power: return power(left, right);
        case Op::shift_left: return product(left, atom(Op::shift_left, pool.integer(1), right));
        case Op::shift_right: return quotient(left, atom(Op::shift_left, pool.integer(1), right));
        case Op::bit_and:
        case Op::bit_or:
        case Op::bit_xor: return bitwise(op, left, right);
        case Op::minimum:
        case Op::maximum: return extreme(op, operands);
        case Op::absolute: return extreme(Op::maximum, {left, -left});
        case Op::divide:
        case Op::to_float: return make_node(op, Type::real, std::move(operands));
        case Op::is_integer: return pool.boolean(true);
        default: return left;  // The ways of rounding.
    }
}

}  // namespace dy2cpp::symbolic
