// The choice of a kernel for one product, and the kernels for those that are small, or not of real numbers.
#include <algorithm>
#include <array>
#include <utility>

#include "dy/array/complex.hpp"
#include "dy/array/fixed.hpp"
#include "product.hpp"

namespace dy::nd {

namespace {

// In multiplications. Below it, setting up the large kernels costs more than it saves.
constexpr extent smallest_large_product = 1000;
constexpr extent shortest_large_dot = 32;
constexpr int largest_fixed_size = 6;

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
void multiply_by_rows(const matrix_view<T> a, const matrix_view<T> b, T* result) {
    for (extent row = 0; row < a.rows; ++row, result += b.columns) {
        extent column = 0;
        for (; column + 4 <= b.columns; column += 4) row_part<4>(a, b, row, column, result);
        for (; column + 2 <= b.columns; column += 2) row_part<2>(a, b, row, column, result);
        if (column < b.columns) row_part<1>(a, b, row, column, result);
    }
}

template <class T, int Depth, int Width>
void multiply_by_fixed(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    multiply_rows<Depth, Width>(a, b, a.rows, result);
}

template <class T, int... Index>
constexpr auto fixed_kernels_for(std::integer_sequence<int, Index...>) {
    return std::array{multiply_by_fixed<T, Index / largest_fixed_size + 1, Index % largest_fixed_size + 1>...};
}

template <class T>
constexpr auto fixed_kernels =
    fixed_kernels_for<T>(std::make_integer_sequence<int, largest_fixed_size * largest_fixed_size>());

// As four real products, on views of the parts.
template <class T>
void large_complex_product(const matrix_view<std::complex<T>>& a, const matrix_view<std::complex<T>>& b,
                           std::complex<T>* result) {
    const auto part = [](const matrix_view<std::complex<T>>& whole, int which) {
        return matrix_view<T>{reinterpret_cast<const T*>(whole.data) + which, whole.rows, whole.columns,
                              2 * whole.row_stride, 2 * whole.column_stride};
    };
    const auto target = [&](int which, bool accumulates) {
        return product_target<T>{reinterpret_cast<T*>(result) + which, 2 * b.columns, 2, accumulates};
    };
    large_product(part(a, 1), part(b, 1), target(0, false));
    std::for_each(result, result + a.rows * b.columns, [](std::complex<T>& item) { item = -item.real(); });
    large_product(part(a, 0), part(b, 0), target(0, true));
    large_product(part(a, 0), part(b, 1), target(1, false));
    large_product(part(a, 1), part(b, 0), target(1, true));
}

}  // namespace

template <class T>
void multiply(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    if constexpr (std::floating_point<T>) {
        if (b.rows <= largest_fixed_size && b.columns <= largest_fixed_size) {
            return fixed_kernels<T>.data()[(b.rows - 1) * largest_fixed_size + b.columns - 1](a, b, result);
        }
        const bool is_dot = a.column_stride == 1 && b.row_stride == 1 && b.columns == 1;
        if (a.rows * a.columns * b.columns >= smallest_large_product || (is_dot && b.rows >= shortest_large_dot)) {
            const bool is_strided_dot = a.rows == 1 && b.columns == 1 && a.column_stride != 1 && b.row_stride != 1;
            if (!is_strided_dot) return large_product(a, b, result);
        }
    } else if constexpr (!np::real<T>) {
        if (std::min({a.rows, a.columns, b.columns}) >= 16) return large_complex_product(a, b, result);
    }
    multiply_by_rows(a, b, result);
}

#define DY_INSTANTIATE(T) template void multiply(const matrix_view<T>&, const matrix_view<T>&, T*);
DY_INSTANTIATE(bool)
DY_INSTANTIATE(std::int8_t)
DY_INSTANTIATE(std::int16_t)
DY_INSTANTIATE(std::int32_t)
DY_INSTANTIATE(std::int64_t)
DY_INSTANTIATE(std::uint8_t)
DY_INSTANTIATE(std::uint16_t)
DY_INSTANTIATE(std::uint32_t)
DY_INSTANTIATE(std::uint64_t)
DY_INSTANTIATE(float)
DY_INSTANTIATE(double)
DY_INSTANTIATE(std::complex<float>)
DY_INSTANTIATE(std::complex<double>)
#undef DY_INSTANTIATE

}  // namespace dy::nd
