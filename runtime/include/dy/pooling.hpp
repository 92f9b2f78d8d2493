// Pooling over the last one, two or three axes. A setting has one value for each of those axes, or one for all.
#pragma once

#include <cstdint>
#include <optional>

#include "dy/nn/tensor.hpp"

namespace dy::nn {

// With `positions`, the result is where in its plane each maximum is, as int64.
tensor max_pool(std::int64_t axes, const tensor& input, const nd::dims& kernel, const nd::dims& stride,
                const nd::dims& padding, const nd::dims& dilation, bool ceil_mode, bool positions);

tensor average_pool(std::int64_t axes, const tensor& input, const nd::dims& kernel, const nd::dims& stride,
                    const nd::dims& padding, bool ceil_mode, bool counts_padding, std::optional<std::int64_t> divisor);

// The windows are chosen to give `size`, in which -1 keeps the size of the input.
tensor adaptive_max_pool(std::int64_t axes, const tensor& input, const nd::dims& size, bool positions);
tensor adaptive_average_pool(std::int64_t axes, const tensor& input, const nd::dims& size);

}  // namespace dy::nn
