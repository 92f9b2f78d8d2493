// Finds the results that need not keep anything alive, such as the row in `grid[i][j] += 1`.
#pragma once

#include <unordered_set>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

/// The indexing operations whose result is only indexed in turn, down to a number, before anything else happens.
std::unordered_set<const ir::Expr*> transient_results(const ir::Function& function);

}  // namespace dy2cpp::optimize
