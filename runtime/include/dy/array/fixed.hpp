// Products and maps of small arrays whose sizes the translator knows. What one passes to the next stays on the stack:
//
//     f @ p @ f.T + q        dy::stack_matmul<6, 6, 6>(dy::stack_matmul<6, 6, 6>(f, p), f.transposed()) + q
//
// Nothing here checks a size.
#pragma once

#include <cstddef>
#include <type_traits>

#include "dy/array/operators.hpp"
#include "dy/matmul.hpp"

namespace dy {

// The elements of a vector or matrix, in C order. A vector is one row.
template <class T, int Rank, int Rows, int Columns>
struct fixed_array {
    static constexpr int rows = Rows;
    static constexpr int columns = Columns;

    T items[std::size_t{Rows} * Columns];
};

namespace nd {

template <class T, int Rank, int Rows, int Columns>
struct operand_traits<fixed_array<T, Rank, Rows, Columns>> : operand_traits<array<T, Rank>> {
    using fixed = fixed_array<T, Rank, Rows, Columns>;
};

template <class Operand>
concept fixed_operand = requires {
    typename operand_traits<std::remove_cvref_t<Operand>>::fixed;
};

template <class T, int Rank, int Rows, int Columns>
matrix_view<T> matrix_of(const fixed_array<T, Rank, Rows, Columns>& a) {
    return {a.items, Rows, Columns, Columns, 1};
}

template <int Rank, int Rows, int Columns, class T>
array<T, Rank> uninitialised() {
    constexpr extent shape[] = {Rows, Columns};
    return array<T, Rank>::uninitialised(shape + 2 - Rank);
}

// With the size of `b` fixed, it is loaded once, whatever its strides, and each row of the result is straight code.
template <int Depth, int Width, class T>
[[gnu::always_inline]] inline void multiply_rows(const matrix_view<T> a, const matrix_view<T> b, extent rows,
                                                 T* __restrict result) {
    T right[std::size_t{Depth}][std::size_t{Width}];
    for (int k = 0; k < Depth; ++k) {
        for (int j = 0; j < Width; ++j) right[k][j] = b(k, j);
    }
    for (extent row = 0; row < rows; ++row, result += Width) {
        T sums[std::size_t{Width}] = {};
        for (int k = 0; k < Depth; ++k) {
            const T factor = a(row, k);
            for (int j = 0; j < Width; ++j) sums[j] += factor * right[k][j];
        }
        for (int j = 0; j < Width; ++j) result[j] = sums[j];
        asm("");  // Vectorises along the row, and not across rows.
    }
}

template <int Rows, int Depth, int Width, class A, class B>
DY_SHARED void multiply_fixed(const A& a, const B& b, element_of<A>* result) {
    multiply_rows<Depth, Width>(matrix_of(a), rank_of<B> == 1 ? matrix_of(b).transposed() : matrix_of(b), Rows, result);
}

template <class Input>
auto element_at(const Input& input, int row, int column) {
    if constexpr (std::is_arithmetic_v<Input>) {
        return input;
    } else {
        return matrix_of(input)(row, column);
    }
}

template <class First, class... Others>
auto first_fixed() {
    if constexpr (fixed_operand<First>) {
        return std::type_identity<std::remove_cvref_t<First>>();
    } else {
        return first_fixed<Others...>();
    }
}

}  // namespace nd

// `a @ b`, where `a` is Rows by Depth and `b` is Depth by Width. At most one is a vector, and has 1 for its other size.
template <int Rows, int Depth, int Width, class A, class B>
auto stack_matmul(const A& a, const B& b) {
    constexpr int rank = nd::rank_of<A> + nd::rank_of<B> - 2;
    fixed_array<nd::element_of<A>, rank, rank == 2 ? Rows : 1, rank == 2 ? Width : Rows * Width> result;
    nd::multiply_fixed<Rows, Depth, Width>(a, b, result.items);
    return result;
}

// The same as an ordinary array, or as a number if both are vectors.
template <int Rows, int Depth, int Width, class A, class B>
auto matmul(const A& a, const B& b) {
    using T = nd::element_of<A>;
    constexpr int rank = nd::rank_of<A> + nd::rank_of<B> - 2;
    if constexpr (rank == 0) {
        T result;
        nd::multiply_fixed<Rows, Depth, Width>(a, b, &result);
        return result;
    } else {
        auto result = nd::uninitialised < rank, Rows, rank == 2 ? Width : Rows * Width, T > ();
        nd::multiply_fixed<Rows, Depth, Width>(a, b, result.data());
        return result;
    }
}

// dy::map for real numbers and arrays of one shape, of which at least one is on the stack.
template <class Result, class Kernel, class... Inputs>
requires(... || nd::fixed_operand<Inputs>) Result map(const Kernel& kernel, Inputs&&... inputs) {
    using model = typename decltype(nd::first_fixed<Inputs...>())::type;
    Result result = nd::uninitialised<Result::rank, model::rows, model::columns, typename Result::value_type>();
    auto* __restrict next = result.data();
    for (int row = 0; row < model::rows; ++row) {
        for (int column = 0; column < model::columns; ++column) {
            *next++ = kernel(nd::element_at(inputs, row, column)...);
        }
        asm("");  // As in multiply_rows.
    }
    return result;
}

}  // namespace dy
