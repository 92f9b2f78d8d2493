// The element types of arrays, as a run-time value for the code that is compiled once for all of them.
#pragma once

#include <cstdint>
#include <type_traits>

#include "dy/identity.hpp"

namespace dy::nd {

enum class dtype : std::uint8_t {
    boolean,
    int8,
    int16,
    int32,
    int64,
    uint8,
    uint16,
    uint32,
    uint64,
    float32,
    float64,
    complex64,
    complex128,
};

constexpr int item_size(dtype type) {
    constexpr std::uint8_t sizes[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 16};
    return sizes[static_cast<int>(type)];
}

template <class T>
constexpr dtype dtype_of() {
    if constexpr (std::is_same_v<T, bool>) {
        return dtype::boolean;
    } else if constexpr (std::is_integral_v<T>) {
        const dtype narrowest = std::is_signed_v<T> ? dtype::int8 : dtype::uint8;
        return static_cast<dtype>(static_cast<int>(narrowest) + __builtin_ctz(sizeof(T)));
    } else if constexpr (dy::detail::complex_value<T>) {
        return sizeof(T) == 8 ? dtype::complex64 : dtype::complex128;
    } else {
        static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "not an element type of arrays");
        return sizeof(T) == 4 ? dtype::float32 : dtype::float64;
    }
}

}  // namespace dy::nd
