// Combining dense runs of elements, in NumPy's order, so that sums round the same way.
#pragma once

#include "internal.hpp"

namespace dy::nd {

// Room for one element of any type.
struct element {
    alignas(8) char bytes[16];
};

// A reduction on one element type.
struct reducer {
    // Combines a tile with dense rows into `totals`, whose rows are dense or a single element.
    void (*accumulate)(const lane& totals, const lane& tile, extent rows, extent columns);
    // Stores the result for no elements.
    void (*start)(void* total);
    // Combines at least one element and stores the result.
    void (*reduce)(const void* elements, extent count, void* total);
};

// For `mean`, it is the sum's.
const reducer& reducer_for(reduction operation, dtype type);

// Reduces at least one element, all adjacent, into `*result`.
void reduce_dense(reduction operation, dtype type, const void* elements, extent count, void* result);

// Turns sums of `count` elements into means.
void divide_all(dtype type, void* sums, extent size, extent count);

// Eight running sums of real numbers, which are four of complex ones.
constexpr extent group_size(dtype type) { return type >= dtype::complex64 ? 4 : 8; }

// Where a pairwise sum divides `count` elements: near the middle, after a whole number of groups.
constexpr extent first_half(extent count, extent group) { return count / 2 - count / 2 % group; }

}  // namespace dy::nd
