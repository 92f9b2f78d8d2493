// What may stand between the brackets of an array, and NumPy's rules for applying it.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "dy/array/any_array.hpp"
#include "dy/slice.hpp"

namespace dy::nd {

struct slice {
    constexpr slice() = default;
    constexpr slice(slice_bound first, slice_bound last, slice_bound stride = {})
        : start(first), stop(last), step(stride) {}

    slice_bound start, stop, step;
};

inline constexpr slice all;
constexpr slice from(std::int64_t start) { return {start, {}}; }
constexpr slice until(std::int64_t stop) { return {{}, stop}; }

enum class marker : std::uint8_t { new_axis, ellipsis };
inline constexpr marker new_axis = marker::new_axis;
inline constexpr marker ellipsis = marker::ellipsis;

// One item of an index. It refers to its argument, so it lasts for one call.
struct subscript {
    enum class kind : std::uint8_t { position, slice, added_axis, other_axes, array };

    subscript(std::int64_t index) noexcept : what(kind::position), position(index) {}
    subscript(const slice& selection) noexcept : what(kind::slice), range(&selection) {}
    subscript(marker mark) noexcept : what(mark == ellipsis ? kind::other_axes : kind::added_axis), position(0) {}

    // Positions as std::int64_t, or a mask.
    template <class Array>
    requires requires(const Array& indices) { indices.as_operand(); }
    subscript(const Array& indices) noexcept : what(kind::array), array(indices.as_operand()) {}

    kind what;
    union {
        std::int64_t position;
        const slice* range;
        operand array;
    };
};

using subscripts = std::initializer_list<subscript>;

// `array[index]` for an index without arrays: a view.
any_array select(const any_array& array, subscripts index);

// Reading and writing `array[index]` for an index with arrays.
any_array gather(const any_array& array, subscripts index);
void scatter(const any_array& array, subscripts index, const any_array& values);

// Where in `array` each element of gather(array, index) is, as a number of elements from the first.
any_array offsets(const any_array& array, subscripts index);

}  // namespace dy::nd
