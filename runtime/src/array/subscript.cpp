// Indexing. Slices, new axes and the ellipsis make a view. Index arrays and masks then name places in that view: they
// become one list of offsets, and what lies at each offset is a block with the axes that they did not touch.
#include "dy/array/subscript.hpp"

#include <algorithm>
#include <cstdlib>

#include "internal.hpp"
#include "masks.hpp"

namespace dy::nd {

namespace {

using kind = subscript::kind;

bool is_mask(const subscript& item) { return item.what == kind::array && item.array.type == dtype::boolean; }

int axes_used(const subscript& item) {
    if (is_mask(item)) return item.array.rank;
    return item.what == kind::added_axis || item.what == kind::other_axes ? 0 : 1;
}

// Applies the basic items of an index, and calls `on_advanced(item, axis, axes so far)` for positions and arrays.
template <class OnAdvanced>
any_array apply_basic(const any_array& array, subscripts index, const OnAdvanced& on_advanced) {
    int unnamed = array.rank();
    for (const subscript& item : index) unnamed -= axes_used(item);
    if (unnamed < 0) throw IndexError("too many indices for array");

    any_array view{array.data, array.memory.for_view(), array.type, {}, {}};
    extent offset = 0;
    int axis = 0;
    const auto keep_axis = [&] {
        view.shape.push_back(array.shape[axis]);
        view.strides.push_back(array.strides[axis++]);
    };
    for (const subscript& item : index) {
        if (item.what == kind::slice) {
            keep_axis();
            offset += narrow_axis(view.shape.end()[-1], view.strides.end()[-1], *item.range);
        } else if (item.what == kind::added_axis) {
            view.shape.push_back(1);
            view.strides.push_back(0);
        } else if (item.what == kind::other_axes) {
            for (; unnamed > 0; --unnamed) keep_axis();
        } else {
            if (item.what == kind::position)
                offset += checked_position(item.position, array.shape[axis], axis) * array.strides[axis];
            on_advanced(item, axis, view.rank());
            axis += axes_used(item);
        }
    }
    while (axis < array.rank()) keep_axis();
    if (array.size() > 0) view.data = view.at_offset(offset);
    return view;
}

std::int64_t* integers(const any_array& array) { return reinterpret_cast<std::int64_t*>(array.data); }

any_array dense(const operand& array) {
    any_array view = borrow(array.data, array.type, shape_of(array), {array.strides, array.rank}, true);
    return is_c_contiguous(array) ? view : copy(view);
}

// The offset of each element of a layout, in C order.
any_array all_offsets(const dims& shape, const extent* strides) {
    any_array result = empty(dtype::int64, shape);
    if (result.size() == 0) return result;
    std::int64_t* offsets = integers(result);
    offsets[0] = 0;
    extent filled = 1;
    for (int axis = shape.size() - 1; axis >= 0; filled *= shape[axis--]) {
        for (extent i = 1; i < shape[axis]; ++i) {
            for (extent j = 0; j < filled; ++j) offsets[i * filled + j] = offsets[j] + i * strides[axis];
        }
    }
    return result;
}

any_array mask_offsets(const any_array& array, int first_axis, const operand& mask) {
    for (int i = 0; i < mask.rank; ++i) {
        if (mask.shape[i] == array.shape[first_axis + i]) continue;
        throw IndexError("boolean index did not match indexed array along axis " + std::to_string(first_axis + i) +
                         "; size of axis is " + std::to_string(array.shape[first_axis + i]) +
                         " but size of corresponding boolean axis is " + std::to_string(mask.shape[i]));
    }
    const any_array flags = dense(mask);
    const bool* flag = reinterpret_cast<const bool*>(flags.data);
    // One spare place lets the loop store without a branch.
    any_array result = empty(dtype::int64, count_true(flag, flags.size()) + 1);
    --result.shape[0];
    const dims strides(array.strides.begin() + first_axis, mask.rank);
    const extent columns = mask.rank > 0 ? mask.shape[mask.rank - 1] : 1;
    const extent step = mask.rank > 0 ? strides[mask.rank - 1] : 0;
    std::int64_t* next = integers(result);
    for_each_index({mask.shape, std::max(mask.rank - 1, 0)}, [&](const dims& row) {
        const extent start = offset_of(row, strides);
        for (extent column = 0; column < columns; ++column) {
            *next = start + column * step;
            next += *reinterpret_cast<const char*>(flag++) != 0;
        }
    });
    return result;
}

any_array position_offsets(const any_array& array, int axis, const operand& indices) {
    const any_array positions = dense(indices);
    any_array result = empty(dtype::int64, positions.shape);
    const extent size = array.shape[axis];
    const extent stride = array.strides[axis];
    for (extent i = 0, count = result.size(); i < count; ++i) {
        integers(result)[i] = checked_position(integers(positions)[i], size, axis) * stride;
    }
    return result;
}

any_array add_offsets(const any_array& a, const any_array& b) {
    dims shape = a.shape;
    if (!merge_shapes(shape, b.shape)) {
        throw IndexError("shape mismatch: indexing arrays could not be broadcast together with shapes " +
                         shape_text(a.shape) + " " + shape_text(b.shape) + " ");
    }
    using flat = dy::array<std::int64_t, 1>;
    const auto flatten = [&](const any_array& part) { return flat(reshape(broadcast_to(part, shape), -1)); };
    return reshape(map<flat>([](std::int64_t x, std::int64_t y) { return x + y; }, flatten(a), flatten(b)), shape);
}

class selection {
public:
    selection(const any_array& array, subscripts index) {
        const subscript* previous = nullptr;
        block_ = apply_basic(array, index, [&](const subscript& item, int axis, int place) {
            // The index axes stand where the arrays stood, unless something separates those; then they come first.
            place_ = !previous ? place : previous + 1 == &item ? place_ : 0;
            previous = &item;
            if (item.what == kind::position) return;
            any_array part = (is_mask(item) ? mask_offsets : position_offsets)(array, axis, item.array);
            starts_ = starts_.data ? add_offsets(starts_, part) : part;
        });
    }

    // An array for the selected elements, with the blocks one after another in memory.
    any_array allocate(dtype type) const {
        dims shape = block_.shape;
        dims order;
        for (int i = 0; i < starts_.rank(); ++i) {
            shape.insert(place_ + i, starts_.shape[i]);
            order.push_back(place_ + i);
        }
        for (int i = 0; i < block_.rank(); ++i) order.push_back(i < place_ ? i : i + starts_.rank());
        return empty(type, shape, order);
    }

    // Calls `visit(Item& element)` in the memory order of allocate().
    template <class Item, class Visit>
    void for_each(Visit visit) const {
        const extent block_size = block_.size();
        if (block_size == 0) return;
        Item* const first = reinterpret_cast<Item*>(block_.data);
        const std::int64_t* start = integers(starts_);
        const std::int64_t* const end = start + starts_.size();
        if (block_size == 1) {
            for (; start != end; ++start) visit(first[*start]);
        } else if (is_c_contiguous(block_.as_operand())) {
            for (; start != end; ++start) {
                Item* const block = first + *start;
                for (extent i = 0; i < block_size; ++i) visit(block[i]);
            }
        } else {
            const any_array within = all_offsets(block_.shape, block_.strides.begin());
            const std::int64_t* const offsets = integers(within);
            for (; start != end; ++start) {
                Item* const block = first + *start;
                for (extent i = 0; i < block_size; ++i) visit(block[offsets[i]]);
            }
        }
    }

private:
    any_array block_;
    any_array starts_;
    int place_ = 0;
};

}  // namespace

extent narrow_axis_by_steps(extent& size, extent& stride, const slice& selection) {
    const slice_range range = clamp_slice(size, selection.start, selection.stop, selection.step);
    size = range.count;
    if (range.count == 0) return 0;
    const extent offset = range.start * stride;
    // A step so large that this overflows selects one element, whose stride does not matter.
    if (extent stepped; !__builtin_mul_overflow(stride, range.step, &stepped) && std::abs(stepped) >> 56 == 0) {
        stride = stepped;
    }
    return offset;
}

any_array select(const any_array& array, subscripts index) {
    return apply_basic(array, index, [](const subscript&, int, int) {});
}

any_array slice_axis(const any_array& array, std::int64_t axis, const slice& selection) {
    const int checked = checked_axis(axis, array.rank());
    any_array result = array.new_view();
    const extent offset = narrow_axis(result.shape[checked], result.strides[checked], selection);
    if (array.size() > 0) result.data = result.at_offset(offset);
    return result;
}

any_array gather(const any_array& array, subscripts index) {
    if (const bool* flags = whole_mask(array, index)) return gather_masked(array, flags);
    const selection places(array, index);
    any_array result = places.allocate(array.type);
    with_raw_item(array.type, [&]<class Item>(Item) {
        places.for_each<Item>([next = reinterpret_cast<Item*>(result.data)](Item& item) mutable { *next++ = item; });
    });
    return result;
}

void scatter(const any_array& array, subscripts index, const any_array& values) {
    if (array.memory.read_only) raise_read_only();
    if (const bool* flags = whole_mask(array, index); flags && scatter_masked(array, flags, values)) return;
    const selection places(array, index);
    with_raw_item(array.type, [&]<class Item>(Item) {
        if (values.rank() == 0) {
            places.for_each<Item>([value = *reinterpret_cast<Item*>(values.data)](Item& item) { item = value; });
            return;
        }
        const any_array staged = places.allocate(array.type);
        copy_into(staged, values.as_operand());
        places.for_each<Item>([next = reinterpret_cast<Item*>(staged.data)](Item& item) mutable { item = *next++; });
    });
}

any_array offsets(const any_array& array, subscripts index) {
    const selection places(array, index);
    any_array result = places.allocate(dtype::int64);
    with_raw_item(array.type, [&]<class Item>(Item) {
        const Item* first = reinterpret_cast<Item*>(array.data);
        places.for_each<Item>([first, next = integers(result)](Item& item) mutable { *next++ = &item - first; });
    });
    return result;
}

}  // namespace dy::nd
