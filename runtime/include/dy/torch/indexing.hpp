// Reading and writing the elements that indices name. Index tensors are of std::int64_t, and masks of bool.
#pragma once

#include "dy/torch/tensor.hpp"

namespace dy::torch {

// `x[key]`: a view, unless the key has a mask or a tensor of positions. Unlike NumPy, torch applies ints first.
tensor index(const tensor& x, nd::subscripts key);

// How a value that is written meets the element that is there.
enum class update : std::uint8_t { replace, sum, product, max, min };

// `x[key] = values`
void index_put(const tensor& x, const tensor& values, nd::subscripts key, update how = update::replace);

tensor index_select(const tensor& x, std::int64_t dim, const tensor& positions);

// Along `dim`, the element of `x` at each of `positions`; along the others, the one at the same place.
tensor gather(const tensor& x, std::int64_t dim, const tensor& positions);
// `values` has rank 0, or is at least as large as `positions`.
void scatter(const tensor& x, std::int64_t dim, const tensor& positions, const tensor& values, update how);

// One row of indices for each element of the mask that is set.
tensor nonzero(const tensor& mask);

}  // namespace dy::torch
