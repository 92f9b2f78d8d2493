// Making tensors, measuring them, and their layout in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "dy/array.hpp"
#include "dy/tuple.hpp"

namespace dy::torch {

using tensor = nd::any_array;

// Counts a negative dimension from the end; rank 0 counts as rank 1. Raises IndexError.
int wrap_dim(std::int64_t dim, int rank);

std::int64_t size(const nd::operand& x, std::int64_t dim);
std::int64_t stride(const nd::operand& x, std::int64_t dim);
tuple<std::int64_t> sizes(const nd::operand& x);
tuple<std::int64_t> strides(const nd::operand& x);

// Raises RuntimeError for a tensor of another rank.
tensor with_rank(tensor x, int rank);

[[noreturn, gnu::cold]] void raise_not_a_scalar(std::int64_t count);

template <class T, int Rank>
T item(const array<T, Rank>& x) {
    if (x.size() != 1) raise_not_a_scalar(x.size());
    return *x.data();
}

template <class T>
array<T, 0> scalar(T value) {
    return array<T, 0>::of({}, {value});
}

tensor empty(nd::dtype type, const nd::dims& shape);
tensor zeros(nd::dtype type, const nd::dims& shape);

enum class memory_format : std::uint8_t { contiguous, channels_last, channels_last_3d, preserve };

bool is_contiguous(const nd::operand& x, memory_format format = memory_format::contiguous);
tensor contiguous(const tensor& x, memory_format format = memory_format::contiguous);
tensor empty_like(const tensor& x, nd::dtype type, memory_format format = memory_format::preserve);
tensor clone(const tensor& x, memory_format format = memory_format::preserve);

// The parts have one element type.
tensor cat(const std::vector<tensor>& parts, std::int64_t dim);
tensor stack(const std::vector<tensor>& parts, std::int64_t dim);

template <class Sequence>
std::vector<tensor> each_of(const Sequence& parts) {
    std::vector<tensor> result;
    for (const auto& part : parts) result.push_back(part);
    return result;
}

tensor repeat(const tensor& x, const nd::dims& counts);
tensor flip(const tensor& x, const nd::dims& dims);

inline bool is_parameter(const tensor& x) noexcept { return x.memory.is_parameter; }

// Only a parameter can require a gradient, which it never gets: the flag is there to be read back.
bool requires_grad(const tensor& x) noexcept;
void set_requires_grad(const tensor& x, bool flag);

// The copy of a parameter is one too.
tensor deep_copy(const tensor& x);

}  // namespace dy::torch
