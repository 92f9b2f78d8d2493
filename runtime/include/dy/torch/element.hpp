// Arithmetic on single elements, where PyTorch's differs from NumPy's in dy/array/element.hpp.
#pragma once

#include "dy/array/element.hpp"

namespace dy::torch {

[[noreturn, gnu::cold]] void raise_zero_division();

template <std::integral T>
T divisor(T value) {
    if (value == 0) raise_zero_division();
    return value;
}

template <std::integral T>
T trunc_divide(T a, T b) {
    return std::cmp_equal(divisor(b), -1) ? np::negative(a) : static_cast<T>(a / b);
}

// A negative power is a fraction, and so zero, unless the base is 1 or -1.
template <std::integral T>
T power(T base, T exponent) {
    if (!std::cmp_less(exponent, 0)) return np::power(base, exponent);
    if (base != 1 && !std::cmp_equal(base, -1)) return 0;
    return exponent % 2 != 0 ? base : T(1);
}

}  // namespace dy::torch
