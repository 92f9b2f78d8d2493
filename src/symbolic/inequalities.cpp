#include "symbolic/inequalities.hpp"

#include <algorithm>

namespace dy2cpp::symbolic {
namespace {

constexpr std::size_t max_rows = 128;
constexpr std::size_t max_pairs = 256;
constexpr int propagation_rounds = 3;

}  // namespace

Range Inequalities::bounds(Value monomial) const {
    for (const Bound& bound : bounds_) {
        if (bound.monomial == monomial) return bound.range;
    }
    return monomial.range();
}

void Inequalities::restrict(Value monomial, const Range& range) {
    const Range old = bounds(monomial);
    const Range narrowed = intersection(old, range);
    is_contradictory_ |= narrowed.is_empty();
    if (narrowed == old || narrowed.is_empty()) return;
    const auto found = std::ranges::find(bounds_, monomial, &Bound::monomial);
    (found != bounds_.end() ? *found : bounds_.emplace_back()) = {monomial, narrowed};
}

void Inequalities::restrict_term(const Term& term, Integer rest) {
    if (rest == infinity) return;
    restrict(term.monomial, term.coefficient > 0 ? Range{-floor_quotient(rest, term.coefficient), infinity}
                                                 : Range{-infinity, floor_quotient(rest, -term.coefficient)});
}

Range Inequalities::range(const Polynomial& polynomial) const {
    Range result = Range::only(polynomial.offset);
    for (const Term& term : polynomial.terms) {
        const Range part = bounds(term.monomial);
        result = result + (term.coefficient == 1    ? part
                           : term.coefficient == -1 ? Range{-part.high, -part.low}
                                                    : part * Range::only(term.coefficient));
    }
    return result;
}

void Inequalities::add(Polynomial row) {
    const Range possible = range(row);
    is_contradictory_ |= possible.high < 0;
    if (possible.low >= 0 || is_contradictory_) return;
    if (row.terms.size() == 1) return restrict_term(row.terms[0], row.offset);
    // Rounding the offset down is what tells integers from reals.
    row.divide(row.content());
    if (const auto same = std::ranges::find(rows_, row.terms, &Polynomial::terms); same != rows_.end()) {
        same->offset = std::min(same->offset, row.offset);
    } else if (rows_.size() < max_rows) {
        rows_.push_back(std::move(row));
    }
}

void Inequalities::propagate() {
    Polynomial rest;
    for (int round = 0; round < propagation_rounds; ++round) {
        for (const Polynomial& row : rows_) {
            for (const Term& term : row.terms) {
                rest = row;
                std::erase(rest.terms, term);
                restrict_term(term, range(rest).high);
            }
        }
    }
}

Value Inequalities::cheapest_variable(Value kept) const {
    struct Count {
        Value variable;
        std::size_t lower = 0;
        std::size_t upper = 0;
        bool is_scaled = false;
    };
    std::vector<Count> counts;
    for (const Polynomial& row : rows_) {
        for (const Term& term : row.terms) {
            if (term.monomial == kept) continue;
            const auto found = std::ranges::find(counts, term.monomial, &Count::variable);
            Count& count = found != counts.end() ? *found : counts.emplace_back(Count{term.monomial});
            ++(term.coefficient > 0 ? count.lower : count.upper);
            count.is_scaled |= term.coefficient != 1 && term.coefficient != -1;
        }
    }
    // Eliminating a variable that has no coefficient but 1 and -1 loses nothing, so those go first.
    const auto cost = [](const Count& count) { return count.lower * count.upper + (count.is_scaled ? max_pairs : 0); };
    return std::ranges::min_element(counts, {}, cost)->variable;
}

void Inequalities::eliminate_variable(Value variable) {
    const Range own = bounds(variable);
    std::vector<Polynomial> lower;
    std::vector<Polynomial> upper;
    if (own.low != -infinity) lower.push_back({{{variable, 1}}, -own.low});
    if (own.high != infinity) upper.push_back({{{variable, -1}}, own.high});
    std::erase_if(rows_, [&](const Polynomial& row) {
        const Integer coefficient = row.coefficient_of(variable);
        if (coefficient != 0) (coefficient > 0 ? lower : upper).push_back(row);
        return coefficient != 0;
    });
    std::size_t pairs = 0;
    for (const Polynomial& below : lower) {
        for (const Polynomial& above : upper) {
            if (++pairs > max_pairs || is_contradictory_) return;
            auto row = combined(below, -above.coefficient_of(variable), above, below.coefficient_of(variable));
            if (row) add(std::move(*row));
        }
    }
}

void Inequalities::eliminate(Value kept) {
    while (!rows_.empty() && !is_contradictory_) eliminate_variable(cheapest_variable(kept));
}

}  // namespace dy2cpp::symbolic
