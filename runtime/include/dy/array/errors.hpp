// The failures of array operations.
#pragma once

#include <cstdint>

#include "dy/exception.hpp"
#include "dy/str.hpp"

namespace dy {

DY_DECLARE_EXCEPTION(AxisError, ValueError)
DY_DECLARE_EXCEPTION(LinAlgError, ValueError)
DY_DECLARE_EXCEPTION(UFuncTypeError, TypeError)

namespace nd {

[[noreturn, gnu::cold]] void raise_index_error(std::int64_t index, int axis, std::int64_t size);
[[noreturn, gnu::cold]] void raise_read_only();
[[noreturn, gnu::cold]] void raise_unsupported(const str& message);

// Counts a negative axis from the end. Raises AxisError.
int checked_axis(std::int64_t axis, int rank);

// The floating-point events that np.errstate controls, as bits of a mask.
enum float_event : std::int64_t { divide_event = 1, overflow_event = 2, underflow_event = 4, invalid_event = 8 };

// The events on which this thread's array loops raise FloatingPointError.
inline constinit thread_local std::int64_t watched_events = 0;
inline std::int64_t raising_events() noexcept { return watched_events; }
void set_raising_events(std::int64_t events);

// Records an event of integer arithmetic, which sets no flag by itself.
[[gnu::cold]] void signal_event(float_event event) noexcept;

}  // namespace nd
}  // namespace dy
