// The loops that each kernel instantiates. All cover a rectangular tile: a vectorised one for rows that are dense, a
// plain one for any strides, and, if an input is marked as a column, a vectorised one that reads it once for each row.
#pragma once

#include <cstddef>
#include <cstdint>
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
struct identity_t {};
inline constexpr identity_t identity;

// Marks a kernel with several calls of vector math. Its loop makes each call for several vectors before the next, so
// that the processor need not wait for one result.
template <class Kernel>
struct interleaved : Kernel {
    explicit interleaved(const Kernel& kernel) noexcept : Kernel(kernel) {}
};

// Marks an input whose last axis has length one.
template <class Array>
struct as_column {
    explicit as_column(const Array& array) noexcept : elements(array) {}
    const Array& elements;
};

}  // namespace dy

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

template <class Array>
struct cursor<as_column<Array>> : cursor<Array> {
    static operand describe(const as_column<Array>& input) noexcept { return cursor<Array>::describe(input.elements); }

    using cursor<Array>::cursor;
};

// A position in a tile along whose rows a column does not move.
template <class Input>
struct broadcast_cursor : cursor<Input> {
    static constexpr bool is_column = false;

    using cursor<Input>::cursor;
    cursor<Input> row() const noexcept { return *this; }
};

template <class Array>
struct broadcast_cursor<as_column<Array>> : cursor<Array> {
    static constexpr bool is_column = true;

    using cursor<Array>::cursor;
    auto row() const noexcept { return cursor<typename Array::value_type>(*this); }
};

// Applies a kernel to a tile. The first lane is the destination, and one follows for each input.
using tile_function = void (*)(const void* kernel, const lane* lanes, extent rows, extent columns);

// A kernel with its type erased. All are null for dy::identity.
struct kernel_loops {
    const void* kernel;
    tile_function dense;
    tile_function strided;
    // As `dense`, where the lanes of `column_lanes`, a set of bits, have a column step of zero. Null if there are none.
    tile_function broadcast;
    unsigned column_lanes;
};

template <class Kernel>
inline constexpr bool is_interleaved = false;
template <class Kernel>
inline constexpr bool is_interleaved<interleaved<Kernel>> = true;

template <class Out, class Kernel, class Indices, class... Inputs>
struct tile_loops;

template <class Out, class Kernel, std::size_t... I, class... Inputs>
struct tile_loops<Out, Kernel, std::index_sequence<I...>, Inputs...> {
    static constexpr unsigned column_lanes = (0U | ... | (unsigned{broadcast_cursor<Inputs>::is_column} << (I + 1)));

    DY_WIDE_VECTORS [[gnu::flatten]] static void dense(const void* code, const lane* at, extent rows, extent columns) {
        run_dense(*static_cast<const Kernel*>(code), rows, columns, {at[0]}, cursor<Inputs>(at[I + 1])...);
    }

    DY_WIDE_VECTORS [[gnu::flatten]] static void broadcast(const void* code, const lane* at, extent rows,
                                                           extent columns) {
        run_broadcast(*static_cast<const Kernel*>(code), rows, columns, {at[0]},
                      broadcast_cursor<Inputs>(at[I + 1])...);
    }

    static void strided(const void* code, const lane* at, extent rows, extent columns) {
        run_strided(*static_cast<const Kernel*>(code), rows, columns, {at[0]}, cursor<Inputs>(at[I + 1])...);
    }

private:
    template <class... Cursors>
    [[gnu::always_inline]] static void run_row(const Kernel& kernel, extent columns, const row_cursor<Out> out,
                                               const Cursors... in) {
        // g++ takes as many turns at once as a vector holds of the loop's narrowest type, which this sum is to be.
        [[maybe_unused]] std::conditional_t<sizeof(Out) < 8, std::uint8_t, std::uint16_t> narrow = 0;
        DY_INDEPENDENT_TURNS
        for (extent i = 0; i < columns; ++i) {
            out.set_dense(i, kernel(in.dense(i)...));
            if constexpr (is_interleaved<Kernel>) narrow ^= static_cast<decltype(narrow)>(i);
        }
        if constexpr (is_interleaved<Kernel>) asm volatile("" : : "r"(narrow));
    }

    [[gnu::always_inline]] static void run_dense(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out,
                                                 cursor<Inputs>... in) {
        for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) run_row(kernel, columns, out, in...);
    }

    [[gnu::always_inline]] static void run_broadcast(const Kernel kernel, extent rows, extent columns,
                                                     row_cursor<Out> out, broadcast_cursor<Inputs>... in) {
        for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) run_row(kernel, columns, out, in.row()...);
    }

    [[gnu::always_inline]] static void run_strided(const Kernel kernel, extent rows, extent columns,
                                                   row_cursor<Out> out, cursor<Inputs>... in) {
        for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
            for (extent i = 0; i < columns; ++i) {
                out.strided(i) = kernel(in.strided(i)...);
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
        kernel_loops result{&kernel, loops::dense, loops::strided, nullptr, loops::column_lanes};
        if constexpr (loops::column_lanes != 0) result.broadcast = loops::broadcast;
        return result;
    }
}

}  // namespace dy::nd
