// Puts a guard before a loop, with a copy of the loop behind it and the loop as it was beside it.
#pragma once

#include <vector>

#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

/// The new branches. Each has the copy as its body, and the original as its `orelse`. No check is removed yet.
std::vector<ir::Stmt*> version_loops(Context& context, ir::Function& function);
/// Puts the original loop back in place of such a branch.
void undo_versioning(ir::Function& function, const ir::Stmt& branch);

}  // namespace dy2cpp::optimize
