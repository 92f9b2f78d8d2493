// Layers that are one matrix of weights.
#include <algorithm>

#include "../matmul/product.hpp"
#include "internal.hpp"

namespace dy::nn {

tensor linear(const tensor& input, const tensor& weight, const optional_tensor& bias) {
    require_same_dtype(input, weight);
    if (input.rank() == 0 || weight.rank() != 2) fail("linear needs an input of at least 1D and a weight of 2D");
    const int last = input.rank() - 1;
    const extent rows = product_of(input.shape, 0, last);
    const extent inputs = input.shape[last];
    const extent outputs = weight.shape[0];
    if (inputs != weight.shape[1]) {
        fail("mat1 and mat2 shapes cannot be multiplied (" + std::to_string(rows) + "x" + std::to_string(inputs) +
             " and " + std::to_string(weight.shape[1]) + "x" + std::to_string(outputs) + ")");
    }
    const std::optional<tensor> offsets = dense_parameter(bias, input, outputs, "bias");
    const tensor source = dense(input);
    dims shape = input.shape;
    shape[last] = outputs;
    tensor result = offsets ? nd::empty(input.type, shape) : nd::zeros(input.type, shape);
    if (result.size() == 0) return result;
    with_float_type(input, [&]<class T>(T) {
        T* const target = elements<T>(result);
        for (extent row = 0; offsets && row < rows; ++row) {
            std::copy_n(elements<T>(offsets), outputs, target + row * outputs);
        }
        nd::large_product<T>({elements<T>(source), rows, inputs, inputs, 1},
                             {elements<T>(weight), inputs, outputs, weight.strides[1], weight.strides[0]},
                             nd::product_target<T>{target, outputs, 1, true});
    });
    return result;
}

tensor embedding(const tensor& indices, const tensor& weight) {
    if (weight.rank() != 2) fail("'weight' must be 2-D");
    const tensor positions = dense(indices);
    const tensor table = dense(weight);
    const extent width = weight.shape[1];
    dims shape = indices.shape;
    shape.push_back(width);
    tensor result = nd::empty(weight.type, shape);
    const auto row_bytes = static_cast<std::size_t>(width * nd::item_size(weight.type));
    for (extent i = 0, count = positions.size(); i < count; ++i) {
        const std::int64_t row = elements<std::int64_t>(positions)[i];
        if (row < 0 || row >= weight.shape[0]) throw IndexError("index out of range in self");
        std::copy_n(table.at_offset(row * width), row_bytes, result.at_offset(i * width));
    }
    return result;
}

}  // namespace dy::nn
