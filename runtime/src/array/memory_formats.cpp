#include <algorithm>

#include "dy/array/layout.hpp"

namespace dy::nd {

namespace {

bool has_channels(const operand& array) noexcept { return array.rank == 4 || array.rank == 5; }

// The axis that comes i-th from the inside when the channels are last: 1, then from the last down to 2, then 0.
int channels_last_axis(const operand& array, int i) noexcept {
    return i == 0 ? 1 : i == array.rank - 1 ? 0 : array.rank - i;
}

}  // namespace

bool is_channels_last_contiguous(const operand& array) noexcept {
    if (!has_channels(array)) return false;
    extent expected = 1;
    for (int i = 0; i < array.rank; ++i) {
        const int axis = channels_last_axis(array, i);
        if (array.shape[axis] != 1 && array.strides[axis] != expected) return false;
        expected *= array.shape[axis];
    }
    return true;
}

bool has_channels_last_strides(const operand& array) noexcept {
    if (!has_channels(array) || array.strides[1] == 0) return false;
    extent spanned = 0;
    for (int i = 0; i < array.rank; ++i) {
        const int axis = channels_last_axis(array, i);
        if (array.shape[axis] == 0 || array.strides[axis] < spanned) return false;
        if (axis == 0 && spanned == array.strides[1]) return false;  // Each image is one element.
        spanned = array.strides[axis] * array.shape[axis];
    }
    return true;
}

bool is_non_overlapping_and_dense(const operand& array) noexcept {
    const extent* const end = array.shape + array.rank;
    if (std::find(array.shape, end, 0) != end) return true;
    // Each axis that is longer than one must start where the ones inside it end.
    extent expected = 1;
    for (auto left = std::count_if(array.shape, end, [](extent size) { return size > 1; }); left > 0; --left) {
        int axis = 0;
        while (axis < array.rank && (array.shape[axis] == 1 || array.strides[axis] != expected)) ++axis;
        if (axis == array.rank) return false;
        expected *= array.shape[axis];
    }
    return true;
}

}  // namespace dy::nd
