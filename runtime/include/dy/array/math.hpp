// The transcendental functions of elements. With g++ and glibc, a dense loop calls their vector versions.
#pragma once

#include <cmath>
#include <concepts>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#if __GLIBC_PREREQ(2, 35)
#define DY_HAS_VECTOR_MATH
#endif
#endif

// <cmath> announces the vector versions only under -ffast-math, so the functions are declared again under new names.
#ifdef DY_HAS_VECTOR_MATH
#define DY_MATH_OVERLOAD(name, symbol, T, parameters, arguments) \
    [[gnu::const, gnu::simd("notinbranch")]] T name parameters noexcept __asm__(#symbol);
#else
#define DY_MATH_OVERLOAD(name, symbol, T, parameters, arguments) \
    inline T name parameters noexcept { return ::symbol arguments; }
#endif

#define DY_UNARY_MATH(name)                               \
    DY_MATH_OVERLOAD(name, name, double, (double x), (x)) \
    DY_MATH_OVERLOAD(name, name##f, float, (float x), (x))

#define DY_BINARY_MATH(name, symbol)                                     \
    DY_MATH_OVERLOAD(name, symbol, double, (double x, double y), (x, y)) \
    DY_MATH_OVERLOAD(name, symbol##f, float, (float x, float y), (x, y))

namespace dy::np {

DY_UNARY_MATH(exp)
DY_UNARY_MATH(exp2)
DY_UNARY_MATH(expm1)
DY_UNARY_MATH(log)
DY_UNARY_MATH(log2)
DY_UNARY_MATH(log10)
DY_UNARY_MATH(log1p)
DY_UNARY_MATH(sin)
DY_UNARY_MATH(cos)
DY_UNARY_MATH(tan)
DY_UNARY_MATH(asin)
DY_UNARY_MATH(acos)
DY_UNARY_MATH(atan)
DY_UNARY_MATH(sinh)
DY_UNARY_MATH(cosh)
DY_UNARY_MATH(tanh)
DY_UNARY_MATH(asinh)
DY_UNARY_MATH(acosh)
DY_UNARY_MATH(atanh)
DY_UNARY_MATH(erf)
DY_BINARY_MATH(general_power, pow)
DY_BINARY_MATH(atan2, atan2)

// The compiler does not know general_power for std::pow, so it would not see a square by itself.
template <std::floating_point T>
[[gnu::always_inline]] inline T power(T x, T y) noexcept {
    return __builtin_constant_p(y) && y == 2 ? x * x : general_power(x, y);
}

}  // namespace dy::np

#undef DY_BINARY_MATH
#undef DY_UNARY_MATH
#undef DY_MATH_OVERLOAD
#undef DY_HAS_VECTOR_MATH
