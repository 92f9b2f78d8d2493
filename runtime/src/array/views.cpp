#include "dy/array/views.hpp"

#include <algorithm>

#include "internal.hpp"

namespace dy::nd {

namespace {

void remove_axis(any_array& array, int axis) {
    array.shape.erase(axis);
    array.strides.erase(axis);
}

void append_axis(any_array& array, extent size, extent stride) {
    array.shape.push_back(size);
    array.strides.push_back(stride);
}

dims resolve_unknown_size(const dims& requested, extent count) {
    dims shape = requested;
    extent* unknown = nullptr;
    extent known = 1;
    bool overflows = false;
    for (extent& size : shape) {
        if (size >= 0) {
            overflows |= __builtin_mul_overflow(known, size, &known);
        } else if (std::exchange(unknown, &size)) {
            throw ValueError("can only specify one unknown dimension");
        }
    }
    if (overflows || (unknown ? known == 0 || count % known != 0 : known != count)) {
        throw ValueError("cannot reshape array of size " + std::to_string(count) + " into shape " +
                         shape_text(requested));
    }
    if (unknown) *unknown = count / known;
    return shape;
}

// Finds strides for `view.shape` over the elements of `array`, which is not empty. From the innermost axis outwards,
// each new axis is cut from a run of evenly spaced elements, and a run grows only over old axes that continue it.
bool restride(const any_array& array, any_array& view) {
    int old_axis = array.rank() - 1;
    extent run_length = 1;
    extent run_stride = 1;
    for (int axis = view.rank() - 1; axis >= 0; --axis) {
        for (; run_length % view.shape[axis] != 0; --old_axis) {
            if (array.shape[old_axis] == 1) continue;
            if (run_length == 1) run_stride = array.strides[old_axis];
            if (array.strides[old_axis] != run_length * run_stride) return false;
            run_length *= array.shape[old_axis];
        }
        view.strides[axis] = run_stride;
        run_length /= view.shape[axis];
        run_stride *= view.shape[axis];
    }
    return true;
}

}  // namespace

any_array transpose(const any_array& array, const dims& axes) {
    if (axes.size() != array.rank()) throw ValueError("axes don't match array");
    const dims order = checked_axes(axes, array.rank());
    any_array result = array.new_view();
    for (int axis = 0; axis < order.size(); ++axis) {
        result.shape[axis] = array.shape[order[axis]];
        result.strides[axis] = array.strides[order[axis]];
    }
    return result;
}

any_array swap_axes(const any_array& array, std::int64_t first, std::int64_t second) {
    const int a = checked_axis(first, array.rank());
    const int b = checked_axis(second, array.rank());
    any_array result = array.new_view();
    std::swap(result.shape[a], result.shape[b]);
    std::swap(result.strides[a], result.strides[b]);
    return result;
}

any_array move_axes(const any_array& array, const dims& sources, const dims& destinations) {
    const dims from = checked_axes(sources, array.rank());
    const dims to = checked_axes(destinations, array.rank());
    if (from.size() != to.size()) {
        throw ValueError("`source` and `destination` arguments must have the same number of elements");
    }
    dims order = dims::filled(array.rank(), -1);
    for (int i = 0; i < from.size(); ++i) order[to[i]] = from[i];
    extent next = 0;
    for (extent& axis : order) {
        if (axis >= 0) continue;
        while (from.contains(next)) ++next;
        axis = next++;
    }
    return transpose(array, order);
}

any_array expand_dims(const any_array& array, const dims& axes) {
    const int rank = array.rank() + axes.size();
    const dims added = checked_axes(axes, rank);
    dims shape;
    for (int axis = 0, old_axis = 0; axis < rank; ++axis) {
        shape.push_back(added.contains(axis) ? 1 : array.shape[old_axis++]);
    }
    return reshape(array, shape);
}

any_array squeeze(const any_array& array, const dims& axes) {
    const dims removed = checked_axes(axes, array.rank());
    any_array result = array.new_view();
    for (int axis = array.rank() - 1; axis >= 0; --axis) {
        if (!removed.contains(axis)) continue;
        if (array.shape[axis] != 1) {
            throw ValueError("cannot select an axis to squeeze out which has size not equal to one");
        }
        remove_axis(result, axis);
    }
    return result;
}

any_array flip(const any_array& array, const dims& axes) {
    any_array result = array.new_view();
    for (const extent axis : checked_axes(axes, array.rank())) result = slice_axis(result, axis, {{}, {}, -1});
    return result;
}

any_array diagonal(const any_array& array, std::int64_t offset, std::int64_t first, std::int64_t second) {
    const int row_axis = checked_axis(first, array.rank());
    const int column_axis = checked_axis(second, array.rank());
    if (row_axis == column_axis) throw ValueError("axis1 and axis2 cannot be the same");
    any_array result = offset >= 0 ? slice_axis(array, column_axis, from(offset))
                                   : slice_axis(array, row_axis, from(-(offset + 1) + (offset != INT64_MIN)));
    const extent length = std::min(result.shape[row_axis], result.shape[column_axis]);
    remove_axis(result, std::max(row_axis, column_axis));
    remove_axis(result, std::min(row_axis, column_axis));
    append_axis(result, length, array.strides[row_axis] + array.strides[column_axis]);
    return result;
}

any_array reshape(const any_array& array, const dims& shape) {
    any_array result = array.new_view();
    result.shape = resolve_unknown_size(shape, array.size());
    result.strides = dims::filled(shape.size(), 0);
    if (array.size() > 0 && is_c_contiguous(array.as_operand())) {
        for (extent axis = shape.size() - 1, stride = 1; axis >= 0; stride *= result.shape[axis--]) {
            result.strides[axis] = stride;
        }
        return result;
    }
    if (array.size() == 0) require_addressable(array.type, result.shape);
    if (array.size() == 0 || restride(array, result)) return result;
    return reshape(copy(array), result.shape);
}

any_array reinterpret(const any_array& array, dtype type) {
    any_array result = array.new_view();
    result.type = type;
    const int old_size = item_size(array.type);
    const int new_size = item_size(type);
    if (old_size == new_size) return result;
    const int last = array.rank() - 1;
    if (last < 0 || (array.size() > 0 && array.shape[last] > 1 && array.strides[last] != 1)) {
        throw ValueError("To change to a dtype of a different size, the last axis must be contiguous");
    }
    if (array.shape[last] * old_size % new_size != 0) {
        throw ValueError("the size of the new dtype must divide the size in bytes of the last axis");
    }
    result.shape[last] = array.shape[last] * old_size / new_size;
    result.strides[last] = 1;
    bool aligned = reinterpret_cast<std::intptr_t>(array.data) % std::min(new_size, 8) == 0;
    for (int axis = 0; axis < last; ++axis) {
        aligned &= array.strides[axis] * old_size % new_size == 0;
        result.strides[axis] = array.strides[axis] * old_size / new_size;
    }
    if (!aligned) throw Unsupported("a view whose elements are not aligned");
    return result;
}

any_array complex_part(const any_array& array, std::int64_t part) {
    any_array result = array.new_view();
    result.type = array.type == dtype::complex64 ? dtype::float32 : dtype::float64;
    for (extent& stride : result.strides) stride *= 2;
    if (array.size() > 0) result.data = result.at_offset(part);
    return result;
}

any_array read_only(const any_array& array) {
    any_array result = array.new_view();
    result.memory.read_only = true;
    return result;
}

any_array sliding_windows(const any_array& array, const dims& window, const dims& axes) {
    if (window.size() != axes.size()) throw ValueError("Must provide matching length window_shape and axis");
    any_array result = read_only(array);
    for (int i = 0; i < axes.size(); ++i) {
        const int axis = checked_axis(axes[i], array.rank());
        if (window[i] < 0) throw ValueError("`window_shape` cannot contain negative values");
        if (window[i] > result.shape[axis]) throw ValueError("window shape cannot be larger than input array shape");
        result.shape[axis] -= window[i] - 1;
        append_axis(result, window[i], array.strides[axis]);
    }
    return result;
}

}  // namespace dy::nd
