// What may stand between the brackets of an array, and NumPy's rules for applying it.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "dy/array/any_array.hpp"
#include "dy/array/errors.hpp"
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

inline constexpr struct new_axis_t {
} new_axis;
inline constexpr struct ellipsis_t {
} ellipsis;

// Counts a negative index from the end. Raises IndexError.
inline extent checked_position(std::int64_t index, extent size, int axis) {
    const auto count = static_cast<std::uint64_t>(size);
    if (static_cast<std::uint64_t>(index) < count) [[likely]] {
        return index;
    }
    const std::uint64_t wrapped = static_cast<std::uint64_t>(index) + count;
    if (wrapped >= count) raise_index_error(index, axis, size);
    return static_cast<extent>(wrapped);
}

// Restricts one axis, and gives the offset of what is now its first element.
extent narrow_axis_by_steps(extent& size, extent& stride, const slice& selection);
[[gnu::always_inline]] inline extent narrow_axis(extent& size, extent& stride, const slice& selection) {
    if (selection.step) return narrow_axis_by_steps(size, stride, selection);
    const slice_range range = clamp_slice(size, selection.start, selection.stop);
    size = range.count;
    return range.count == 0 ? 0 : range.start * stride;
}

// Applies an index without arrays, item by item. Once that is inlined, the compiler knows each axis.
struct view_builder {
    void take(std::int64_t index) {
        offset += checked_position(index, shape[axis], axis) * strides[axis];
        ++axis;
    }
    [[gnu::always_inline]] void take(const slice& selection) {
        keep_axis();
        offset += narrow_axis(view_shape[-1], view_strides[-1], selection);
    }
    void take(new_axis_t) {
        *view_shape++ = 1;
        *view_strides++ = 0;
    }
    void take(ellipsis_t) {
        for (; unnamed_axes > 0; --unnamed_axes) keep_axis();
    }
    void keep_axis() {
        *view_shape++ = shape[axis];
        *view_strides++ = strides[axis++];
    }

    const extent* shape;
    const extent* strides;
    extent* view_shape;
    extent* view_strides;
    int unnamed_axes;
    int axis = 0;
    extent offset = 0;
};

// One item of an index. It refers to its argument, so it lasts for one call.
struct subscript {
    enum class kind : std::uint8_t { position, slice, added_axis, other_axes, array };

    subscript(std::int64_t index) noexcept : what(kind::position), position(index) {}
    subscript(const slice& selection) noexcept : what(kind::slice), range(&selection) {}
    subscript(new_axis_t) noexcept : what(kind::added_axis), position(0) {}
    subscript(ellipsis_t) noexcept : what(kind::other_axes), position(0) {}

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

// A whole index. It too lasts for one call.
class subscripts {
public:
    subscripts(const subscript* first, std::size_t count) noexcept : first_(first), count_(count) {}
    subscripts(std::initializer_list<subscript> items) noexcept : subscripts(items.begin(), items.size()) {}

    const subscript* begin() const noexcept { return first_; }
    const subscript* end() const noexcept { return first_ + count_; }
    std::size_t size() const noexcept { return count_; }

private:
    const subscript* first_;
    std::size_t count_;
};

// `array[index]` for an index without arrays: a view.
any_array select(const any_array& array, subscripts index);

// Reading and writing `array[index]` for an index with arrays.
any_array gather(const any_array& array, subscripts index);
void scatter(const any_array& array, subscripts index, const any_array& values);

// The positions, counted in C order, at which a mask is true.
any_array true_positions(const any_array& mask);

// Where in `array` each element of gather(array, index) is, as a number of elements from the first.
any_array offsets(const any_array& array, subscripts index);

}  // namespace dy::nd
