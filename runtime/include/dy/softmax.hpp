// Softmax along one axis of a float32 or float64 tensor.
#pragma once

#include <cstdint>

#include "dy/array.hpp"

namespace dy::nn {

// The axis must be in range, and not negative.
nd::any_array softmax(const nd::any_array& input, std::int64_t axis, bool logarithm);

// Stores `exp(values - largest)`, and gives the sum of that. `result` may be `values`. If all the values are minus
// infinity, so is `largest`, and all the rest is zero.
template <class T>
T shifted_exponentials(const T* values, nd::extent count, T* result, T& largest);

}  // namespace dy::nn
