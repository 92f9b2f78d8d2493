// Making arrays, and questions about how they lie in memory.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "buffer.hpp"
#include "internal.hpp"

namespace dy::nd {

namespace {

// `axis_at(i)` is the axis that comes i-th in memory.
template <class AxisAt>
any_array allocate_array(dtype type, const dims& shape, bool zeroed, const AxisAt& axis_at) {
    any_array result;
    result.type = type;
    result.shape = result.strides = shape;
    extent stride = 1;
    extent bytes = item_size(type);
    bool is_empty = false;
    for (int i = shape.size() - 1; i >= 0; --i) {
        const extent size = shape[axis_at(i)];
        if (size < 0) throw ValueError("negative dimensions are not allowed");
        result.strides[axis_at(i)] = stride;
        is_empty |= size == 0;
        if (size == 0) continue;
        if (__builtin_mul_overflow(bytes, size, &bytes)) throw ValueError("array is too big");
        stride *= size;
    }
    if (is_empty) std::fill(result.strides.begin(), result.strides.end(), 0);
    const allocation block = allocate_elements(static_cast<std::size_t>(is_empty ? 0 : bytes), zeroed);
    result.data = block.data;
    result.memory.buffer = ref<object>::adopt(block.owner);
    return result;
}

bool is_contiguous(const operand& array, int innermost, int direction) noexcept {
    extent expected = 1;
    bool dense = true;
    for (int i = 0, axis = innermost; i < array.rank; ++i, axis += direction) {
        dense &= array.shape[axis] == 1 || array.strides[axis] == expected;
        expected *= array.shape[axis];
    }
    return dense || expected == 0;
}

// None if the array is empty.
address_range addresses_of(const operand& array) noexcept {
    address_range range(array.data, array.type);
    for (int axis = 0; axis < array.rank; ++axis) {
        if (array.shape[axis] == 0) return {};
        range.extend((array.shape[axis] - 1) * array.strides[axis] * item_size(array.type));
    }
    return range;
}

dims memory_order(const any_array& array) {
    dims order = dims::iota(array.rank());
    if (is_c_contiguous(array.as_operand())) return order;
    if (is_f_contiguous(array.as_operand())) {
        std::reverse(order.begin(), order.end());
        return order;
    }
    std::sort(order.begin(), order.end(), [&](extent a, extent b) {
        return std::pair(-std::abs(array.strides[a]), a) < std::pair(-std::abs(array.strides[b]), b);
    });
    return order;
}

}  // namespace

void require_addressable(dtype type, const dims& shape) {
    extent bytes = item_size(type);
    for (const extent size : shape) {
        if (__builtin_mul_overflow(bytes, std::max<extent>(size, 1), &bytes)) throw ValueError("array is too big");
    }
}

any_array empty(dtype type, const dims& shape) {
    return allocate_array(type, shape, false, [](int i) { return i; });
}

any_array zeros(dtype type, const dims& shape) {
    return allocate_array(type, shape, true, [](int i) { return i; });
}

any_array filled_from(dtype type, const dims& shape, const void* elements, extent count) {
    any_array result = empty(type, shape);
    if (result.size() != count) throw ValueError("the number of elements does not match shape " + shape_text(shape));
    std::copy_n(static_cast<const char*>(elements), count * item_size(type), result.data);
    return result;
}

any_array empty(dtype type, const dims& shape, const dims& order) {
    return allocate_array(type, shape, false, [&](int i) { return order[i]; });
}

any_array empty_like(dtype type, const any_array& model) { return empty(type, model.shape, memory_order(model)); }

any_array in_memory_order(const any_array& array) { return transpose(array, memory_order(array)); }

any_array borrow(const void* data, dtype type, const dims& shape, const dims& strides, bool read_only) {
    return {const_cast<char*>(static_cast<const char*>(data)),
            {nullptr, ++last_view_number, read_only},
            type,
            shape,
            strides};
}

any_array as_strided(const any_array& array, const dims& shape, const dims& byte_strides) {
    if (shape.size() != byte_strides.size()) throw ValueError("mismatch in length of strides and shape");
    any_array result = array.new_view();
    result.shape = shape;
    result.strides = byte_strides;
    for (int axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] < 0) throw ValueError("negative dimensions are not allowed");
        if (byte_strides[axis] % item_size(array.type) != 0) throw Unsupported("a stride that splits an element");
        result.strides[axis] /= item_size(array.type);
    }
    address_range allowed = addresses_of(array.as_operand());
    if (const auto* memory = static_cast<const buffer*>(array.memory.buffer.get())) {
        allowed.low = reinterpret_cast<std::intptr_t>(memory->data());
        allowed.high = allowed.low + static_cast<std::intptr_t>(memory->size());
    }
    const address_range wanted = addresses_of(result.as_operand());
    if (result.size() > 0 && (wanted.low < allowed.low || wanted.high > allowed.high)) {
        throw Unsupported("as_strided reaches beyond the array's memory");
    }
    return result;
}

bool is_c_contiguous(const operand& array) noexcept { return is_contiguous(array, array.rank - 1, -1); }
bool is_f_contiguous(const operand& array) noexcept { return is_contiguous(array, 0, 1); }

bool may_share_memory(const operand& a, const operand& b) noexcept { return addresses_of(a).meets(addresses_of(b)); }

bool has_distinct_elements(const operand& array) noexcept {
    for (int axis = 0; axis < array.rank; ++axis) {
        const extent stride = std::abs(array.strides[axis]);
        extent reach = 0;
        for (int other = 0; other < array.rank; ++other) {
            const extent other_stride = std::abs(array.strides[other]);
            if (other != axis && other_stride <= stride) reach += (array.shape[other] - 1) * other_stride;
        }
        if (array.shape[axis] > 1 && reach >= stride) return false;
    }
    return true;
}

bool shares_memory(const any_array& a, const any_array& b) {
    if (!may_share_memory(a.as_operand(), b.as_operand())) return false;
    std::vector<const char*> starts;
    for_each_index(a.shape, [&](const dims& index) { starts.push_back(a.at_offset(offset_of(index, a.strides))); });
    std::sort(starts.begin(), starts.end());
    bool found = false;
    for_each_index(b.shape, [&](const dims& index) {
        const char* start = b.at_offset(offset_of(index, b.strides));
        const auto after = std::lower_bound(starts.begin(), starts.end(), start + item_size(b.type));
        found |= after != starts.begin() && after[-1] + item_size(a.type) > start;
    });
    return found;
}

}  // namespace dy::nd
