// The tests with which generated code checks all the indices of a loop before it starts.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dy/array.hpp"

namespace dy {

// Whether each value is below 2^31 in magnitude, so that a sum or product of a few cannot overflow.
template <class... Values>
constexpr bool are_small(Values... values) noexcept {
    return (... && (values >= -INT32_MAX && values <= INT32_MAX));
}

// Whether each index is in [0, shape(axis)).
template <class T, int Rank, std::size_t Count>
bool in_bounds(const array<T, Rank>& elements, const std::int64_t (&index)[Count]) noexcept {
    static_assert(Count == Rank);
    bool is_inside = true;
    for (int axis = 0; axis < Rank; ++axis) {
        is_inside &= static_cast<std::uint64_t>(index[axis]) < static_cast<std::uint64_t>(elements.shape(axis));
    }
    return is_inside;
}

template <class T, int Rank, std::size_t Count>
bool in_bounds(const array<T, Rank>& elements, const std::int64_t (&first)[Count],
               const std::int64_t (&last)[Count]) noexcept {
    return in_bounds(elements, first) && in_bounds(elements, last);
}

}  // namespace dy
