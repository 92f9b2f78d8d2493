// Loops over a few elements, where planning the loop would cost more than running it. Vectors and matrices that
// broadcast to one small tile are computed on the spot, with the ranks known to the compiler.
#pragma once

#include <cstdlib>
#include <type_traits>

#include "dy/array/tile.hpp"

namespace dy::nd {

// Below this many elements the vector loop gains little, and the scalar one rounds as NumPy's math functions do.
inline constexpr extent smallest_vector_array = 128;

// How many axes an operand of a loop has, if that is known and they fit one tile.
template <class T>
inline constexpr int tile_rank = std::is_arithmetic_v<T> || dy::detail::complex_value<T> ? 0 : -1;
template <class T, int Rank>
inline constexpr int tile_rank<array<T, Rank>> = Rank <= 2 ? Rank : -1;

template <class... Operands>
concept tile_operands = (... && (tile_rank<Operands> >= 0));

template <class T>
lane lane_of(const T& scalar) noexcept {
    return {reinterpret_cast<char*>(const_cast<T*>(&scalar)), 0, 0};
}

template <class T, int Rank>
lane lane_of(const array<T, Rank>& elements) noexcept {
    const auto step = [&](int axis) {
        return axis < 0 || elements.shape(axis) == 1 ? 0 : elements.stride(axis) * extent{sizeof(T)};
    };
    return {reinterpret_cast<char*>(elements.data()), step(Rank - 2), step(Rank - 1)};
}

// The shape that some operands broadcast to.
class small_tile {
public:
    template <class... Operands>
    [[gnu::always_inline]] explicit small_tile(const Operands&... operands) noexcept {
        (..., add(operands));
    }

    // False for all that the general loops must do: a mismatch, no elements or many, Fortran order, np.errstate.
    bool is_usable() const noexcept {
        return is_plain_ && (rows | columns) < smallest_vector_array && size() > 0 && size() < smallest_vector_array &&
               raising_events() == 0;
    }
    extent size() const noexcept { return rows * columns; }

    template <class T>
    lane dense_lane(T* elements) const noexcept {
        return {reinterpret_cast<char*>(elements), columns * extent{sizeof(T)}, sizeof(T)};
    }

    // Stores the kernel's results in C order.
    template <class Out, class Kernel, class... Inputs>
    [[gnu::always_inline]] void evaluate(Out* results, const Kernel& kernel, const Inputs&... inputs) const {
        strided_tile<Out>(kernel, rows, columns, {dense_lane(results)}, cursor<Inputs>(lane_of(inputs))...);
    }

    extent rows = 1;
    extent columns = 1;

private:
    template <class Operand>
    void add(const Operand& input) noexcept {
        constexpr int rank = tile_rank<Operand>;
        if constexpr (rank >= 1) widen(columns, input.shape(rank - 1));
        if constexpr (rank == 2) {
            widen(rows, input.shape(0));
            is_plain_ &=
                std::abs(input.stride(0)) >= std::abs(input.stride(1)) || input.shape(0) == 1 || input.shape(1) == 1;
        }
    }

    void widen(extent& size, extent other) noexcept {
        if (size == 1) size = other;
        is_plain_ &= other == size || other == 1;
    }

    bool is_plain_ = true;
};

// Room on the stack for the results of a small tile. Unlike a T[], it leaves complex numbers uninitialised.
template <class T>
struct tile_results {
    T* data() noexcept { return reinterpret_cast<T*>(bytes); }

    alignas(16) unsigned char bytes[smallest_vector_array * sizeof(T)];
};

}  // namespace dy::nd
