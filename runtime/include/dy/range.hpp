// The arithmetic of Python's range, right up to the limits of 64 bits.
#pragma once

#include <cstdint>

#include "dy/integer.hpp"

namespace dy {

namespace detail {

constexpr std::uint64_t distance_between(std::int64_t a, std::int64_t b) noexcept {
    const auto low = static_cast<std::uint64_t>(a < b ? a : b);
    return static_cast<std::uint64_t>(a < b ? b : a) - low;
}

constexpr std::uint64_t range_count(std::int64_t start, std::int64_t stop, std::int64_t step) noexcept {
    if (step > 0 ? start >= stop : start <= stop) return 0;
    return (distance_between(start, stop) - 1) / magnitude(step) + 1;
}

}  // namespace detail

// How many turns a loop over the range takes. No loop lasts for 2^63 turns, so the count stops there.
constexpr std::int64_t trip_count(std::int64_t start, std::int64_t stop, std::int64_t step) noexcept {
    const std::uint64_t count = detail::range_count(start, stop, step);
    return count > INT64_MAX ? INT64_MAX : static_cast<std::int64_t>(count);
}

// start + index * step, whose intermediate product may wrap.
constexpr std::int64_t range_item(std::int64_t start, std::int64_t step, std::int64_t index) noexcept {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(start) +
                                     static_cast<std::uint64_t>(index) * static_cast<std::uint64_t>(step));
}

// The last item of a range that has one.
constexpr std::int64_t range_last(std::int64_t start, std::int64_t stop, std::int64_t step) noexcept {
    return range_item(start, step, static_cast<std::int64_t>(detail::range_count(start, stop, step) - 1));
}

constexpr bool range_contains(std::int64_t start, std::int64_t stop, std::int64_t step, std::int64_t value) noexcept {
    const bool between = step > 0 ? start <= value && value < stop : stop < value && value <= start;
    return between && detail::distance_between(start, value) % detail::magnitude(step) == 0;
}

// len(), which raises OverflowError for a range with 2^63 items or more.
std::int64_t range_length(std::int64_t start, std::int64_t stop, std::int64_t step);
// The item at a Python index. Raises IndexError.
std::int64_t range_at(std::int64_t start, std::int64_t stop, std::int64_t step, std::int64_t index);

}  // namespace dy
