#pragma once

#include "dy/array/dims.hpp"

namespace dy::nd {

template <class T>
struct matrix_view {
    const T* data;
    extent rows, columns;
    extent row_stride, column_stride;

    T operator()(extent row, extent column) const { return data[row * row_stride + column * column_stride]; }
    matrix_view transposed() const { return {data, columns, rows, column_stride, row_stride}; }
};

// Stores `a @ b` in C order, by Eigen's blocked kernels. Defined for float and double.
template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, T* result);

}  // namespace dy::nd
