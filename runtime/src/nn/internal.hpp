// What the kernels of torch.nn share.
#pragma once

#include <string>

#include "../array/internal.hpp"
#include "dy/nn.hpp"

namespace dy::nn {

using nd::dims;
using nd::extent;

[[noreturn, gnu::cold]] void fail(const std::string& message);

// As PyTorch's messages spell a shape: [2, 3].
std::string sizes_text(const dims& shape);

void require_same_dtype(const tensor& input, const tensor& other);

// The tensor itself if it is in C order, and otherwise a copy that is.
tensor dense(const tensor& input);

// A dense copy or view of a weight that must have the dtype of `input`, and `count` elements.
std::optional<tensor> dense_parameter(const optional_tensor& parameter, const tensor& input, extent count,
                                      const char* name);

// `result`, laid out with its channels last if `model` is.
tensor in_format_of(const tensor& model, tensor result);

// A setting with one value for each of `count` axes, given as such or as one value for all.
dims per_axis(const dims& values, int count, const char* name);

// Whether `input` has a batch axis before its channels and its `spatial` other axes.
bool is_batched(const tensor& input, int spatial, const char* operation);

inline extent product_of(const dims& shape, int first, int last) {
    return dims(shape.begin() + first, last - first).product();
}

template <class T>
T* elements(const tensor& array) {
    return reinterpret_cast<T*>(array.data);
}

template <class T>
T* elements(const std::optional<tensor>& array) {
    return array ? elements<T>(*array) : nullptr;
}

// Calls `function` with a zero of the element type.
template <class Function>
void with_float_type(const tensor& input, const Function& function) {
    if (input.type == nd::dtype::float32) return function(0.0f);
    if (input.type == nd::dtype::float64) return function(0.0);
    fail(std::string("expected a floating-point tensor, but got ") + nd::name_of(input.type));
}

}  // namespace dy::nn
