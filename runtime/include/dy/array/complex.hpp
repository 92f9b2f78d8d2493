// The complex overloads of dy/array/element.hpp and math.hpp, apart because <complex> is slow to parse.
#pragma once

#include <complex>
#include <numbers>

#include "dy/array.hpp"

namespace dy::np {

#define DY_COMPLEX_MATH(name)                 \
    template <class T>                        \
    std::complex<T> name(std::complex<T> a) { \
        return std::name(a);                  \
    }
DY_COMPLEX_MATH(exp)
DY_COMPLEX_MATH(log)
DY_COMPLEX_MATH(sin)
DY_COMPLEX_MATH(cos)
DY_COMPLEX_MATH(tan)
DY_COMPLEX_MATH(asin)
DY_COMPLEX_MATH(acos)
DY_COMPLEX_MATH(atan)
DY_COMPLEX_MATH(sinh)
DY_COMPLEX_MATH(cosh)
DY_COMPLEX_MATH(tanh)
DY_COMPLEX_MATH(asinh)
DY_COMPLEX_MATH(acosh)
DY_COMPLEX_MATH(atanh)
#undef DY_COMPLEX_MATH

template <class T>
std::complex<T> add(std::complex<T> a, std::complex<T> b) {
    return a + b;
}

// The textbook formula, as in NumPy; the C++ operator goes on to recover infinities, in a slow call.
template <class T>
std::complex<T> multiply(std::complex<T> a, std::complex<T> b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// Smith's method: scaling by the larger part of the divisor avoids overflow.
template <class T>
std::complex<T> divide(std::complex<T> a, std::complex<T> b) {
    if (b == T(0)) return {a.real() / T(0), a.imag() / T(0)};
    if (std::abs(b.real()) >= std::abs(b.imag())) {
        const T ratio = b.imag() / b.real();
        const T scale = 1 / (b.real() + b.imag() * ratio);
        return {(a.real() + a.imag() * ratio) * scale, (a.imag() - a.real() * ratio) * scale};
    }
    const T ratio = b.real() / b.imag();
    const T scale = 1 / (b.imag() + b.real() * ratio);
    return {(a.real() * ratio + a.imag()) * scale, (a.imag() * ratio - a.real()) * scale};
}

// Small whole powers are products, so that 1j ** 2 is exactly -1.
template <class T>
std::complex<T> power(std::complex<T> base, std::complex<T> exponent) {
    if (exponent == T(0)) return 1;
    if (base == T(0)) return exponent.real() > 0 ? base : std::complex<T>(NAN, NAN);
    const T count = std::abs(exponent.real());
    if (exponent.imag() != 0 || count >= 100 || count != std::floor(count)) return std::pow(base, exponent);
    std::complex<T> result = 1;
    for (int bits = static_cast<int>(count); bits != 0; bits >>= 1, base = multiply(base, base)) {
        if (bits & 1) result = multiply(result, base);
    }
    return exponent.real() < 0 ? divide<T>(1, result) : result;
}

// Scaled by the larger part, so that it cannot overflow. Unlike std::hypot it has no branch, so a loop vectorises.
template <class T>
T absolute(std::complex<T> a) {
    using limits = std::numeric_limits<T>;
    const T x = std::abs(a.real());
    const T y = std::abs(a.imag());
    // Infinity beats NaN, which beats every number.
    const bool takes_y = (x < y) | (y > limits::max()) | ((y != y) & !(x > limits::max()));
    const T larger = takes_y ? y : x;
    const T smaller = takes_y ? x : y;
    const T ratio = (smaller < limits::max() ? smaller : limits::max()) /
                    (larger < limits::denorm_min() ? limits::denorm_min() : larger);
    return larger * std::sqrt(std::fma(ratio, ratio, T(1)));
}

// Complex numbers are ordered by their real parts, then their imaginary ones.
template <class T>
bool less(std::complex<T> a, std::complex<T> b) {
    if (std::isnan(a.imag()) || std::isnan(b.imag())) return false;
    return a.real() < b.real() || (a.real() == b.real() && a.imag() < b.imag());
}

template <class T>
std::complex<T> maximum(std::complex<T> a, std::complex<T> b) {
    return less(b, a) || a != a ? a : b;
}

template <class T>
std::complex<T> minimum(std::complex<T> a, std::complex<T> b) {
    return less(a, b) || a != a ? a : b;
}

template <class T>
std::complex<T> exp2(std::complex<T> a) {
    return std::exp(a * std::numbers::ln2_v<T>);
}

template <class T>
std::complex<T> expm1(std::complex<T> a) {
    const T half = std::sin(a.imag() / 2);
    return {std::expm1(a.real()) * std::cos(a.imag()) - 2 * half * half, std::exp(a.real()) * std::sin(a.imag())};
}

template <class T>
std::complex<T> log2(std::complex<T> a) {
    return std::log(a) * std::numbers::log2e_v<T>;
}

template <class T>
std::complex<T> log10(std::complex<T> a) {
    return std::log(a) * std::numbers::log10e_v<T>;
}

template <class T>
std::complex<T> log1p(std::complex<T> a) {
    return std::log(a + T(1));
}

}  // namespace dy::np
