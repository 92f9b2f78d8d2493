// The loops of dy/array/loop.hpp with PyTorch's rules: shapes that disagree raise RuntimeError, and the first input
// decides the memory order of the result.
#pragma once

#include "dy/array/loop.hpp"
#include "dy/torch/tensor.hpp"

namespace dy::nd {

// The loops take an input of rank 0 for a scalar, which they read once. Where the rank is not known they are compiled
// for an array, so such an input gets this one axis, and the functions below take it off the result again.
inline constexpr extent borrowed_axis[] = {1};

template <class T>
struct cursor<array<T, any_rank>> : row_cursor<T> {
    static operand describe(const array<T, any_rank>& input) noexcept {
        const operand whole = input.as_operand();
        return whole.rank > 0 ? whole : operand{whole.data, borrowed_axis, borrowed_axis, 1, whole.type};
    }

    explicit cursor(const lane& start) noexcept : row_cursor<T>{start} {}
};

}  // namespace dy::nd

namespace dy::torch {

tensor evaluate(const nd::expression& source);
void evaluate_into(const nd::operand& destination, const nd::expression& source);
void check_shapes(std::initializer_list<nd::operand> inputs);
// Over all dimensions if `dims` is empty.
tensor reduce(nd::reduction operation, const nd::expression& source, const nd::dims& dims, bool keepdim);

template <class Result, class Kernel, class... Inputs>
Result map(const Kernel& kernel, const Inputs&... inputs) {
    const nd::expression_of<typename Result::value_type, Kernel, Inputs...> source(kernel, inputs...);
    return Result(torch::evaluate(source));
}

template <class T, int Rank, class Kernel, class... Inputs>
void assign(const array<T, Rank>& destination, const Kernel& kernel, const Inputs&... inputs) {
    if (!destination.is_writable()) nd::raise_read_only();
    torch::evaluate_into(destination.as_operand(), nd::expression_of<T, Kernel, Inputs...>(kernel, inputs...));
}

// Raises what a loop over these inputs would.
template <class... Inputs>
void check_broadcast(const Inputs&... inputs) {
    torch::check_shapes({nd::cursor<Inputs>::describe(inputs)...});
}

template <class Operation, class Result, class Kernel, class... Inputs>
Result reduce(const nd::dims& dims, bool keepdim, const Kernel& kernel, const Inputs&... inputs) {
    const nd::expression_of<typename Result::value_type, Kernel, Inputs...> source(kernel, inputs...);
    return Result(torch::reduce(Operation::value, source, dims, keepdim));
}

}  // namespace dy::torch
