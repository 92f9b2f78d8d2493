// dy::view: an array over memory that C++ owns. Nothing is copied, so the memory must outlast the array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "dy/array/array.hpp"

namespace dy {

namespace nd {
any_array borrow(const void* data, dtype type, const dims& shape, const dims& strides, bool read_only);
}  // namespace nd

// Elements at the given strides, which count elements. A view of const elements is read-only.
template <class T, std::size_t Rank>
auto view(T* data, const std::int64_t (&shape)[Rank], const std::int64_t (&strides)[Rank]) {
    using result = array<std::remove_const_t<T>, static_cast<int>(Rank)>;
    nd::dims sizes, steps;
    for (std::size_t axis = 0; axis < Rank; ++axis) {
        sizes.push_back(shape[axis]);
        steps.push_back(strides[axis]);
    }
    return result(nd::borrow(data, result::dtype, sizes, steps, std::is_const_v<T>));
}

// Elements in C order: `dy::view(pixels, {height, width, 3})`.
template <class T, std::size_t Rank>
auto view(T* data, const std::int64_t (&shape)[Rank]) {
    std::int64_t strides[Rank];
    std::int64_t stride = 1;
    for (std::size_t axis = Rank; axis-- > 0; stride *= shape[axis]) strides[axis] = stride;
    return view(data, shape, strides);
}

// A std::vector, std::array or std::span.
template <class Container>
requires requires(Container& items) {
    items.data();
    items.rbegin();
}
auto view(Container&& items) { return view(items.data(), {static_cast<std::int64_t>(items.size())}); }

}  // namespace dy
