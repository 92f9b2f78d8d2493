// What the two passes that prove boundness do with their proofs.
#pragma once

#include <functional>

#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

/// Removes each check of a `kind` of place, global or field, that `is_bound`; the slots of the others get a flag.
void settle_checks(Context& context, ir::Expr::Op kind, const std::function<bool(const ir::Expr& place)>& is_bound);

}  // namespace dy2cpp::optimize
