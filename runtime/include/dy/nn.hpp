// The dense layers of torch.nn: products with weights, look-ups, normalisation and attention.
#pragma once

#include <cstdint>
#include <optional>

#include "dy/nn/tensor.hpp"

namespace dy::nn {

// `input @ weight.T + bias`.
tensor linear(const tensor& input, const tensor& weight, const optional_tensor& bias);

// The rows of `weight`, which may have any dtype, that int64 `indices` name. Raises IndexError.
tensor embedding(const tensor& indices, const tensor& weight);

// Over the last axes, which must have `shape`.
tensor layer_norm(const tensor& input, const nd::dims& shape, const optional_tensor& weight,
                  const optional_tensor& bias, double epsilon);
tensor rms_norm(const tensor& input, const nd::dims& shape, const optional_tensor& weight,
                std::optional<double> epsilon);

// These three take the channels on axis 1.
tensor group_norm(const tensor& input, std::int64_t groups, const optional_tensor& weight, const optional_tensor& bias,
                  double epsilon);
// With `measure` they use the statistics of the input, and move the running ones towards those by `momentum`.
tensor batch_norm(const tensor& input, const optional_tensor& running_mean, const optional_tensor& running_variance,
                  const optional_tensor& weight, const optional_tensor& bias, bool measure, double momentum,
                  double epsilon);
tensor instance_norm(const tensor& input, const optional_tensor& running_mean, const optional_tensor& running_variance,
                     const optional_tensor& weight, const optional_tensor& bias, bool measure, double momentum,
                     double epsilon);

// `softmax(query @ key.mT * scale + mask) @ value`. A mask of bools is true where a key takes part. A query that may
// see no key gives zeros. With `grouped`, several neighbouring heads of the query share a head of the key and value.
tensor attention(const tensor& query, const tensor& key, const tensor& value, const optional_tensor& mask, bool causal,
                 std::optional<double> scale, bool grouped);

}  // namespace dy::nn
