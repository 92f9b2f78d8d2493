// PyTorch's questions about how an array lies in memory. The two that NumPy shares are in any_array.hpp.
#pragma once

#include "dy/array/any_array.hpp"

namespace dy::nd {

// Dense, with axis 1 innermost: (batch, height, width, channels) in memory, or the same with a depth. False unless
// the rank is 4 or 5.
bool is_channels_last_contiguous(const operand& array) noexcept;

// The strides grow in that same order, perhaps with gaps. Where they fit C order as well, C order wins.
bool has_channels_last_strides(const operand& array) noexcept;

// Contiguous in some order of its axes.
bool is_non_overlapping_and_dense(const operand& array) noexcept;

}  // namespace dy::nd
