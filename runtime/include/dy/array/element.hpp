// NumPy's arithmetic on single elements: integers wrap, and division by zero gives a value instead of raising.
// Both operands have one type; the library has promoted them. dy/array/complex.hpp adds the complex overloads.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "dy/array/dtype.hpp"
#include "dy/array/errors.hpp"

namespace dy::np {

template <class T>
concept real = std::is_arithmetic_v<T>;

[[noreturn, gnu::cold]] void raise_out_of_bounds(std::int64_t value, nd::dtype type);
[[noreturn, gnu::cold]] void raise_negative_power();

// Without the branches of `&&` and `||`, which keep a loop from being vectorised.
constexpr bool both(bool a, bool b) { return a & b; }
constexpr bool either(bool a, bool b) { return a | b; }

// What astype() does. A float beyond an integer's range is undefined in C++; this gives what x86-64 does.
template <class To, class From>
To cast(From value) {
    if constexpr (std::is_same_v<To, bool>) {
        return value != From(0);
    } else if constexpr (dy::detail::complex_value<To>) {
        using part = typename To::value_type;
        if constexpr (real<From>) {
            return To(static_cast<part>(value));
        } else {
            return To(static_cast<part>(value.real()), static_cast<part>(value.imag()));
        }
    } else if constexpr (!real<From>) {
        return cast<To>(value.real());
    } else if constexpr (std::integral<To> && std::floating_point<From>) {
        if constexpr (std::is_same_v<To, std::uint64_t>) {
            if (value >= From(0x1p63)) return value < From(0x1p64) ? static_cast<To>(value) : 0;
        }
        using wide = std::conditional_t<(std::numeric_limits<To>::digits < 32), std::int32_t, std::int64_t>;
        constexpr wide lowest = std::numeric_limits<wide>::min();
        return static_cast<To>(std::abs(value) < -static_cast<From>(lowest) ? static_cast<wide>(value) : lowest);
    } else {
        return static_cast<To>(value);
    }
}

// A Python int as an element. Raises OverflowError if it does not fit.
template <std::integral To>
To narrow(std::int64_t value) {
    if (!std::in_range<To>(value)) raise_out_of_bounds(value, nd::dtype_of<To>());
    return static_cast<To>(value);
}

// An element as a Python int.
template <std::integral From>
std::int64_t to_int(From value) {
    if constexpr (std::is_same_v<From, std::uint64_t>) {
        if (!std::in_range<std::int64_t>(value)) throw IntegerOverflow();
    }
    return static_cast<std::int64_t>(value);
}

// Unsigned arithmetic of at least this width is never promoted to a signed type, so it cannot overflow.
template <std::integral T>
auto wrapping(T value) {
    return static_cast<std::conditional_t<(sizeof(T) < 8), std::uint32_t, std::uint64_t>>(value);
}

template <real T>
T add(T a, T b) {
    if constexpr (std::integral<T>) {
        return static_cast<T>(wrapping(a) + wrapping(b));
    } else {
        return a + b;
    }
}

template <real T>
T multiply(T a, T b) {
    if constexpr (std::is_same_v<T, bool>) {
        return a & b;
    } else if constexpr (std::integral<T>) {
        return static_cast<T>(wrapping(a) * wrapping(b));
    } else {
        return a * b;
    }
}

template <std::integral T>
T subtract(T a, T b) {
    return static_cast<T>(wrapping(a) - wrapping(b));
}

template <std::integral T>
T negative(T a) {
    return static_cast<T>(0 - wrapping(a));
}

template <real T>
T absolute(T a) {
    if constexpr (std::floating_point<T>) {
        return std::abs(a);
    } else if constexpr (std::is_signed_v<T>) {
        return a < 0 ? negative(a) : a;
    } else {
        return a;
    }
}

template <std::integral T>
[[gnu::cold]] T divided_by_zero() {
    nd::signal_event(nd::divide_event);
    return 0;
}

// The remainder with the sign of the dividend.
template <real T>
T fmod(T a, T b) {
    if constexpr (std::floating_point<T>) {
        return std::fmod(a, b);
    } else {
        if (b == 0) return divided_by_zero<T>();
        return std::cmp_equal(b, -1) ? T(0) : static_cast<T>(a % b);
    }
}

// Division that rounds down is then a shift, which compilers do not see for themselves.
template <std::integral T>
[[gnu::always_inline]] inline bool is_known_power_of_two(T b) {
    return __builtin_constant_p(b) && b > 0 && (b & (b - 1)) == 0;
}

// The remainder with the sign of the divisor.
template <real T>
T remainder(T a, T b) {
    if constexpr (std::integral<T>) {
        if (is_known_power_of_two(b)) return static_cast<T>(a & (b - 1));
    }
    const T rest = fmod(a, b);
    if constexpr (std::floating_point<T>) {
        if (rest == 0) return std::copysign(T(0), b);
    }
    if constexpr (std::is_signed_v<T>) {
        if (b < 0 ? rest > 0 : rest < 0) return add(rest, b);
    }
    return rest;
}

template <std::integral T>
T floor_divide(T a, T b) {
    if (is_known_power_of_two(b)) return static_cast<T>(a >> __builtin_ctzll(static_cast<std::uint64_t>(b)));
    if (b == 0) return divided_by_zero<T>();
    if constexpr (std::is_signed_v<T>) {
        if (b == -1) return negative(a);
        return static_cast<T>(a / b - (b < 0 ? a % b > 0 : a % b < 0));
    } else {
        return static_cast<T>(a / b);
    }
}

template <std::floating_point T>
T floor_divide(T a, T b) {
    if (b == 0) return a / b;
    const T rest = std::fmod(a, b);
    T quotient = (a - rest) / b;  // Within rounding of a whole number.
    if (b < 0 ? rest > 0 : rest < 0) quotient -= 1;
    if (quotient == 0) return std::copysign(T(0), a / b);
    const T whole = std::floor(quotient);
    return quotient - whole > T(0.5) ? whole + 1 : whole;
}

template <std::integral T>
T power(T base, T exponent) {
    if (std::cmp_less(exponent, 0)) raise_negative_power();
    T result = 1;
    for (auto bits = wrapping(exponent); bits != 0; bits >>= 1, base = multiply(base, base)) {
        if (bits & 1) result = multiply(result, base);
    }
    return result;
}

// Shifting by the width or more, or by a negative count, moves every bit out.
template <std::integral T>
T left_shift(T a, T count) {
    return wrapping(count) < sizeof(T) * 8 ? static_cast<T>(wrapping(a) << count) : T(0);
}

template <std::integral T>
T right_shift(T a, T count) {
    return static_cast<T>(wrapping(count) < sizeof(T) * 8 ? a >> count : -int{std::cmp_less(a, 0)});
}

template <std::integral T>
std::uint8_t bit_count(T a) {
    return static_cast<std::uint8_t>(__builtin_popcountll(static_cast<std::make_unsigned_t<T>>(absolute(a))));
}

// These two propagate NaN.
template <real T>
T maximum(T a, T b) {
    return a > b || a != a ? a : b;
}

template <real T>
T minimum(T a, T b) {
    return a < b || a != a ? a : b;
}

// A function, unlike `?:`, so that both values are computed and the loop has no branch.
template <class T>
T where(bool condition, T if_true, T if_false) {
    return condition ? if_true : if_false;
}

}  // namespace dy::np
