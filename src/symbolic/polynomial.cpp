#include "symbolic/polynomial.hpp"

#include <algorithm>
#include <iterator>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr std::size_t max_products = 64;

std::optional<Integer> weighted_sum(Integer left, Integer left_factor, Integer right, Integer right_factor) {
    const std::optional<Integer> first = exact_product(left, left_factor);
    const std::optional<Integer> second = exact_product(right, right_factor);
    return first && second ? exact_sum(*first, *second) : std::nullopt;
}

}  // namespace

Polynomial Polynomial::of(Value integer) {
    if (integer.op() != Op::sum && integer.op() != Op::constant) return {{{integer, 1}}, 0};
    Polynomial result{{}, integer.offset()};
    for (std::size_t i = 0; i < integer.operands().size(); ++i)
        result.terms.push_back({integer.operands()[i], integer.coefficients()[i]});
    return result;
}

Value Polynomial::to_value(Pool& pool) const {
    if (terms.empty()) return pool.integer(offset);
    if (terms.size() == 1 && terms[0].coefficient == 1 && offset == 0) return terms[0].monomial;
    Node node{.op = Op::sum, .number = offset};
    for (const Term& term : terms) {
        node.operands.push_back(term.monomial);
        node.coefficients.push_back(term.coefficient);
    }
    return pool.intern(std::move(node));
}

Integer Polynomial::coefficient_of(Value monomial) const {
    for (const Term& term : terms) {
        if (term.monomial == monomial) return term.coefficient;
    }
    return 0;
}

Integer Polynomial::content() const {
    Integer result = 0;
    for (const Term& term : terms) {
        if (term.coefficient == 1 || term.coefficient == -1) return 1;
        result = common_divisor(result, term.coefficient);
    }
    return result;
}

void Polynomial::divide(Integer divisor) {
    if (divisor == 1) return;
    for (Term& term : terms) term.coefficient /= divisor;
    offset = floor_quotient(offset, divisor);
}

std::optional<Polynomial> combined(const Polynomial& left, Integer left_factor, const Polynomial& right,
                                   Integer right_factor) {
    const std::optional<Integer> offset = weighted_sum(left.offset, left_factor, right.offset, right_factor);
    if (!offset) return std::nullopt;
    Polynomial result{{}, *offset};
    result.terms.reserve(left.terms.size() + right.terms.size());
    auto a = left.terms.begin();
    auto b = right.terms.begin();
    while (a != left.terms.end() || b != right.terms.end()) {
        const bool has_left = a != left.terms.end();
        const bool has_right = b != right.terms.end();
        const Value monomial =
            !has_right || (has_left && is_older(a->monomial, b->monomial)) ? a->monomial : b->monomial;
        const Integer from_left = has_left && a->monomial == monomial ? (a++)->coefficient : 0;
        const Integer from_right = has_right && b->monomial == monomial ? (b++)->coefficient : 0;
        const std::optional<Integer> coefficient = weighted_sum(from_left, left_factor, from_right, right_factor);
        if (!coefficient) return std::nullopt;
        if (*coefficient != 0) result.terms.push_back({monomial, *coefficient});
    }
    return result;
}

std::optional<Polynomial> multiplied(const Polynomial& left, const Polynomial& right) {
    if (left.terms.size() * right.terms.size() > max_products) return std::nullopt;
    std::optional<Polynomial> result = combined(left, right.offset, {right.terms, 0}, left.offset);
    for (const Term& a : left.terms) {
        for (const Term& b : right.terms) {
            std::vector<Value> factors = factors_of(a.monomial);
            std::ranges::copy(factors_of(b.monomial), std::back_inserter(factors));
            const std::optional<Integer> coefficient = exact_product(a.coefficient, b.coefficient);
            if (!result || !coefficient) return std::nullopt;
            result = combined(*result, 1, Polynomial::of(product_of(a.monomial.pool(), factors)), *coefficient);
        }
    }
    return result;
}

std::vector<Value> factors_of(Value monomial) {
    return monomial.op() == Op::product ? monomial.operands() : std::vector{monomial};
}

Value product_of(Pool& pool, std::vector<Value> factors) {
    if (factors.size() < 2) return factors.empty() ? pool.integer(1) : factors[0];
    std::ranges::sort(factors, is_older);
    return pool.intern({.op = Op::product, .operands = std::move(factors)});
}

Value without_factors(Value monomial, Value divisor) {
    std::vector<Value> factors = factors_of(monomial);
    for (const Value factor : factors_of(divisor)) {
        const auto found = std::ranges::find(factors, factor);
        if (found == factors.end()) return {};
        factors.erase(found);
    }
    return product_of(monomial.pool(), std::move(factors));
}

}  // namespace dy2cpp::symbolic
