// Elementwise loops. A whole expression arrives as one kernel and its inputs, which are arrays or scalars:
//
//     a * 2.0 + b        dy::map<dy::array<double, 2>>([](double x, double y) { return x * 2.0 + y; }, a, b)
//
// A small tile is computed on the spot. For all else the types are erased: broadcasting, loop order, overlap, reduction
// and threads are compiled once, in src/array, and call back into the kernel's two loops.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "dy/array/small_tile.hpp"
#include "dy/array/views.hpp"

namespace dy {

// The kernel that returns its argument. Its loops are already in the runtime.
inline constexpr struct identity_t {
    template <class T>
    T operator()(T value) const noexcept {
        return value;
    }
} identity;

namespace nd {

inline constexpr int max_inputs = 16;

// Applies a kernel to a tile. The first lane is the destination, and one follows for each input.
using tile_function = void (*)(const void* kernel, const lane* lanes, extent rows, extent columns);

// A kernel and its inputs, with their types erased. The functions are null for dy::identity.
struct expression {
    const void* kernel;
    tile_function dense;
    tile_function strided;
    const operand* inputs;
    int input_count;
    dtype type;
};

enum class reduction : std::uint8_t { sum, product, max, min, mean };

any_array evaluate(const expression& source);
void evaluate_into(const operand& destination, const expression& source);
// Evaluates over `spare`, an input that nobody else can see, if a new array would have just its shape and layout.
bool evaluate_over(const operand& spare, const expression& source);
// Reduces over `axes`, or all axes if that is null.
any_array reduce(reduction operation, const expression& source, const dims* axes, bool keep_axes);
// Reduces at least one element, all adjacent, into `*result`.
void reduce_dense(reduction operation, dtype type, const void* elements, extent count, void* result);

template <class Out, class Kernel, class Indices, class... Inputs>
class bound_expression;

template <class Out, class Kernel, std::size_t... I, class... Inputs>
class bound_expression<Out, Kernel, std::index_sequence<I...>, Inputs...> : public expression {
    static_assert(sizeof...(I) <= max_inputs);

public:
    explicit bound_expression(const Kernel& function, const Inputs&... values) noexcept
        : expression{&function, nullptr, nullptr, operands_, sizeof...(I), dtype_of<Out>()},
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
};

template <class Out, class Kernel, class... Inputs>
using expression_of = bound_expression<Out, Kernel, std::index_sequence_for<Inputs...>, Inputs...>;

// The input, if it is a temporary of the result's type whose memory may be reused.
template <class Result, class Input>
Result* as_spare(std::remove_reference_t<Input>& input) noexcept {
    if constexpr (std::is_same_v<Input, Result> && requires { input.is_sole_owner(); }) {
        if (input.is_sole_owner()) return &input;
    }
    return nullptr;
}

template <class Result, class Kernel, class... Inputs>
[[gnu::noinline]] Result map_general(Result* spare, const Kernel& kernel, const Inputs&... inputs) {
    const expression_of<typename Result::value_type, Kernel, Inputs...> source(kernel, inputs...);
    if (spare && evaluate_over(spare->as_operand(), source)) return std::move(*spare);
    return Result(evaluate(source));
}

}  // namespace nd

// The array of the kernel's results. Its memory order follows the inputs'.
template <class Result, class Kernel, class... Inputs>
Result map(const Kernel& kernel, Inputs&&... inputs) {
    if constexpr (nd::tile_operands<Result, std::remove_cvref_t<Inputs>...>) {
        if (const nd::small_tile tile(inputs...); tile.is_usable()) {
            const nd::extent shape[] = {tile.rows, tile.columns};
            Result result = Result::uninitialised(shape + 2 - Result::rank);
            tile.evaluate(result.data(), kernel, inputs...);
            return result;
        }
    }
    Result* spare = nullptr;
    (..., (spare = spare ? spare : nd::as_spare<Result, Inputs>(inputs)));
    return nd::map_general(spare, kernel, inputs...);
}

// Stores the kernel's results, as if all inputs were read first.
template <class T, int Rank, class Kernel, class... Inputs>
void assign(const array<T, Rank>& destination, const Kernel& kernel, const Inputs&... inputs) {
    if (!destination.is_writable()) nd::raise_read_only();
    if constexpr (nd::tile_operands<array<T, Rank>, Inputs...>) {
        const nd::small_tile tile(destination, inputs...);
        if (tile.is_usable() && tile.size() == destination.size()) {
            nd::tile_results<T> results;
            tile.evaluate(results.data(), kernel, inputs...);
            return nd::strided_tile<T>(identity, tile.rows, tile.columns, {nd::lane_of(destination)},
                                       nd::row_cursor<T>{tile.dense_lane(results.data())});
        }
    }
    nd::evaluate_into(destination.as_operand(), nd::expression_of<T, Kernel, Inputs...>(kernel, inputs...));
}

// Raises the ValueError that a loop over these inputs would. It stands where Python has an operation that was fused
// into a later loop, if something in between could show the difference.
template <class... Inputs>
void check_broadcast(const Inputs&... inputs) {
    if constexpr (nd::tile_operands<Inputs...>) {
        if (nd::small_tile(inputs...).is_usable()) return;
    }
    const nd::operand operands[] = {nd::cursor<Inputs>::describe(inputs)...};
    nd::broadcast_shape(operands, sizeof...(Inputs));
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
    if constexpr (nd::tile_operands<Inputs...>) {
        if (const nd::small_tile tile(inputs...); tile.is_usable()) {
            nd::tile_results<T> results;
            tile.evaluate(results.data(), kernel, inputs...);
            T total;
            nd::reduce_dense(Operation::value, nd::dtype_of<T>(), results.data(), tile.size(), &total);
            return total;
        }
    }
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
