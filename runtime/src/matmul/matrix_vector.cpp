// A matrix times a vector. Each element of the matrix is used once, so it is read in place, in memory order.
#include <algorithm>

#include "dy/parallel.hpp"
#include "packet.hpp"
#include "product.hpp"

namespace dy::nd {

namespace {

template <class T>
void deliver(const product_target<T>& result, extent row, T value) {
    T& target = *result.at(row, 0);
    target = result.accumulates ? target + value : value;
}

// The dot products of `Height` dense rows, each with `Packets` running sums to hide the latency of an addition.
template <int Height, int Packets, class T>
DY_WIDE_VECTORS void dot_rows(const matrix_view<T> a, extent row, const T* vector, const product_target<T>& result) {
    constexpr int size = packet<T>::size;
    const T* const first = a.data + row * a.row_stride;
    packet<T> sums[Height][Packets] = {};
    packet<T> left, right;
    extent k = 0;
    for (; k + Packets * size <= a.columns; k += Packets * size) {
        for (int j = 0; j < Packets; ++j) {
            right.load(vector + k + j * size);
            for (int i = 0; i < Height; ++i) {
                left.load(first + i * a.row_stride + k + j * size);
                sums[i][j].add_product(left, right);
            }
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < Height; ++i) {
        for (int j = 1; j < Packets; ++j) sums[i][0].values += sums[i][j].values;
        T total = sums[i][0].sum();
        for (extent rest = k; rest < a.columns; ++rest) {
            total += first[i * a.row_stride + rest] * vector[rest];
            asm("");  // Too short for a vector loop.
        }
        deliver(result, row + i, total);
    }
}

// Adds `Width` dense columns, each times its element of the vector, to `count` sums.
template <int Width, class T>
DY_WIDE_VECTORS void add_columns(const T* first, extent stride, const T* vector, T* __restrict sums, extent count) {
    T factors[Width];
    std::copy_n(vector, Width, factors);
    for (extent i = 0; i < count; ++i) {
        T sum = sums[i];
        for (int j = 0; j < Width; ++j) sum += first[j * stride + i] * factors[j];
        sums[i] = sum;
    }
}

template <class T>
void combine_columns(const matrix_view<T>& a, extent first, extent last, const T* vector,
                     const product_target<T>& result) {
    constexpr extent run = 16384 / sizeof(T);
    alignas(64) T sums[run];
    for (extent row = first; row < last; row += run) {
        const extent count = std::min(run, last - row);
        std::fill_n(sums, count, T(0));
        for (extent k = 0; k < a.columns;) {
            const extent width = k + 4 <= a.columns ? 4 : 1;
            (width == 4 ? add_columns<4, T> : add_columns<1, T>)(a.data + row + k * a.column_stride, a.column_stride,
                                                                 vector + k, sums, count);
            k += width;
        }
        for (extent i = 0; i < count; ++i) deliver(result, row + i, sums[i]);
    }
}

}  // namespace

template <class T>
void matrix_vector_product(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result) {
    const T* vector = b.data;
    array<T, 1> dense;
    if (b.row_stride != 1) {
        dense = array<T, 1>::empty(b.rows);
        for (extent k = 0; k < b.rows; ++k) dense.unchecked(k) = b(k, 0);
        vector = dense.data();
    }
    constexpr extent smallest_share = smallest_product_share / 8;  // Each multiplication also waits for memory.
    share_out(a.rows, 1 + smallest_share / a.columns, [&](extent row, extent last) {
        if (a.column_stride != 1) return combine_columns(a, row, last, vector, result);
        for (; row + 4 <= last; row += 4) dot_rows<4, 2>(a, row, vector, result);
        for (; row < last; ++row) dot_rows<1, 4>(a, row, vector, result);
    });
}

template void matrix_vector_product(const matrix_view<float>&, const matrix_view<float>&, const product_target<float>&);
template void matrix_vector_product(const matrix_view<double>&, const matrix_view<double>&,
                                    const product_target<double>&);

}  // namespace dy::nd
