// Finds conditions that can be tested before a loop, and that make a check needless in every turn.
//
//     for j in range(1, m):           wish     0 <= j - 1 < len(a) and j < len(b)
//         b[j] = a[j - 1]             guard    m - 1 <= len(a) and m <= len(b)
//
// Each variable of the loop is replaced by the bound at which the wish is hardest to meet. That is only a proposal:
// the checks go when they have been proved behind the guard.
#pragma once

#include <functional>
#include <vector>

#include "optimize/guards/analysis.hpp"
#include "optimize/guards/guard_writer.hpp"

namespace dy2cpp::optimize {

class Guard {
public:
    Guard(Context& context, Readings& readings, const LoopSite& loop);

    /// Extends the guard to cover the best of the check's wishes that it can, if any.
    bool cover(const Check& check);
    /// Null if there is nothing to test.
    ir::Expr* write();

private:
    using Value = symbolic::Value;

    struct Tests {
        std::vector<Value> small_values;
        std::vector<Value> conditions;
        /// What holds once the values are known to be small, which is tested first.
        symbolic::Environment early_facts;
        /// What holds behind all the tests.
        symbolic::Environment facts;
    };

    bool hoist(Value condition, const symbolic::Environment& facts, std::vector<Value>& hoisted, int& budget) const;
    Value varying_part(Value value) const;
    bool is_about_sizes(Value wish) const;
    bool add(Value condition, Tests& tests) const;
    bool require_small(Value condition, Tests& tests, const std::function<bool(const Tests&)>& enough) const;

    Context& context_;
    GuardWriter writer_;
    Tests tests_;
    /// The symbols of the indices that are covered.
    std::vector<Value> index_symbols_;
};

}  // namespace dy2cpp::optimize
