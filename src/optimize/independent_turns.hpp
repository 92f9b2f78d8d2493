// Whether the turns of a loop may run at the same time, with the results that they have in order.
#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

/// A counting loop's body begins with these statements: `t = counter < end; branch not t { leave }`.
inline constexpr std::size_t loop_test_size = 2;

struct IndependentTurns {
    /// Statements directly in the body that depend on an earlier turn, such as `total += x`. They use only variables.
    std::unordered_set<const ir::Stmt*> ordered;
    /// The arrays from outside that the other statements use. Each turn keeps to its own row of those that are
    /// written, so turns are independent if none of these overlaps another array.
    std::vector<ir::Variable*> written_arrays;
    std::vector<ir::Variable*> read_arrays;
};

/// For a loop of a flat function. Nothing, if a thread could see another's work, or change a count of references that
/// another can reach.
std::optional<IndependentTurns> independent_turns(Context& context, const ir::Function& function, ir::Stmt& loop);

}  // namespace dy2cpp::optimize
