// Bounds on inference, far above what real programs need. They turn a program whose types or specialisations multiply
// without end into a refusal that comes within seconds.
#pragma once

#include <cstddef>

#include "diagnostics/diagnostic.hpp"

namespace dy2cpp::types {

namespace limits {

/// The items of a tuple or the members of a union, theirs in turn, and so on.
constexpr std::size_t type_parts = 10'000;
/// Calls within calls. Python's default is 1,000.
constexpr int call_depth = 5'000;
/// Work is counted in statements of IR, over all runs of all specialisations. For each byte of source, ordinary code
/// makes less than one, and dense NumPy code that is typed for several kinds of argument up to 25.
constexpr std::size_t base_work = 1'000'000;
constexpr std::size_t work_per_byte = 50;
constexpr std::size_t work_per_specialisation = 10;

}  // namespace limits

/// Ends inference. On its way out, the innermost statement of the user's gives it a range.
struct LimitExceeded {
    Diagnostic diagnostic;
};

}  // namespace dy2cpp::types
