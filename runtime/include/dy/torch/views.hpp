// Other ways to look at the same elements. A bad dimension raises IndexError, and a bad shape RuntimeError.
#pragma once

#include "dy/torch/tensor.hpp"

namespace dy::torch {

// One size may be -1. Where no strides can describe the result, view() raises and the others copy.
tensor view(const tensor& x, const nd::dims& shape);
tensor reshape(const tensor& x, const nd::dims& shape);
tensor flatten(const tensor& x, std::int64_t first, std::int64_t last);
tensor unflatten(const tensor& x, std::int64_t dim, const nd::dims& shape);

tensor alias(const tensor& x);
tensor transpose(const tensor& x, std::int64_t first, std::int64_t second);
tensor permute(const tensor& x, const nd::dims& order);
tensor movedim(const tensor& x, const nd::dims& sources, const nd::dims& destinations);

tensor unsqueeze(const tensor& x, std::int64_t dim);
// Removes the dimensions of size one, among all of them or among `dims`.
tensor squeeze(const tensor& x);
tensor squeeze(const tensor& x, const nd::dims& dims);

// A size of -1 stays as it is.
tensor expand(const tensor& x, const nd::dims& shape);
tuple<std::int64_t> broadcast_shapes(const nd::dims& first, const nd::dims& second);

tensor select(const tensor& x, std::int64_t dim, std::int64_t index);
tensor narrow(const tensor& x, std::int64_t dim, std::int64_t start, std::int64_t length);
tensor diagonal(const tensor& x, std::int64_t offset, std::int64_t first, std::int64_t second);
// Windows along `dim`, whose elements lie along a new last dimension.
tensor unfold(const tensor& x, std::int64_t dim, std::int64_t length, std::int64_t step);
tensor as_strided(const tensor& x, const nd::dims& shape, const nd::dims& strides);

// The same bytes as another element type, and complex numbers as pairs along a last dimension.
tensor reinterpret(const tensor& x, nd::dtype type);
tensor view_as_real(const tensor& x);
tensor view_as_complex(const tensor& x);

}  // namespace dy::torch
