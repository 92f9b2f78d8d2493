// Matrix products.
#pragma once

#include "dy/array.hpp"

namespace dy {

namespace nd {

// `a @ b`, for operands of one element type: vectors, matrices, or stacks of them that broadcast.
any_array matmul(const operand& a, const operand& b);

// np.einsum, for operands of one element type.
any_array einsum(const str& specification, std::initializer_list<any_array> operands);

template <class T>
struct matrix_view {
    const T* data;
    extent rows, columns;
    extent row_stride, column_stride;

    T operator()(extent row, extent column) const { return data[row * row_stride + column * column_stride]; }
    matrix_view transposed() const { return {data, columns, rows, column_stride, row_stride}; }
};

// A vector is one row.
template <class T, int Rank>
matrix_view<T> matrix_of(const array<T, Rank>& a) {
    if constexpr (Rank == 1) return {a.data(), 1, a.shape(0), 0, a.stride(0)};
    if constexpr (Rank == 2) return {a.data(), a.shape(0), a.shape(1), a.stride(0), a.stride(1)};
}

// Stores `a @ b` in C order. The sizes must agree, and none may be zero.
template <class T>
void multiply(const matrix_view<T>& a, const matrix_view<T>& b, T* result);

// Stores `a @ b` in C order, unless it returns false.
template <class T>
using product_hook = bool (*)(const matrix_view<T>& a, const matrix_view<T>& b, T* result);

// Set by dy/blas.hpp.
template <class T>
inline constinit product_hook<T> external_product = nullptr;

}  // namespace nd

template <class T, int Left, int Right>
DY_SHARED auto matmul(const array<T, Left>& a, const array<T, Right>& b) {
    constexpr int larger = Left > Right ? Left : Right;
    constexpr int rank = larger == 1 ? 0 : Left == 1 || Right == 1 ? larger - 1 : larger;
    if constexpr (larger <= 2) {
        // Products of modest size skip the rules for stacks, which would take longer than a small one does.
        const nd::matrix_view<T> left = nd::matrix_of(a);
        const nd::matrix_view<T> right = Right == 1 ? nd::matrix_of(b).transposed() : nd::matrix_of(b);
        const auto is_modest = [](nd::extent size) { return size > 0 && size <= 1024; };
        if (left.columns == right.rows && right.rows > 0 && is_modest(left.rows) && is_modest(right.columns) &&
            nd::raising_events() == 0) {
            if constexpr (rank == 0) {
                T result;
                nd::multiply(left, right, &result);
                return result;
            } else {
                const nd::extent shape[] = {left.rows, right.columns};
                auto result = array<T, rank>::uninitialised(shape + (Left == 1));
                nd::multiply(left, right, result.data());
                return result;
            }
        }
    }
    if constexpr (rank == 0) {
        return *reinterpret_cast<const T*>(nd::matmul(a.as_operand(), b.as_operand()).data);
    } else {
        return array<T, rank>(nd::matmul(a.as_operand(), b.as_operand()));
    }
}

}  // namespace dy
