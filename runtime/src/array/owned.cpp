#include "dy/array/owned.hpp"

#include <cstring>

namespace dy::nd {
namespace {

void write_back(char* to, const char* from, const any_array& original, const any_array& copy, int axis) {
    const extent size = item_size(original.type);
    if (axis == original.rank()) {
        const auto bytes = static_cast<std::size_t>(size);
        if (std::memcmp(to, from, bytes) != 0) std::memcpy(to, from, bytes);
        return;
    }
    for (extent i = 0; i < original.shape[axis]; ++i) {
        write_back(to + i * original.strides[axis] * size, from + i * copy.strides[axis] * size, original, copy,
                   axis + 1);
    }
}

}  // namespace

void write_back(const any_array& original, const any_array& copy) {
    write_back(original.data, copy.data, original, copy, 0);
}

}  // namespace dy::nd
