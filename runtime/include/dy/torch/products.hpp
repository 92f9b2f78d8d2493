// Matrix products of operands with one element type. They raise RuntimeError.
#pragma once

#include "dy/str.hpp"
#include "dy/torch/tensor.hpp"

namespace dy::torch {

tensor matmul(const tensor& a, const tensor& b);
tensor einsum(const str& equation, std::initializer_list<tensor> operands);

}  // namespace dy::torch
