// The transcendental functions of elements. With g++ and glibc, a dense loop calls their vector versions.
#pragma once

#include <cmath>
#include <concepts>

// <cmath> announces the vector versions only under -ffast-math, so the functions are declared again under new names.
#define DY_VECTOR(name, symbol, T, parameters, arguments) \
    [[gnu::const, gnu::simd("notinbranch")]] T name parameters noexcept __asm__(#symbol);
#define DY_SCALAR(name, symbol, T, parameters, arguments) \
    inline T name parameters noexcept { return ::symbol arguments; }

// glibc has had the commonest functions since 2.22, and the others since 2.35.
#if !defined(__x86_64__) || !defined(__GLIBC__) || defined(__clang__)
#define DY_COMMON DY_SCALAR
#define DY_RECENT DY_SCALAR
#elif __GLIBC_PREREQ(2, 35)
#define DY_COMMON DY_VECTOR
#define DY_RECENT DY_VECTOR
#else
#define DY_COMMON DY_VECTOR
#define DY_RECENT DY_SCALAR
#endif

#define DY_UNARY_MATH(overload, name) \
    overload(name, name, double, (double x), (x)) overload(name, name##f, float, (float x), (x))

#define DY_BINARY_MATH(overload, name, symbol)                   \
    overload(name, symbol, double, (double x, double y), (x, y)) \
        overload(name, symbol##f, float, (float x, float y), (x, y))

namespace dy::np {

DY_UNARY_MATH(DY_COMMON, exp)
DY_UNARY_MATH(DY_RECENT, exp2)
DY_UNARY_MATH(DY_RECENT, expm1)
DY_UNARY_MATH(DY_COMMON, log)
DY_UNARY_MATH(DY_RECENT, log2)
DY_UNARY_MATH(DY_RECENT, log10)
DY_UNARY_MATH(DY_RECENT, log1p)
DY_UNARY_MATH(DY_COMMON, sin)
DY_UNARY_MATH(DY_COMMON, cos)
DY_UNARY_MATH(DY_RECENT, tan)
DY_UNARY_MATH(DY_RECENT, asin)
DY_UNARY_MATH(DY_RECENT, acos)
DY_UNARY_MATH(DY_RECENT, atan)
DY_UNARY_MATH(DY_RECENT, sinh)
DY_UNARY_MATH(DY_RECENT, cosh)
DY_UNARY_MATH(DY_RECENT, tanh)
DY_UNARY_MATH(DY_RECENT, asinh)
DY_UNARY_MATH(DY_RECENT, acosh)
DY_UNARY_MATH(DY_RECENT, atanh)
DY_UNARY_MATH(DY_RECENT, erf)
DY_BINARY_MATH(DY_COMMON, general_power, pow)
DY_BINARY_MATH(DY_RECENT, atan2, atan2)

// The compiler does not know general_power for std::pow, so it would not see a square by itself.
template <std::floating_point T>
[[gnu::always_inline]] inline T power(T x, T y) noexcept {
    return __builtin_constant_p(y) && y == 2 ? x * x : general_power(x, y);
}

}  // namespace dy::np

#undef DY_BINARY_MATH
#undef DY_UNARY_MATH
#undef DY_RECENT
#undef DY_COMMON
#undef DY_SCALAR
#undef DY_VECTOR
