// NumPy's rules for `@`.
#include "dy/matmul.hpp"

#include <algorithm>

#include "../array/dispatch.hpp"
#include "../array/internal.hpp"
#include "dy/parallel.hpp"
#include "product.hpp"

namespace dy::nd {

namespace {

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
            multiply(matrix_of<T>(a, a_offset), b.rank == 1 ? right.transposed() : right, reinterpret_cast<T*>(result));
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

    const extent depth = a.shape[a.rank - 1];
    if (depth == 0 || shape.product() == 0) return zeros(a.type, shape);

    any_array result = empty(a.type, shape);
    const product_function multiply_at = product_for(a.type);
    const dims a_strides = broadcast_strides(stack_axes(a), stack_rank);
    const dims b_strides = broadcast_strides(stack_axes(b), stack_rank);
    const extent count = dims(shape.begin(), stack_rank).product();
    const extent matrix_size = result.size() / count;
    const event_watch watch;
    // A short stack leaves the threads to each of its products.
    share_out(count, std::max<extent>(4, smallest_product_share / (matrix_size * depth)),
              [&](extent first, extent last) {
                  dims index = dims::filled(stack_rank, 0);
                  for (extent axis = stack_rank - 1, rest = first; axis >= 0; rest /= shape[axis--])
                      index[axis] = rest % shape[axis];
                  for (extent i = first; i < last; ++i, advance_index(index, shape)) {
                      multiply_at(a, offset_of(index, a_strides), b, offset_of(index, b_strides),
                                  result.at_offset(i * matrix_size));
                  }
              });
    watch.finish();
    return result;
}

}  // namespace dy::nd
