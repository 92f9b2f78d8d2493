// Convolutions over one, two or three axes. A setting has one value for each of those axes, or one for all.
#pragma once

#include <cstdint>

#include "dy/nn/tensor.hpp"

namespace dy::nn {

// With `same_size`, the padding is whatever keeps the size of the input.
tensor convolve(std::int64_t axes, const tensor& input, const tensor& weight, const optional_tensor& bias,
                const nd::dims& stride, const nd::dims& padding, bool same_size, const nd::dims& dilation,
                std::int64_t groups);

tensor convolve_transposed(std::int64_t axes, const tensor& input, const tensor& weight, const optional_tensor& bias,
                           const nd::dims& stride, const nd::dims& padding, const nd::dims& output_padding,
                           std::int64_t groups, const nd::dims& dilation);

// Each patch of an image as a column, and the image that is the sum of such patches.
tensor unfold(const tensor& input, const nd::dims& kernel, const nd::dims& dilation, const nd::dims& padding,
              const nd::dims& stride);
tensor fold(const tensor& input, const nd::dims& size, const nd::dims& kernel, const nd::dims& dilation,
            const nd::dims& padding, const nd::dims& stride);

}  // namespace dy::nn
