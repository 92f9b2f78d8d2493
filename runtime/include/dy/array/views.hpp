// Other ways to look at the same elements. Axes may be negative; bad ones raise AxisError.
#pragma once

#include <cstdint>

#include "dy/array/any_array.hpp"
#include "dy/array/subscript.hpp"

namespace dy::nd {

any_array transpose(const any_array& array, const dims& axes);
any_array swap_axes(const any_array& array, std::int64_t first, std::int64_t second);
any_array move_axes(const any_array& array, const dims& sources, const dims& destinations);
any_array expand_dims(const any_array& array, const dims& axes);
any_array squeeze(const any_array& array, const dims& axes);
any_array flip(const any_array& array, const dims& axes);
any_array slice_axis(const any_array& array, std::int64_t axis, const slice& selection);

// The diagonal becomes the last axis.
any_array diagonal(const any_array& array, std::int64_t offset, std::int64_t first, std::int64_t second);

// In C order; one size may be negative, to be worked out. It copies if no strides can describe the result.
any_array reshape(const any_array& array, const dims& shape);

// The axes from the largest stride to the smallest, so that C order is memory order.
any_array in_memory_order(const any_array& array);

// The same bytes as another element type. If the sizes differ, so does the length of the last axis.
any_array reinterpret(const any_array& array, dtype type);
// The real (0) or imaginary (1) parts of complex elements.
any_array complex_part(const any_array& array, std::int64_t part);

// Any layout, with strides in bytes. It must stay within the buffer.
any_array as_strided(const any_array& array, const dims& shape, const dims& byte_strides);

any_array read_only(const any_array& array);

// These are read-only, because several of their elements are one place.
any_array broadcast_to(const any_array& array, const dims& shape);
any_array sliding_windows(const any_array& array, const dims& window, const dims& axes);

// The shape that the operands broadcast to. Raises ValueError.
dims broadcast_shape(const operand* operands, int count);

}  // namespace dy::nd
