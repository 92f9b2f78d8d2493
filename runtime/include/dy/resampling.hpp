// Tensors whose elements are read from other places of an input: padding, resizing and warping.
#pragma once

#include <cstdint>

#include "dy/list.hpp"
#include "dy/nn/tensor.hpp"
#include "dy/str.hpp"

namespace dy::nn {

// For any dtype. `amounts` has a pair for each of the last axes, from the end; a negative one crops. `fill` has one
// element, of the input's dtype.
tensor pad(const tensor& input, const nd::dims& amounts, const str& mode, const tensor& fill);

// Resizes the axes after the first two. Positions along an axis are worked out from its factor if that is not
// zero, and otherwise from the sizes. The nearest modes take any dtype.
tensor interpolate(const tensor& input, const nd::dims& size, const list<double>& factors, const str& mode,
                   bool align_corners, bool antialias);

// Reads an image or a volume at the points of `grid`, whose coordinates run from -1 to 1.
tensor grid_sample(const tensor& input, const tensor& grid, const str& mode, const str& padding_mode,
                   bool align_corners);

}  // namespace dy::nn
