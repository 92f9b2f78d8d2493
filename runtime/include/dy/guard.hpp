// What the test before a loop needs, beyond comparisons.
#pragma once

#include <cstdint>

namespace dy {

// Whether each value is below 2^31 in magnitude, so that a sum of a few, or a product of two, cannot overflow.
template <class... Values>
constexpr bool are_small(Values... values) noexcept {
    return (... && (values >= -INT32_MAX && values <= INT32_MAX));
}

constexpr std::int64_t lesser(std::int64_t a, std::int64_t b) noexcept { return a < b ? a : b; }
constexpr std::int64_t greater(std::int64_t a, std::int64_t b) noexcept { return a < b ? b : a; }

}  // namespace dy
