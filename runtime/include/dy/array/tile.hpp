// The two loops that each kernel instantiates. Both cover a rectangular tile: a vectorised one for rows that are dense,
// and a plain one for any strides.
#pragma once

#include <type_traits>

#include "dy/array/array.hpp"

// The dense loop is built for AVX2 even in a portable program, and is used only where the processor has it.
#if defined(__x86_64__) && !(defined(__AVX2__) && defined(__FMA__))
#define DY_WIDE_VECTORS [[gnu::target("avx2,fma")]]
#else
#define DY_WIDE_VECTORS
#endif

// An input is either the destination itself, element for element, or apart from it.
#if defined(__clang__)
#define DY_INDEPENDENT_TURNS
#else
#define DY_INDEPENDENT_TURNS _Pragma("GCC ivdep")
#endif

namespace dy::nd {

// Whether this processor can run a function marked DY_WIDE_VECTORS.
inline bool has_wide_vectors() noexcept {
#if defined(__x86_64__) && !(defined(__AVX2__) && defined(__FMA__))
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return true;
#endif
}

// Where one operand's elements are in a tile. The steps count bytes.
struct lane {
    char* data;
    extent row_step;
    extent column_step;
};

// A position in a tile, for a scalar input.
template <class T>
struct cursor {
    static operand describe(const T& input) noexcept { return {&input, nullptr, nullptr, 0, dtype_of<T>()}; }

    explicit cursor(const lane& start) noexcept : value(*reinterpret_cast<const T*>(start.data)) {}
    T dense(extent) const noexcept { return value; }
    T strided(extent) const noexcept { return value; }
    void next_row() noexcept {}

    T value;
};

template <class T>
struct row_cursor : lane {
    T dense(extent column) const noexcept {
        // g++ does not vectorise a loop that chooses by a loaded bool, but does by a compared byte.
        if constexpr (std::is_same_v<T, bool>) return data[column] != 0;
        return reinterpret_cast<T*>(data)[column];
    }
    T& strided(extent column) const noexcept { return *reinterpret_cast<T*>(data + column * column_step); }
    void next_row() noexcept { data += row_step; }
};

template <class T, int Rank>
struct cursor<array<T, Rank>> : std::conditional_t<Rank == 0, cursor<T>, row_cursor<T>> {
    static operand describe(const array<T, Rank>& input) noexcept { return input.as_operand(); }

    explicit cursor(const lane& start) noexcept : std::conditional_t<Rank == 0, cursor<T>, row_cursor<T>>{start} {}
};

template <class Out, class Kernel, class... Cursors>
DY_WIDE_VECTORS [[gnu::flatten]] void dense_tile(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out,
                                                 Cursors... in) {
    for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
        DY_INDEPENDENT_TURNS
        for (extent column = 0; column < columns; ++column)
            reinterpret_cast<Out*>(out.data)[column] = kernel(in.dense(column)...);
    }
}

template <class Out, class Kernel, class... Cursors>
[[gnu::always_inline]] inline void strided_tile(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out,
                                                Cursors... in) {
    for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
        for (extent column = 0; column < columns; ++column) {
            out.strided(column) = kernel(in.strided(column)...);
            asm("");  // Keeps this loop scalar: quick to compile, and rounding as the scalar math functions do.
        }
    }
}

}  // namespace dy::nd
