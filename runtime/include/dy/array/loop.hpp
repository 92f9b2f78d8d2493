// Elementwise loops. A whole expression arrives as one kernel and its inputs, which are arrays or scalars:
//
//     a * 2.0 + b        dy::map<dy::array<double, 2>>([](double x, double y) { return x * 2.0 + y; }, a, b)
//
// Only two or three small loops are compiled for each kernel. Broadcasting, loop order, overlap, reduction and threads
// are compiled once, in src/array, with all types erased.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "dy/array/tile.hpp"

namespace dy {

namespace nd {

inline constexpr int max_inputs = 16;

// A kernel and its inputs, with their types erased.
struct expression : kernel_loops {
    const operand* inputs;
    int input_count;
    dtype type;
};

enum class reduction : std::uint8_t { sum, product, max, min, mean };

any_array evaluate(const expression& source);
void evaluate_into(const operand& destination, const expression& source);
// The results in C order, with their rows and columns, if the inputs make one small tile. Otherwise nothing.
allocation evaluate_small(const expression& source, extent (&shape)[2]);
// Evaluates over `spare`, an input that nobody else can see, if a new array would have just its shape and layout.
bool evaluate_over(const operand& spare, const expression& source);
// Reduces over `axes`, or all axes if that is null.
any_array reduce(reduction operation, const expression& source, const dims* axes, bool keep_axes);
void reduce_all(reduction operation, const expression& source, void* result);
// Raises ValueError unless the operands broadcast together.
void check_shapes(const operand* operands, int count);

template <class Out, class Kernel, class... Inputs>
class expression_of : public expression {
    static_assert(sizeof...(Inputs) <= max_inputs);

public:
    explicit expression_of(const Kernel& function, const Inputs&... values) noexcept
        : expression{loops_of<Out, Inputs...>(function), operands_, sizeof...(Inputs), dtype_of<Out>()},
          operands_{cursor<Inputs>::describe(values)...} {}
    expression_of(const expression_of&) = delete;

private:
    operand operands_[sizeof...(Inputs)];
};

// The input, if it is a temporary of the result's type.
template <class Result, class Input>
Result* as_temporary(std::remove_reference_t<Input>& input) noexcept {
    if constexpr (std::is_same_v<Input, Result>) return &input;
    return nullptr;
}

template <class Result>
DY_SHARED Result evaluate_as(const expression& source, [[maybe_unused]] Result* temporary) {
    if constexpr (Result::rank >= 0 && Result::rank <= 2) {
        extent shape[2];
        const allocation block = evaluate_small(source, shape);
        if (block.owner) return Result::adopt(block, shape + 2 - Result::rank);
    }
    if constexpr (Result::rank >= 0) {
        if (temporary && temporary->is_sole_owner() && evaluate_over(temporary->as_operand(), source)) {
            return std::move(*temporary);
        }
    }
    return Result(evaluate(source));
}

template <class Result>
DY_SHARED Result reduce_as(reduction operation, const expression& source, const dims& axes) {
    bool keep_axes = true;
    for (int i = 0; i < source.input_count; ++i) keep_axes &= source.inputs[i].rank <= Result::rank;
    return Result(reduce(operation, source, &axes, keep_axes));
}

}  // namespace nd

// The array of the kernel's results. Its memory order follows the inputs'. It may take over a temporary's memory.
template <class Result, class Kernel, class... Inputs>
Result map(const Kernel& kernel, Inputs&&... inputs) {
    Result* temporary = nullptr;
    (..., (temporary = temporary ? temporary : nd::as_temporary<Result, Inputs>(inputs)));
    using source = nd::expression_of<typename Result::value_type, Kernel, std::remove_cvref_t<Inputs>...>;
    return nd::evaluate_as(source(kernel, inputs...), temporary);
}

// Stores the kernel's results, as if all inputs were read first.
template <class T, int Rank, class Kernel, class... Inputs>
void assign(const array<T, Rank>& destination, const Kernel& kernel, const Inputs&... inputs) {
    if (!destination.is_writable()) nd::raise_read_only();
    nd::evaluate_into(destination.as_operand(), nd::expression_of<T, Kernel, Inputs...>(kernel, inputs...));
}

// Raises the ValueError that a loop over these inputs would. It stands where Python has an operation that was fused
// into a later loop, if something in between could show the difference.
template <class... Inputs>
void check_broadcast(const Inputs&... inputs) {
    const nd::operand operands[] = {nd::cursor<Inputs>::describe(inputs)...};
    nd::check_shapes(operands, sizeof...(Inputs));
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
    T total;
    nd::reduce_all(Operation::value, nd::expression_of<T, Kernel, Inputs...>(kernel, inputs...), &total);
    return total;
}

// Combines them along `axes`, which stay with length one if the result has the rank of the inputs.
template <class Operation, class Result, class Kernel, class... Inputs>
Result reduce_along(const nd::dims& axes, const Kernel& kernel, const Inputs&... inputs) {
    using source = nd::expression_of<typename Result::value_type, Kernel, Inputs...>;
    return nd::reduce_as<Result>(Operation::value, source(kernel, inputs...), axes);
}

}  // namespace dy
