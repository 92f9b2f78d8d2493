// An int as a sum of terms, taken apart so that it can be computed with.
#pragma once

#include <optional>
#include <vector>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

struct Term {
    /// An int that is neither a constant nor a sum.
    Value monomial;
    Integer coefficient = 0;

    bool operator==(const Term&) const = default;
};

struct Polynomial {
    /// Oldest monomial first. No coefficient is zero.
    std::vector<Term> terms;
    Integer offset = 0;

    static Polynomial of(Value integer);
    Value to_value(Pool& pool) const;
    Integer coefficient_of(Value monomial) const;
    /// The greatest common divisor of the coefficients; 0 if there are none.
    Integer content() const;
    /// Divides the coefficients, which must be multiples of `divisor`, and floors the offset.
    void divide(Integer divisor);
};

/// `left * left_factor + right * right_factor`. Like `multiplied`, it gives nothing if the result is too large.
std::optional<Polynomial> combined(const Polynomial& left, Integer left_factor, const Polynomial& right,
                                   Integer right_factor);
std::optional<Polynomial> multiplied(const Polynomial& left, const Polynomial& right);

/// The operands of a product, or else the monomial itself.
std::vector<Value> factors_of(Value monomial);
/// 1 if there are none.
Value product_of(Pool& pool, std::vector<Value> factors);
/// `monomial` without the factors of `divisor`, if it has them all.
Value without_factors(Value monomial, Value divisor);

}  // namespace dy2cpp::symbolic
