// The run-time checks that an optimised program still makes inside loops.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

struct CheckedLine {
    SourceRange range;
    /// How many loops of its function are around it.
    int depth = 0;
    /// The number of checks of each kind, such as "bounds". Where a line has several copies, the most in any.
    std::map<std::string, int> counts;
};

/// For the user's functions, in the order of the source. A loop that runs only when a guard fails is left out.
std::vector<CheckedLine> remaining_checks(const ir::Program& program);

}  // namespace dy2cpp::optimize
