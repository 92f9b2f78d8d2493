// Decides which findings are errors.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

/// The errors that are reachable from `root`, each at the user's line and with the calls that lead to it.
/// Those of failed imports are left out unless `with_absences` is set.
Diagnostics errors_under(const Specialisation& root, bool with_absences = true);

/// Adds those whose place has no error yet.
void add_errors(Diagnostics& all, const Diagnostics& more);

}  // namespace dy2cpp::types
