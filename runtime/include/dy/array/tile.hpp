// The two loops that each kernel instantiates. Both cover a rectangular tile: a vectorised one for rows that are dense,
// and a plain one for any strides.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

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

namespace dy {

// The kernel that returns its argument. Its loops are already in the runtime.
inline constexpr struct identity_t { } identity; }  // namespace dy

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
    // g++ vectorises neither a choice by a loaded bool nor a copy of a whole complex number.
    T dense(extent column) const noexcept {
        if constexpr (std::is_same_v<T, bool>) {
            return data[column] != 0;
        } else if constexpr (dy::detail::complex_value<T>) {
            const auto* parts = reinterpret_cast<const typename T::value_type*>(data);
            return {parts[2 * column], parts[2 * column + 1]};
        } else {
            return reinterpret_cast<T*>(data)[column];
        }
    }
    void set_dense(extent column, T value) const noexcept {
        if constexpr (dy::detail::complex_value<T>) {
            auto* parts = reinterpret_cast<typename T::value_type*>(data);
            parts[2 * column] = value.real();
            parts[2 * column + 1] = value.imag();
        } else {
            reinterpret_cast<T*>(data)[column] = value;
        }
    }
    T& strided(extent column) const noexcept { return *reinterpret_cast<T*>(data + column * column_step); }
    void next_row() noexcept { data += row_step; }
};

template <class T, int Rank>
struct cursor<array<T, Rank>> : std::conditional_t<Rank == 0, cursor<T>, row_cursor<T>> {
    static operand describe(const array<T, Rank>& input) noexcept { return input.as_operand(); }

    explicit cursor(const lane& start) noexcept : std::conditional_t<Rank == 0, cursor<T>, row_cursor<T>>{start} {}
};

// Applies a kernel to a tile. The first lane is the destination, and one follows for each input.
using tile_function = void (*)(const void* kernel, const lane* lanes, extent rows, extent columns);

// A kernel with its type erased. All are null for dy::identity.
struct kernel_loops {
    const void* kernel;
    tile_function dense;
    tile_function strided;
};

template <class Out, class Kernel, class Indices, class... Inputs>
struct tile_loops;

template <class Out, class Kernel, std::size_t... I, class... Inputs>
struct tile_loops<Out, Kernel, std::index_sequence<I...>, Inputs...> {
    DY_WIDE_VECTORS [[gnu::flatten]] static void dense(const void* code, const lane* at, extent rows, extent columns) {
        run_dense(*static_cast<const Kernel*>(code), rows, columns, {at[0]}, cursor<Inputs>(at[I + 1])...);
    }

    static void strided(const void* code, const lane* at, extent rows, extent columns) {
        run_strided(*static_cast<const Kernel*>(code), rows, columns, {at[0]}, cursor<Inputs>(at[I + 1])...);
    }

private:
    [[gnu::always_inline]] static void run_dense(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out,
                                                 cursor<Inputs>... in) {
        for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
            DY_INDEPENDENT_TURNS
            for (extent column = 0; column < columns; ++column) out.set_dense(column, kernel(in.dense(column)...));
        }
    }

    [[gnu::always_inline]] static void run_strided(const Kernel kernel, extent rows, extent columns,
                                                   row_cursor<Out> out, cursor<Inputs>... in) {
        for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
            for (extent column = 0; column < columns; ++column) {
                out.strided(column) = kernel(in.strided(column)...);
                asm("");  // Keeps this loop scalar: quick to compile, and rounding as the scalar math functions do.
            }
        }
    }
};

template <class Out, class... Inputs, class Kernel>
kernel_loops loops_of(const Kernel& kernel) noexcept {
    if constexpr (std::is_same_v<Kernel, identity_t>) {
        return {};
    } else {
        using loops = tile_loops<Out, Kernel, std::index_sequence_for<Inputs...>, Inputs...>;
        return {&kernel, loops::dense, loops::strided};
    }
}

}  // namespace dy::nd
