// Dimensions, sizes, and the errors about them.
#include <algorithm>

#include "internal.hpp"

namespace dy::torch {

namespace {

tuple<std::int64_t> as_tuple(const dims& values) {
    const list<std::int64_t> result;
    for (const extent value : values) result.append(value);
    return freeze(result);
}

int existing_dim(const nd::operand& x, std::int64_t dim) {
    if (x.rank == 0)
        throw IndexError("Dimension specified as " + std::to_string(dim) + " but tensor has no dimensions");
    return wrap_dim(dim, x.rank);
}

}  // namespace

std::string spelled(const dims& shape) {
    std::string text;
    for (const extent size : shape) text += (text.empty() ? "" : ", ") + std::to_string(size);
    return "[" + text + "]";
}

int wrap_dim(std::int64_t dim, int rank) {
    rank = std::max(rank, 1);
    if (dim < -rank || dim >= rank) {
        throw IndexError("Dimension out of range (expected to be in range of " + spelled({-rank, rank - 1}) +
                         ", but got " + std::to_string(dim) + ")");
    }
    return static_cast<int>(dim < 0 ? dim + rank : dim);
}

dims wrap_dims(const dims& given, int rank) {
    dims result;
    for (const extent each : given) {
        const int dim = wrap_dim(each, rank);
        if (result.contains(dim)) throw RuntimeError("dimension " + std::to_string(dim) + " is named twice");
        result.push_back(dim);
    }
    return result;
}

void broadcast_with(dims& shape, const dims& other) {
    const dims before = shape;
    if (!nd::merge_shapes(shape, other)) {
        throw RuntimeError("the shapes " + spelled(before) + " and " + spelled(other) + " do not broadcast");
    }
}

tuple<std::int64_t> broadcast_shapes(const dims& first, const dims& second) {
    dims shape = first;
    broadcast_with(shape, second);
    return as_tuple(shape);
}

std::int64_t size(const nd::operand& x, std::int64_t dim) { return x.shape[existing_dim(x, dim)]; }
std::int64_t stride(const nd::operand& x, std::int64_t dim) { return strides(x)[existing_dim(x, dim)]; }
tuple<std::int64_t> sizes(const nd::operand& x) { return as_tuple(nd::shape_of(x)); }

tuple<std::int64_t> strides(const nd::operand& x) {
    dims steps(x.strides, x.rank);
    // The core gives an empty array strides of zero.
    if (nd::shape_of(x).product() == 0) {
        extent step = 1;
        for (int dim = x.rank - 1; dim >= 0; step *= std::max<extent>(x.shape[dim--], 1)) steps[dim] = step;
    }
    return as_tuple(steps);
}

tensor with_rank(tensor x, int rank) {
    if (x.rank() == rank) return x;
    throw RuntimeError("expected a tensor with " + std::to_string(rank) + " dimensions, but its shape is " +
                       spelled(x.shape));
}

void raise_not_a_scalar(std::int64_t count) {
    throw RuntimeError("a Tensor with " + std::to_string(count) + " elements cannot be converted to Scalar");
}

void raise_zero_division() { throw RuntimeError("ZeroDivisionError"); }

}  // namespace dy::torch
