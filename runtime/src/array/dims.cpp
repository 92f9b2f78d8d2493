#include "dy/array/dims.hpp"

#include <algorithm>

#include "dy/exception.hpp"

namespace dy::nd {

void raise_too_many_axes() { throw Unsupported("an array has more than " + std::to_string(max_rank) + " axes"); }

dims dims::filled(int count, extent value) {
    dims result;
    for (int i = 0; i < count; ++i) result.push_back(value);
    return result;
}

dims dims::iota(int count) {
    dims result;
    for (int i = 0; i < count; ++i) result.push_back(i);
    return result;
}

void dims::insert(int index, extent value) {
    push_back(value);
    std::rotate(begin() + index, end() - 1, end());
}

void dims::erase(int index) {
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
}

bool dims::contains(extent value) const noexcept { return std::find(begin(), end(), value) != end(); }

bool dims::operator==(const dims& other) const noexcept {
    return std::equal(begin(), end(), other.begin(), other.end());
}

}  // namespace dy::nd
