// How an array lies in memory, as conditions on its symbolic sizes and strides. The runtime has the same predicates.
//
//     sizes (n, 3), strides (3, 1)        is_c_contiguous: True
//     sizes (n, 2), strides (3, 1)        is_c_contiguous: n == 1 or n == 0
#pragma once

#include <vector>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

/// One size and one stride, in elements, for each axis.
struct Layout {
    std::vector<Value> sizes;
    std::vector<Value> strides;
};

/// The layout of a new array, with its last axis innermost or its first.
Layout c_layout(Pool& pool, const std::vector<Value>& sizes);
Layout fortran_layout(Pool& pool, const std::vector<Value>& sizes);

/// These three hold for every empty array, and ignore the stride of an axis of size 1.
Value is_c_contiguous(Pool& pool, const Layout& layout);
Value is_f_contiguous(Pool& pool, const Layout& layout);
/// Contiguous in some order of its axes.
Value is_non_overlapping_and_dense(Pool& pool, const Layout& layout);

/// Dense, with axis 1 innermost. Like the next, it is false unless the rank is 4 or 5.
Value is_channels_last_contiguous(Pool& pool, const Layout& layout);
/// The strides grow in that same order, perhaps with gaps. Where they fit C order as well, C order wins.
Value has_channels_last_strides(Pool& pool, const Layout& layout);

}  // namespace dy2cpp::symbolic
