// Shapes are aligned at their last axes, and an axis of length one, or a missing one, repeats.
#include "internal.hpp"

namespace dy::nd {

bool merge_shapes(dims& shape, const dims& other) {
    while (shape.size() < other.size()) shape.insert(0, 1);
    const int skipped = shape.size() - other.size();
    for (int axis = 0; axis < other.size(); ++axis) {
        extent& size = shape[skipped + axis];
        if (size == 1) size = other[axis];
        if (other[axis] != size && other[axis] != 1) return false;
    }
    return true;
}

dims broadcast_shape(const operand* operands, int count) {
    dims shape = shape_of(operands[0]);
    for (int i = 1; i < count; ++i) {
        const dims before = shape;
        if (!merge_shapes(shape, shape_of(operands[i]))) {
            throw ValueError("operands could not be broadcast together with shapes " + shape_text(before) + " " +
                             shape_text(shape_of(operands[i])) + " ");
        }
    }
    return shape;
}

void check_shapes(const operand* operands, int count) {
    bool are_equal = true;
    for (int i = 1; i < count; ++i) {
        are_equal &= operands[i].rank == operands[0].rank;
        for (int axis = 0; are_equal && axis < operands[0].rank; ++axis) {
            are_equal = operands[i].shape[axis] == operands[0].shape[axis];
        }
    }
    if (!are_equal) broadcast_shape(operands, count);
}

bool broadcasts_to(const operand& source, const dims& shape) {
    const int skipped = shape.size() - source.rank;
    for (int axis = 0; axis < source.rank; ++axis) {
        if (source.shape[axis] == 1) continue;
        if (skipped + axis < 0 || source.shape[axis] != shape[skipped + axis]) return false;
    }
    return true;
}

dims broadcast_strides(const operand& array, int rank) {
    dims strides;
    for (int axis = array.rank - rank; axis < array.rank; ++axis) {
        strides.push_back(axis < 0 || array.shape[axis] == 1 ? 0 : array.strides[axis]);
    }
    return strides;
}

any_array broadcast_to(const any_array& array, const dims& shape) {
    for (const extent size : shape) {
        if (size < 0) throw ValueError("all elements of broadcast shape must be non-negative");
    }
    if (array.rank() > shape.size() || !broadcasts_to(array.as_operand(), shape)) {
        throw ValueError("could not broadcast shape " + shape_text(array.shape) + " to " + shape_text(shape));
    }
    require_addressable(array.type, shape);
    any_array result = read_only(array);
    result.shape = shape;
    result.strides = broadcast_strides(array.as_operand(), shape.size());
    return result;
}

}  // namespace dy::nd
