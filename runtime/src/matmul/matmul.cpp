// NumPy's rules for `@`, and the products that are too small or not real enough for Eigen's kernels.
#include "dy/matmul.hpp"

#include <algorithm>

#include "../array/dispatch.hpp"
#include "../array/internal.hpp"
#include "product.hpp"

namespace dy::nd {

namespace {

// In multiplications. Below it, packing the operands costs more than it saves.
constexpr extent smallest_large_product = 1000;

// `Width` neighbouring elements of one row of the result, whose sums stay in registers.
template <int Width, class T>
void row_part(const matrix_view<T>& a, const matrix_view<T>& b, extent row, extent column, T* result) {
    T sums[static_cast<std::size_t>(Width)] = {};
    for (extent k = 0; k < a.columns; ++k) {
        const T factor = a(row, k);
        for (int i = 0; i < Width; ++i) sums[i] = np::add(sums[i], np::multiply(factor, b(k, column + i)));
        asm("");  // Vectorising over k would only add set-up to a short loop.
    }
    std::copy_n(sums, Width, result + column);
}

template <class T>
void product(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    if constexpr (std::floating_point<T>) {
        if (a.rows * a.columns * b.columns >= smallest_large_product) return large_product(a, b, result);
    }
    for (extent row = 0; row < a.rows; ++row, result += b.columns) {
        extent column = 0;
        for (; column + 4 <= b.columns; column += 4) row_part<4>(a, b, row, column, result);
        for (; column + 2 <= b.columns; column += 2) row_part<2>(a, b, row, column, result);
        if (column < b.columns) row_part<1>(a, b, row, column, result);
    }
}

// The last two axes. A vector is one row.
template <class T>
matrix_view<T> matrix_of(const operand& array, extent offset) {
    const T* data = static_cast<const T*>(array.data) + offset;
    const int last = array.rank - 1;
    if (last == 0) return {data, 1, array.shape[0], 0, array.strides[0]};
    return {data, array.shape[last - 1], array.shape[last], array.strides[last - 1], array.strides[last]};
}

// Multiplies the matrices at the given offsets, in elements.
using product_function = void (*)(const operand& a, extent a_offset, const operand& b, extent b_offset, char* result);

product_function product_for(dtype type) {
    return with_element_type(type, []<class T>(T) -> product_function {
        return [](const operand& a, extent a_offset, const operand& b, extent b_offset, char* result) {
            const matrix_view<T> right = matrix_of<T>(b, b_offset);
            product(matrix_of<T>(a, a_offset), b.rank == 1 ? right.transposed() : right, reinterpret_cast<T*>(result));
        };
    });
}

operand stack_axes(operand array) {
    array.rank = std::max(array.rank - 2, 0);
    return array;
}

[[noreturn]] void raise_mismatch(const operand& a, const operand& b) {
    throw ValueError("matmul: shapes " + shape_text(shape_of(a)) + " and " + shape_text(shape_of(b)) + " not aligned");
}

}  // namespace

any_array matmul(const operand& a, const operand& b) {
    if (a.shape[a.rank - 1] != b.shape[std::max(b.rank - 2, 0)]) raise_mismatch(a, b);
    dims shape = shape_of(stack_axes(a));
    if (b.rank > 2 && !merge_shapes(shape, shape_of(stack_axes(b)))) raise_mismatch(a, b);
    const int stack_rank = shape.size();
    if (a.rank > 1) shape.push_back(a.shape[a.rank - 2]);
    if (b.rank > 1) shape.push_back(b.shape[b.rank - 1]);

    any_array result = empty(a.type, shape);
    const product_function multiply = product_for(a.type);
    const event_watch watch;
    if (stack_rank == 0) {
        multiply(a, 0, b, 0, result.data);
    } else {
        const dims a_strides = broadcast_strides(stack_axes(a), stack_rank);
        const dims b_strides = broadcast_strides(stack_axes(b), stack_rank);
        for_each_index({shape.begin(), stack_rank}, [&](const dims& index) {
            multiply(a, offset_of(index, a_strides), b, offset_of(index, b_strides),
                     result.at_offset(offset_of(index, result.strides)));
        });
    }
    watch.finish();
    return result;
}

}  // namespace dy::nd
