// What the files of the tensor runtime share.
#pragma once

#include <string>

#include "../array/internal.hpp"
#include "dy/torch.hpp"

namespace dy::torch {

using nd::dims;
using nd::extent;

// As PyTorch's messages spell a shape: [2, 3].
std::string spelled(const dims& shape);

// Raises RuntimeError for a dimension named twice.
dims wrap_dims(const dims& given, int rank);

// Widens `shape` so that `other` broadcasts to it. Raises RuntimeError.
void broadcast_with(dims& shape, const dims& other);

// Runs an operation of the array core, and raises what PyTorch does where NumPy raises ValueError.
template <class Operation>
auto with_torch_errors(const Operation& operation) {
    try {
        return operation();
    } catch (const ValueError& error) {
        throw RuntimeError(error.what());
    }
}

// A tensor of rank 0 as a vector, for the operations that accept dimension 0 of it.
inline tensor at_least_vector(const tensor& x) { return x.rank() > 0 ? x : unsqueeze(x, 0); }

inline void remove_dim(tensor& x, int dim) {
    x.shape.erase(dim);
    x.strides.erase(dim);
}

template <class T>
T* elements(const tensor& x) {
    return reinterpret_cast<T*>(x.data);
}

}  // namespace dy::torch
