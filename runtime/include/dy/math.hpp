// Python's math module, with its rounding and its errors.
//
// The transcendental functions are not inline: a compiler folds a call on a constant more exactly than the C library,
// which Python uses, computes it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <tuple>

#include "dy/floating.hpp"
#include "dy/list.hpp"

namespace dy::detail {
[[noreturn, gnu::cold]] void throw_domain_error();
[[noreturn, gnu::cold]] void throw_range_error();
double euclidean_norm(const double* first, const double* last);
}  // namespace dy::detail

namespace dy::math {

inline double sqrt(double x) {
    if (x < 0) detail::throw_domain_error();
    return __builtin_sqrt(x);
}

inline double unchecked_sqrt(double x) { return __builtin_sqrt(x); }

inline bool isnan(double x) { return __builtin_isnan(x); }
inline bool isinf(double x) { return __builtin_isinf(x); }
inline bool isfinite(double x) { return __builtin_isfinite(x); }
inline double copysign(double x, double y) { return __builtin_copysign(x, y); }

double cbrt(double x);
double exp(double x);
double exp2(double x);
double expm1(double x);
double log(double x);
double log2(double x);
double log10(double x);
double log1p(double x);
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);
double erf(double x);
double erfc(double x);
double gamma(double x);
double lgamma(double x);

double atan2(double y, double x);
double pow(double x, double y);
double fmod(double x, double y);
double remainder(double x, double y);

std::tuple<double, std::int64_t> frexp(double x);
std::tuple<double, double> modf(double x);
double ldexp(double x, std::int64_t exponent);
double nextafter(double x, double y, std::int64_t steps);
double ulp(double x);

template <class... Coordinates>
double hypot(Coordinates... coordinates) {
    const std::initializer_list<double> point{coordinates...};
    return detail::euclidean_norm(point.begin(), point.end());
}
inline double norm(const list<double>& point) { return detail::euclidean_norm(point.begin(), point.end()); }
/// The exact sum, rounded once.
double fsum(const list<double>& values);
/// The sum of products, kept in triple precision. The lists have the same length.
double sumprod(const list<double>& p, const list<double>& q);

std::int64_t gcd(std::int64_t a, std::int64_t b);
std::int64_t lcm(std::int64_t a, std::int64_t b);
std::int64_t isqrt(std::int64_t n);
std::int64_t factorial(std::int64_t n);
std::int64_t comb(std::int64_t n, std::int64_t k);
std::int64_t perm(std::int64_t n, std::int64_t k);

}  // namespace dy::math
