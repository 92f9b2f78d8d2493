// What can be told about a loop from its text alone.
#pragma once

#include <vector>

#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

/// How a block changes one variable.
struct Change {
    ir::Variable* variable = nullptr;
    /// If every assignment adds a small constant: whether some add, and whether some take away.
    bool is_stepped = true;
    bool rises = false;
    bool falls = false;
};

std::vector<Change> changes_in(const ir::Block& block);
bool has_loop(const ir::Block& block);
/// Whether the primitive checks an index, and can do without.
bool is_bounds_check(const ir::Expr& node);
/// The loop is short, and does little besides arithmetic and indexing, so that checks are much of what it costs.
bool is_light(Context& context, const ir::Stmt& loop);

}  // namespace dy2cpp::optimize
