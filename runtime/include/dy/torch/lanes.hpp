// Operations that run along one dimension. NaN is larger than any number in an order, and beats it as an extreme.
#pragma once

#include <tuple>

#include "dy/torch/tensor.hpp"

namespace dy::torch {

using values_and_indices = std::tuple<tensor, tensor>;

// Floats accumulate in double precision.
tensor cumsum(const tensor& x, std::int64_t dim);
tensor cumprod(const tensor& x, std::int64_t dim);

// The first of equal extremes is taken, but the last in a running one.
tensor arg_extreme(const tensor& x, std::int64_t dim, bool keepdim, bool largest);
values_and_indices extreme(const tensor& x, std::int64_t dim, bool keepdim, bool largest);
values_and_indices running_extreme(const tensor& x, std::int64_t dim, bool largest);

// Equal elements keep their order.
values_and_indices sort(const tensor& x, std::int64_t dim, bool descending);
values_and_indices topk(const tensor& x, std::int64_t count, std::int64_t dim, bool largest);

}  // namespace dy::torch
