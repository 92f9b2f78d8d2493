// Python's rules for turning start:stop:step into positions, shared by every sequence.
#pragma once

#include <cstdint>
#include <optional>

namespace dy {

/// One of a slice's three parts; empty where Python has None.
using slice_bound = std::optional<std::int64_t>;

/// The positions start, start + step, ... that a slice selects; there are `count` of them.
struct slice_range {
    std::int64_t start;
    std::int64_t stop;
    std::int64_t step;
    std::int64_t count;
};

/// Counts a negative `position` from the end, then limits it to [0, length].
constexpr std::int64_t clamp_position(std::int64_t position, std::int64_t length) {
    if (position < 0) return position < -length ? 0 : position + length;
    return position < length ? position : length;
}

/// Resolves `[start:stop]` against a sequence of `length` items.
constexpr slice_range clamp_slice(std::int64_t length, slice_bound start, slice_bound stop) {
    const std::int64_t first = start ? clamp_position(*start, length) : 0;
    const std::int64_t last = stop ? clamp_position(*stop, length) : length;
    return {first, last, 1, last > first ? last - first : 0};
}

/// Resolves `[start:stop:step]`, as `slice.indices` does. Raises ValueError for a zero step.
slice_range clamp_slice(std::int64_t length, slice_bound start, slice_bound stop, slice_bound step);

}  // namespace dy
