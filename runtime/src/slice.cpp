#include "dy/slice.hpp"

#include "dy/exception.hpp"

namespace dy {

slice_range clamp_slice(std::int64_t length, slice_bound start, slice_bound stop, slice_bound step) {
    const std::int64_t stride = step.value_or(1);
    if (stride == 0) raise(ValueError::type, "slice step cannot be zero");
    if (stride > 0) {
        const slice_range range = clamp_slice(length, start, stop);
        return {range.start, range.stop, stride, range.count == 0 ? 0 : (range.count - 1) / stride + 1};
    }
    const auto clamp_backwards = [length](std::int64_t position) {
        if (position < 0) return position < -length ? -1 : position + length;
        return position < length ? position : length - 1;
    };
    const std::int64_t first = start ? clamp_backwards(*start) : length - 1;
    const std::int64_t last = stop ? clamp_backwards(*stop) : -1;
    return {first, last, stride, first > last ? (last - first + 1) / stride + 1 : 0};
}

}  // namespace dy
