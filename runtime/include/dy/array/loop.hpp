// Elementwise loops. A whole expression arrives as one kernel and its inputs, which are arrays or scalars:
//
//     a * 2.0 + b        dy::map<dy::array<double, 2>>([](double x, double y) { return x * 2.0 + y; }, a, b)
//
// Each kernel instantiates only two loops over a rectangular tile: a vectorised one for rows that are dense, and a
// plain one for any strides. Broadcasting, loop order, overlap and reduction are compiled once, in src/array.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "dy/array/array.hpp"

// The dense loop is built for AVX2 even in a portable program, and is used only where the processor has it.
#if defined(__x86_64__) && !defined(__AVX2__)
#define DY_DENSE_LOOP [[gnu::target("avx2"), gnu::flatten]]
#else
#define DY_DENSE_LOOP [[gnu::flatten]]
#endif

// An input is either the destination itself, element for element, or apart from it.
#if defined(__clang__)
#define DY_INDEPENDENT_TURNS
#else
#define DY_INDEPENDENT_TURNS _Pragma("GCC ivdep")
#endif

namespace dy {

// The kernel that returns its argument. Its loops are already in the runtime.
inline constexpr struct identity_t {
} identity;

namespace nd {

// Where one operand's elements are in a tile. The steps count bytes.
struct lane {
    char* data;
    extent row_step;
    extent column_step;
};

// Applies a kernel to a tile. The first lane is the destination, and one follows for each input.
using tile_function = void (*)(const void* kernel, const lane* lanes, extent rows, extent columns);

// A kernel and its inputs, with their types erased. The functions are null for dy::identity.
struct expression {
    const void* kernel;
    tile_function dense;
    tile_function strided;
    const operand* inputs;
    lane* lanes;  // Room for input_count + 1.
    int input_count;
    dtype type;
};

enum class reduction : std::uint8_t { sum, product, max, min, mean };

any_array evaluate(const expression& source);
void evaluate_into(const operand& destination, const expression& source);
// Reduces over `axes`, or all axes if that is null.
any_array reduce(reduction operation, const expression& source, const dims* axes, bool keep_axes);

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
DY_DENSE_LOOP void dense_tile(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out, Cursors... in) {
    for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
        DY_INDEPENDENT_TURNS
        for (extent column = 0; column < columns; ++column)
            reinterpret_cast<Out*>(out.data)[column] = kernel(in.dense(column)...);
    }
}

template <class Out, class Kernel, class... Cursors>
void strided_tile(const Kernel kernel, extent rows, extent columns, row_cursor<Out> out, Cursors... in) {
    for (; rows > 0; --rows, out.next_row(), (..., in.next_row())) {
        for (extent column = 0; column < columns; ++column) {
            out.strided(column) = kernel(in.strided(column)...);
            asm("");  // Keeps this loop scalar: quick to compile, and rounding as the scalar math functions do.
        }
    }
}

template <class Out, class Kernel, class Indices, class... Inputs>
class bound_expression;

template <class Out, class Kernel, std::size_t... I, class... Inputs>
class bound_expression<Out, Kernel, std::index_sequence<I...>, Inputs...> : public expression {
public:
    explicit bound_expression(const Kernel& function, const Inputs&... values) noexcept
        : expression{&function, nullptr, nullptr, operands_, lanes_, sizeof...(I), dtype_of<Out>()},
          operands_{cursor<Inputs>::describe(values)...} {
        if constexpr (!std::is_same_v<Kernel, identity_t>) {
            dense = [](const void* code, const lane* at, extent rows, extent columns) {
                dense_tile<Out>(*static_cast<const Kernel*>(code), rows, columns, {at[0]},
                                cursor<Inputs>(at[I + 1])...);
            };
            strided = [](const void* code, const lane* at, extent rows, extent columns) {
                strided_tile<Out>(*static_cast<const Kernel*>(code), rows, columns, {at[0]},
                                  cursor<Inputs>(at[I + 1])...);
            };
        }
    }
    bound_expression(const bound_expression&) = delete;

private:
    operand operands_[sizeof...(I)];
    lane lanes_[sizeof...(I) + 1];
};

template <class Out, class Kernel, class... Inputs>
using expression_of = bound_expression<Out, Kernel, std::index_sequence_for<Inputs...>, Inputs...>;

}  // namespace nd

// The array of the kernel's results. Its memory order follows the inputs'.
template <class Result, class Kernel, class... Inputs>
Result map(const Kernel& kernel, const Inputs&... inputs) {
    return Result(nd::evaluate(nd::expression_of<typename Result::value_type, Kernel, Inputs...>(kernel, inputs...)));
}

// Stores the kernel's results, as if all inputs were read first.
template <class T, int Rank, class Kernel, class... Inputs>
void assign(const array<T, Rank>& destination, const Kernel& kernel, const Inputs&... inputs) {
    if (!destination.is_writable()) nd::raise_read_only();
    nd::evaluate_into(destination.as_operand(), nd::expression_of<T, Kernel, Inputs...>(kernel, inputs...));
}

// The operations of reduce(). Sums of floats are pairwise, in NumPy's order.
namespace by {
using sum = std::integral_constant<nd::reduction, nd::reduction::sum>;
using product = std::integral_constant<nd::reduction, nd::reduction::product>;
using max = std::integral_constant<nd::reduction, nd::reduction::max>;
using min = std::integral_constant<nd::reduction, nd::reduction::min>;
using mean = std::integral_constant<nd::reduction, nd::reduction::mean>;
}  // namespace by

// Combines all of the kernel's results.
template <class Operation, class T, class Kernel, class... Inputs>
T reduce(const Kernel& kernel, const Inputs&... inputs) {
    const nd::expression_of<T, Kernel, Inputs...> source(kernel, inputs...);
    return *reinterpret_cast<const T*>(nd::reduce(Operation::value, source, nullptr, false).data);
}

// Combines them along `axes`, which stay with length one if the result has the rank of the inputs.
template <class Operation, class Result, class Kernel, class... Inputs>
Result reduce_along(const nd::dims& axes, const Kernel& kernel, const Inputs&... inputs) {
    const nd::expression_of<typename Result::value_type, Kernel, Inputs...> source(kernel, inputs...);
    bool keep_axes = true;
    for (int i = 0; i < source.input_count; ++i) keep_axes &= source.inputs[i].rank <= Result::rank;
    return Result(nd::reduce(Operation::value, source, &axes, keep_axes));
}

}  // namespace dy
