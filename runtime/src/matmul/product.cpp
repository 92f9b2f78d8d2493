// Large products. A block of `b` is packed into panels two registers wide, and stays in the second-level cache. A few
// rows of `a`, which stay in the first, are multiplied by each panel in turn, with all of their sums in registers.
#include "product.hpp"

#include <algorithm>
#include <array>

#include "dy/parallel.hpp"
#include "packet.hpp"

namespace dy::nd {

namespace {

// Twelve sums, two registers of `b` and one of `a` fit the sixteen registers of AVX2.
constexpr int strip_height = 6;
constexpr extent block_width = 128;
template <class T>
constexpr extent block_depth = 2048 / sizeof(T);
template <class T>
constexpr extent panel_width = 2 * packet<T>::size;

template <class T>
matrix_view<T> part_of(const matrix_view<T>& whole, extent row, extent column, extent rows, extent columns) {
    return {whole.data + row * whole.row_stride + column * whole.column_stride, std::min(rows, whole.rows - row),
            std::min(columns, whole.columns - column), whole.row_stride, whole.column_stride};
}

template <class T>
product_target<T> part_of(const product_target<T>& whole, extent row, extent column) {
    return {whole.at(row, column), whole.row_stride, whole.column_stride, whole.accumulates};
}

// `Height` dense rows of `a` times the first `width` columns of a panel, which take `Packets` registers.
template <class T, int Height, int Packets>
DY_WIDE_VECTORS void multiply_strip(const matrix_view<T>& a, const T* panel, extent width,
                                    const product_target<T>& result) {
    constexpr int size = packet<T>::size;
    packet<T> sums[Height][Packets];
    const T* rows[Height];
    for (int i = 0; i < Height; ++i) {
        rows[i] = a.data + i * a.row_stride;
        __builtin_prefetch(result.at(i, width - 1));
        for (int j = 0; j < Packets; ++j) sums[i][j].fill(0);
    }
    const extent depth = a.columns;
#pragma GCC unroll 4
    for (extent k = 0; k < depth; ++k, panel += panel_width<T>) {
        packet<T> right[Packets];
        for (int j = 0; j < Packets; ++j) right[j].load(panel + j * size);
#pragma GCC unroll 6
        for (int i = 0; i < Height; ++i) {
            packet<T> left;
            left.fill(rows[i][k]);
            for (int j = 0; j < Packets; ++j) sums[i][j].add_product(left, right[j]);
        }
    }

    const product_target<T> out = result;
    const bool is_whole = width == Packets * size && out.column_stride == 1;
    T spilled[Height][Packets * size];
#pragma GCC unroll 6
    for (int i = 0; i < Height; ++i) {
        for (int j = 0; j < Packets; ++j) {
            T* const target = is_whole ? out.at(i, 0) + j * size : &spilled[i][j * size];
            packet<T> total = sums[i][j];
            if (is_whole && out.accumulates) {
                total.load(target);
                total.values += sums[i][j].values;
            }
            total.store(target);
        }
    }
    for (extent column = 0; !is_whole && column < width; ++column) {
        for (int i = 0; i < Height; ++i) {
            *out.at(i, column) = out.accumulates ? *out.at(i, column) + spilled[i][column] : spilled[i][column];
        }
    }
}

template <class T, int Packets>
constexpr std::array strip_kernels{multiply_strip<T, 1, Packets>, multiply_strip<T, 2, Packets>,
                                   multiply_strip<T, 3, Packets>, multiply_strip<T, 4, Packets>,
                                   multiply_strip<T, 5, Packets>, multiply_strip<T, 6, Packets>};

// Each panel's rows follow one another. The last panel repeats its last column, which can signal no event of its own.
template <class T>
DY_WIDE_VECTORS void pack_panels(const matrix_view<T> block, T* panels) {
    constexpr extent width = panel_width<T>;
    const extent copied = block.column_stride == 1 ? block.columns - block.columns % width : 0;
    for (extent k = 0; k < block.rows; ++k) {
        for (extent column = 0; column < copied; column += width) {
            std::memcpy(panels + column * block.rows + k * width, block.data + k * block.row_stride + column,
                        width * sizeof(T));
        }
    }
    for (extent column = copied; column < block.columns; column += width) {
        extent offsets[width];
        for (extent j = 0; j < width; ++j) offsets[j] = std::min(column + j, block.columns - 1) * block.column_stride;
        T* panel = panels + column * block.rows;
        for (extent k = 0; k < block.rows; ++k, panel += width) {
            for (extent j = 0; j < width; ++j) panel[j] = block.data[k * block.row_stride + offsets[j]];
            asm("");  // Vectorising over k would need a transpose in registers, which compilers do badly.
        }
    }
}

template <class T>
matrix_view<T> with_dense_rows(const matrix_view<T>& strip, T* room) {
    if (strip.column_stride == 1) return strip;
    for (extent k = 0; k < strip.columns; ++k) {
        for (extent i = 0; i < strip.rows; ++i) room[i * strip.columns + k] = strip(i, k);
    }
    return {room, strip.rows, strip.columns, strip.columns, 1};
}

template <class T>
void multiply_blocks(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result) {
    const auto panels =
        array<T, 1>::empty(std::min(b.rows, block_depth<T>) * std::min(b.columns + panel_width<T>, block_width));
    T room[strip_height * block_depth<T>];
    for (extent k = 0; k < b.rows; k += block_depth<T>) {
        for (extent column = 0; column < b.columns; column += block_width) {
            const matrix_view<T> block = part_of(b, k, column, block_depth<T>, block_width);
            pack_panels(block, panels.data());
            for (extent row = 0; row < a.rows; row += strip_height) {
                const matrix_view<T> strip = with_dense_rows(part_of(a, row, k, strip_height, block.rows), room);
                for (extent done = 0; done < block.columns; done += panel_width<T>) {
                    const extent width = std::min(panel_width<T>, block.columns - done);
                    product_target<T> target = part_of(result, row, column + done);
                    target.accumulates |= k > 0;
                    const auto& kernels = width > packet<T>::size ? strip_kernels<T, 2> : strip_kernels<T, 1>;
                    kernels.data()[strip.rows - 1](strip, panels.data() + done * block.rows, width, target);
                }
            }
        }
    }
}

// For a processor without the vector instructions, and for an inner size of zero.
template <class T>
void multiply_plainly(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result) {
    for (extent row = 0; row < a.rows; ++row) {
        for (extent column = 0; column < b.columns && !result.accumulates; ++column) *result.at(row, column) = 0;
        for (extent k = 0; k < a.columns; ++k) {
            const T factor = a(row, k);
            for (extent column = 0; column < b.columns; ++column) *result.at(row, column) += factor * b(k, column);
        }
    }
}

// Threads take whole panels of `b` if there are enough, so that none is packed twice, and otherwise rows of `a`.
template <class T>
void share_blocks(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result) {
    const bool by_columns = 2 * b.columns >= a.rows;
    const extent unit = by_columns ? panel_width<T> : strip_height;
    const extent units = ((by_columns ? b.columns : a.rows) + unit - 1) / unit;
    const extent work = unit * a.columns * (by_columns ? a.rows : b.columns);
    share_out(units, 1 + smallest_product_share / work, [&](extent first, extent last) {
        const extent start = first * unit;
        const extent count = (last - first) * unit;
        if (by_columns) return multiply_blocks(a, part_of(b, 0, start, b.rows, count), part_of(result, 0, start));
        multiply_blocks(part_of(a, start, 0, count, a.columns), b, part_of(result, start, 0));
    });
}

template <class T>
bool has_dense_axis(const matrix_view<T>& matrix) {
    return matrix.column_stride == 1 || matrix.row_stride == 1;
}

}  // namespace

template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, const product_target<T>& result) {
    if (a.rows == 0 || b.columns == 0 || a.columns == 0 || !has_wide_vectors()) return multiply_plainly(a, b, result);
    if (b.columns == 1 && has_dense_axis(a)) return matrix_vector_product(a, b, result);
    if (a.rows == 1 && has_dense_axis(b)) {
        return matrix_vector_product(b.transposed(), a.transposed(), result.transposed());
    }
    // In `x @ w.T` for a few rows `x`, it is cheaper to pack those and to read `w` where it is.
    if (b.row_stride == 1 && b.column_stride != 1 && a.rows < b.columns && a.rows < a.columns) {
        return share_blocks(b.transposed(), a.transposed(), result.transposed());
    }
    share_blocks(a, b, result);
}

template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    constexpr extent smallest_external_size = 16;
    const bool is_external = external_product<T> && std::min({a.rows, a.columns, b.columns}) >= smallest_external_size;
    if (is_external && external_product<T>(a, b, result)) return;
    large_product(a, b, product_target<T>{result, b.columns, 1, false});
}

template void large_product(const matrix_view<float>&, const matrix_view<float>&, const product_target<float>&);
template void large_product(const matrix_view<double>&, const matrix_view<double>&, const product_target<double>&);
template void large_product(const matrix_view<float>&, const matrix_view<float>&, float*);
template void large_product(const matrix_view<double>&, const matrix_view<double>&, double*);

}  // namespace dy::nd
