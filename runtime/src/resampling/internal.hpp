#pragma once

#include <cmath>
#include <vector>

#include "../nn/internal.hpp"
#include "dy/resampling.hpp"

namespace dy::nn {

// The slices of a dense tensor at `sources` along an axis. For -1 it is filled with the element at `fill`.
tensor take_slices(const tensor& input, int axis, const std::vector<extent>& sources, const char* fill = nullptr);

// The weight of a sample at some distance, in Keys's cubic convolution with the parameter `a`.
template <class T>
T cubic_weight(T distance, T a) {
    const T x = std::abs(distance);
    if (x <= 1) return ((a + 2) * x - (a + 3)) * x * x + 1;
    return x < 2 ? (((x - 5) * x + 8) * x - 4) * a : 0;
}

}  // namespace dy::nn
