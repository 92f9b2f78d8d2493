// Checks and layouts of the kernels' operands.
#include "dy/array/layout.hpp"
#include "internal.hpp"

namespace dy::nn {

void fail(const std::string& message) { throw RuntimeError(message); }

std::string sizes_text(const dims& shape) {
    std::string text;
    for (const extent size : shape) text += (text.empty() ? "" : ", ") + std::to_string(size);
    return "[" + text + "]";
}

void require_same_dtype(const tensor& input, const tensor& other) {
    if (input.type == other.type) return;
    fail(std::string("expected tensors of one dtype, but got ") + nd::name_of(input.type) + " and " +
         nd::name_of(other.type));
}

tensor dense(const tensor& input) { return nd::is_c_contiguous(input.as_operand()) ? input : nd::copy(input); }

std::optional<tensor> dense_parameter(const optional_tensor& parameter, const tensor& input, extent count,
                                      const char* name) {
    if (!parameter) return std::nullopt;
    require_same_dtype(input, *parameter);
    if (parameter->size() != count) {
        fail(name + (" should contain " + std::to_string(count)) + " elements not " +
             std::to_string(parameter->size()));
    }
    return dense(*parameter);
}

tensor in_format_of(const tensor& model, tensor result) {
    const int rank = result.rank();
    if ((rank != 4 && rank != 5) || model.rank() != rank || !nd::has_channels_last_strides(model.as_operand())) {
        return result;
    }
    dims order = dims::iota(rank);
    order.erase(1);
    order.push_back(1);
    tensor reordered = nd::empty(result.type, result.shape, order);
    nd::copy_into(reordered, result.as_operand());
    return reordered;
}

dims per_axis(const dims& values, int count, const char* name) {
    if (values.size() == 1) return dims::filled(count, values[0]);
    if (values.size() != count) {
        fail(name + (" must be a single int or " + std::to_string(count)) + " of them, but got " + sizes_text(values));
    }
    return values;
}

bool is_batched(const tensor& input, int spatial, const char* operation) {
    if (input.rank() != spatial + 1 && input.rank() != spatial + 2) {
        fail("Expected " + std::to_string(spatial + 1) + "D (unbatched) or " + std::to_string(spatial + 2) +
             "D (batched) input to " + operation + std::to_string(spatial) +
             "d, but got input of size: " + sizes_text(input.shape));
    }
    return input.rank() == spatial + 2;
}

}  // namespace dy::nn
