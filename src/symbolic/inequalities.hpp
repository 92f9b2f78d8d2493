// A system of linear inequalities over the integers, in which each monomial is a variable.
#pragma once

#include <vector>

#include "symbolic/polynomial.hpp"

namespace dy2cpp::symbolic {

/// What is too large to keep is dropped, so it may miss a contradiction but never invents one.
class Inequalities {
public:
    /// States that `row >= 0`.
    void add(Polynomial row);
    void restrict(Value monomial, const Range& range);
    /// Narrows the bounds of each variable by those of the others, a few times over.
    void propagate();
    /// From the bounds of the variables alone.
    Range range(const Polynomial& polynomial) const;
    /// Eliminates every variable but `kept`, by the method of Fourier and Motzkin.
    void eliminate(Value kept = {});

    bool is_contradictory() const { return is_contradictory_; }
    /// Those with two or more variables.
    const std::vector<Polynomial>& rows() const { return rows_; }

private:
    struct Bound {
        Value monomial;
        Range range;
    };

    Range bounds(Value monomial) const;
    /// From `term + rest >= 0`.
    void restrict_term(const Term& term, Integer rest);
    Value cheapest_variable(Value kept) const;
    void eliminate_variable(Value variable);

    std::vector<Polynomial> rows_;
    std::vector<Bound> bounds_;
    bool is_contradictory_ = false;
};

}  // namespace dy2cpp::symbolic
