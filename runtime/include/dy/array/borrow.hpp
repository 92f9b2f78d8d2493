// dy::view: an array over memory that C++ owns. Nothing is copied, so the memory must outlast the array.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "dy/array/array.hpp"

namespace dy {

namespace nd {
any_array borrow(const void* data, dtype type, const dims& shape, const dims& strides, bool read_only);
}  // namespace nd

// The block that holds the elements; null if they are borrowed.
inline const object* buffer_of(const nd::any_array& array) noexcept { return array.memory.buffer.identity(); }

namespace detail {

// A size or a stride of any integer type, so that braces may mix `int` and `size_t`.
struct any_extent {
    template <std::integral Integer>
    constexpr any_extent(Integer given) noexcept : value(static_cast<std::int64_t>(given)) {}
    std::int64_t value;
};

}  // namespace detail

// Elements at the given strides, which count elements. A view of const elements is read-only.
template <class T, std::size_t Rank>
auto view(T* data, const detail::any_extent (&shape)[Rank], const detail::any_extent (&strides)[Rank]) {
    using result = array<std::remove_const_t<T>, static_cast<int>(Rank)>;
    nd::dims sizes, steps;
    for (std::size_t axis = 0; axis < Rank; ++axis) {
        sizes.push_back(shape[axis].value);
        steps.push_back(strides[axis].value);
    }
    return result(nd::borrow(data, result::dtype, sizes, steps, std::is_const_v<T>));
}

// Elements in C order: `dy::view(pixels, {height, width, 3})`.
template <class T, std::size_t Rank>
auto view(T* data, const detail::any_extent (&shape)[Rank]) {
    using result = array<std::remove_const_t<T>, static_cast<int>(Rank)>;
    nd::dims sizes;
    for (const detail::any_extent size : shape) sizes.push_back(size.value);
    nd::dims steps = sizes;
    std::int64_t stride = 1;
    for (int axis = sizes.size(); axis-- > 0; stride *= sizes[axis]) steps[axis] = stride;
    return result(nd::borrow(data, result::dtype, sizes, steps, std::is_const_v<T>));
}

// The same with the sizes as arguments: `dy::view(samples, count)`.
template <class T, std::integral... Sizes>
requires(sizeof...(Sizes) > 0) auto view(T* data, Sizes... sizes) { return view(data, {detail::any_extent(sizes)...}); }

// A std::vector, std::array or std::span.
template <class Container>
requires requires(Container& items) {
    items.data();
    items.rbegin();
}
auto view(Container&& items) { return view(items.data(), items.size()); }

template <class T, std::size_t Size>
auto view(T (&items)[Size]) {
    return view(+items, Size);
}

}  // namespace dy
