// The kernels behind nd::multiply.
#pragma once

#include "dy/matmul.hpp"

namespace dy::nd {

// Where a product goes. It must not overlap the factors.
template <class T>
struct product_target {
    T* data;
    extent row_stride, column_stride;
    bool accumulates;  // Whether the product is added to what is there.

    T* at(extent row, extent column) const { return data + row * row_stride + column * column_stride; }
    product_target transposed() const { return {data, column_stride, row_stride, accumulates}; }
};

// `a @ b` for float or double, by blocked vector kernels, on all of the program's threads.
template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result);

// The same, stored in C order, and by the BLAS if the program has one.
template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, T* result);

// The case of large_product in which `b` is one column, and the rows or the columns of `a` are dense.
template <class T>
void matrix_vector_product(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result);

// How many multiplications are worth a thread.
inline constexpr extent smallest_product_share = 1 << 17;

}  // namespace dy::nd
