// Including this header anywhere in a program hands large products of float32 and float64 matrices to the BLAS that the
// program is linked with. The runtime itself is the same either way. `--blas` includes it.
#pragma once

#include <climits>
#include <cstddef>
#include <optional>

#include "dy/matmul.hpp"

namespace dy::nd::blas {

// The Fortran interface, which every BLAS has. The last two parameters are the lengths of the first two.
template <class T>
using gemm = void(const char* transpose_a, const char* transpose_b, const int* m, const int* n, const int* k,
                  const T* alpha, const T* a, const int* a_stride, const T* b, const int* b_stride, const T* beta, T* c,
                  const int* c_stride, std::size_t, std::size_t);

extern "C" gemm<float> sgemm_;
extern "C" gemm<double> dgemm_;

// How to describe the transpose of a matrix to BLAS.
struct layout {
    char transpose;
    int stride;
};

template <class T>
std::optional<layout> layout_of(const matrix_view<T>& matrix) {
    const bool has_dense_rows = matrix.column_stride == 1;
    const matrix_view<T> stored = has_dense_rows ? matrix : matrix.transposed();
    if (stored.column_stride != 1 || stored.row_stride < stored.columns) return std::nullopt;
    if (stored.row_stride > INT_MAX || stored.rows > INT_MAX) return std::nullopt;
    return layout{has_dense_rows ? 'N' : 'T', static_cast<int>(stored.row_stride)};
}

// BLAS works in Fortran order, so it is asked for the transpose, `b.T @ a.T`.
template <class T, gemm<T>* Multiply>
bool product(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    const std::optional<layout> first = layout_of(b);
    const std::optional<layout> second = layout_of(a);
    if (!first || !second) return false;
    const auto m = static_cast<int>(b.columns);
    const auto n = static_cast<int>(a.rows);
    const auto k = static_cast<int>(a.columns);
    const T one = 1;
    const T zero = 0;
    Multiply(&first->transpose, &second->transpose, &m, &n, &k, &one, b.data, &first->stride, a.data, &second->stride,
             &zero, result, &m, 1, 1);
    return true;
}

inline const bool is_in_use = [] {
    external_product<float> = product<float, sgemm_>;
    external_product<double> = product<double, dgemm_>;
    return true;
}();

}  // namespace dy::nd::blas
