// What the array runtime's own files share.
#pragma once

#include <string>

#include "dy/array.hpp"

namespace dy::nd {

// As NumPy's messages spell a shape: (3,) or (2,3).
std::string shape_text(const dims& shape);
const char* name_of(dtype type);

inline dims shape_of(const operand& array) { return {array.shape, array.rank}; }

// Raises AxisError for an axis out of range, and ValueError for one named twice.
dims checked_axes(const dims& axes, int rank);

// The strides of `array` as if it were broadcast to `rank` axes.
dims broadcast_strides(const operand& array, int rank);

// Widens `shape` so that `other` broadcasts to it. False if they disagree.
bool merge_shapes(dims& shape, const dims& other);

// Whether `source` can be assigned to an array of this shape. Extra leading axes of length one are allowed.
bool broadcasts_to(const operand& source, const dims& shape);

// The bytes from the lowest address of some elements to just past their highest.
struct address_range {
    address_range() = default;
    address_range(const void* element, dtype type)
        : low(reinterpret_cast<std::intptr_t>(element)), high(low + item_size(type)) {}

    void extend(extent bytes) {
        low += bytes < 0 ? bytes : 0;
        high += bytes < 0 ? 0 : bytes;
    }
    bool meets(const address_range& other) const { return low < other.high && other.low < high; }

    std::intptr_t low = 0;
    std::intptr_t high = 0;
};

// Brackets an array loop, and raises FloatingPointError after it if np.errstate asks for that.
class event_watch {
public:
    event_watch() : events_(raising_events()) {
        if (events_) check_unwatched();
    }
    void finish() const {
        if (events_) raise_pending();
    }

private:
    void check_unwatched() const;
    void raise_pending() const;

    std::int64_t events_;
};

// Steps to the next index in C order, over the first `index.size()` axes of `shape`.
inline void advance_index(dims& index, const dims& shape) {
    for (int axis = index.size() - 1; axis >= 0 && ++index[axis] == shape[axis]; --axis) index[axis] = 0;
}

// Calls `visit(index)` for every index of `shape`, in C order.
template <class Visit>
void for_each_index(const dims& shape, const Visit& visit) {
    dims index = dims::filled(shape.size(), 0);
    for (extent remaining = shape.product(); remaining > 0; --remaining) {
        visit(index);
        advance_index(index, shape);
    }
}

inline extent offset_of(const dims& index, const dims& strides) {
    extent offset = 0;
    for (int axis = 0; axis < index.size(); ++axis) offset += index[axis] * strides[axis];
    return offset;
}

// An element that is only moved, so that one loop serves all types of a size.
template <int Size>
struct [[gnu::may_alias]] raw_item {
    unsigned char bytes[static_cast<std::size_t>(Size)];
};

// Calls `function` with a raw_item of the size of `type`.
template <class Function>
auto with_raw_item(dtype type, const Function& function) {
    switch (item_size(type)) {
        case 1: return function(raw_item<1>());
        case 2: return function(raw_item<2>());
        case 4: return function(raw_item<4>());
        case 8: return function(raw_item<8>());
        default: return function(raw_item<16>());
    }
}

// For a view that has more places than elements, or none. No product of an array's sizes may overflow.
void require_addressable(dtype type, const dims& shape);

}  // namespace dy::nd
