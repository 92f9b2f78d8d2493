#include "../array/buffer.hpp"
#include "internal.hpp"

namespace dy::torch {

namespace {

nd::buffer* buffer_of_parameter(const tensor& x) {
    return x.memory.is_parameter ? static_cast<nd::buffer*>(x.memory.buffer.get()) : nullptr;
}

}  // namespace

bool requires_grad(const tensor& x) noexcept {
    const nd::buffer* memory = buffer_of_parameter(x);
    return memory && !memory->is_frozen;
}

void set_requires_grad(const tensor& x, bool flag) {
    if (nd::buffer* memory = buffer_of_parameter(x)) {
        memory->is_frozen = !flag;
    } else if (flag) {
        throw Unsupported("requires_grad=True needs autograd, which is not supported");
    }
}

tensor deep_copy(const tensor& x) {
    tensor result = nd::clone(x);
    result.memory.is_parameter = x.memory.is_parameter;
    set_requires_grad(result, requires_grad(x));
    return result;
}

}  // namespace dy::torch
