#include "dy/math.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "../number_theory.hpp"

namespace dy {

void detail::throw_domain_error() { raise(ValueError::type, "math domain error"); }

void detail::throw_range_error() { raise(OverflowError::type, "math range error"); }

namespace math {
namespace {

// For a function that cannot overflow, an infinite result marks a pole.
double defined(double result, double x) {
    if (std::isnan(result) ? !std::isnan(x) : std::isinf(result) && std::isfinite(x)) detail::throw_domain_error();
    return result;
}

double bounded(double result, double x) {
    if (std::isinf(result) && std::isfinite(x)) detail::throw_range_error();
    return result;
}

// Counts the floats from zero, so that neighbours differ by one.
std::int64_t ordinal(double x) {
    const auto distance = __builtin_bit_cast(std::int64_t, std::fabs(x));
    return std::signbit(x) ? -distance : distance;
}

void require_selection(std::int64_t n, std::int64_t k) {
    if (n < 0) raise(ValueError::type, "n must be a non-negative integer");
    if (k < 0) raise(ValueError::type, "k must be a non-negative integer");
}

}  // namespace

double exp(double x) { return bounded(std::exp(x), x); }

double exp2(double x) { return bounded(std::exp2(x), x); }

double expm1(double x) { return bounded(std::expm1(x), x); }

double sinh(double x) { return bounded(std::sinh(x), x); }

double cosh(double x) { return bounded(std::cosh(x), x); }

double log(double x) { return defined(std::log(x), x); }

double log2(double x) { return defined(std::log2(x), x); }

double log10(double x) { return defined(std::log10(x), x); }

double log1p(double x) { return defined(std::log1p(x), x); }

double sin(double x) { return defined(std::sin(x), x); }

double cos(double x) { return defined(std::cos(x), x); }

double tan(double x) { return defined(std::tan(x), x); }

double asin(double x) { return defined(std::asin(x), x); }

double acos(double x) { return defined(std::acos(x), x); }

double acosh(double x) { return defined(std::acosh(x), x); }

double atanh(double x) { return defined(std::atanh(x), x); }

double cbrt(double x) { return std::cbrt(x); }

double atan(double x) { return std::atan(x); }

double tanh(double x) { return std::tanh(x); }

double asinh(double x) { return std::asinh(x); }

double erf(double x) { return std::erf(x); }

double erfc(double x) { return std::erfc(x); }

double atan2(double y, double x) { return std::atan2(y, x); }

double pow(double x, double y) {
    if (std::isfinite(x) && std::isfinite(y) && ((x == 0 && y < 0) || (x < 0 && y != std::floor(y)))) {
        detail::throw_domain_error();
    }
    return std::isfinite(y) ? bounded(std::pow(x, y), x) : std::pow(x, y);
}

double fmod(double x, double y) { return std::isnan(y) ? y : defined(std::fmod(x, y), x); }

double remainder(double x, double y) { return std::isnan(y) ? y : defined(std::remainder(x, y), x); }

std::tuple<double, std::int64_t> frexp(double x) {
    int exponent = 0;
    const double fraction = std::isfinite(x) ? std::frexp(x, &exponent) : x;
    return {fraction, exponent};
}

std::tuple<double, double> modf(double x) {
    double whole = 0;
    const double fraction = std::modf(x, &whole);
    return {fraction, whole};
}

double ldexp(double x, std::int64_t exponent) {
    return bounded(std::ldexp(x, static_cast<int>(std::clamp<std::int64_t>(exponent, -10'000, 10'000))), x);
}

double nextafter(double x, double y, std::int64_t steps) {
    if (steps < 0) raise(ValueError::type, "steps must be a non-negative integer");
    if (steps == 0 || std::isnan(x)) return x;
    const __int128_t from = ordinal(x), to = ordinal(y);
    if (std::isnan(y) || (to > from ? to - from : from - to) < steps) return y;
    const __int128_t reached = to > from ? from + steps : from - steps;
    const double size = __builtin_bit_cast(double, detail::magnitude(static_cast<std::int64_t>(reached)));
    return reached == 0 ? std::copysign(0.0, x) : reached < 0 ? -size : size;
}

double ulp(double x) {
    const double size = std::fabs(x);
    if (!std::isfinite(size)) return size;
    return size == DBL_MAX ? size - std::nextafter(size, 0.0) : std::nextafter(size, HUGE_VAL) - size;
}

std::int64_t gcd(std::int64_t a, std::int64_t b) {
    return detail::with_sign(std::gcd(detail::magnitude(a), detail::magnitude(b)), false);
}

std::int64_t lcm(std::int64_t a, std::int64_t b) { return a == 0 || b == 0 ? 0 : int_abs(multiply(a / gcd(a, b), b)); }

std::int64_t isqrt(std::int64_t n) {
    if (n < 0) raise(ValueError::type, "isqrt() argument must be nonnegative");
    // Converting n to a float may round it up to the next square.
    const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(n)));
    return root * root > n ? root - 1 : root;
}

std::int64_t factorial(std::int64_t n) {
    if (n < 0) raise(ValueError::type, "factorial() not defined for negative values");
    return perm(n, n);
}

std::int64_t comb(std::int64_t n, std::int64_t k) {
    require_selection(n, k);
    if (k > n) return 0;
    std::int64_t result = 1;
    for (std::int64_t i = 0; i < std::min(k, n - k); ++i) {
        result = detail::with_sign(static_cast<__uint128_t>(__int128_t{result} * (n - i) / (i + 1)), false);
    }
    return result;
}

std::int64_t perm(std::int64_t n, std::int64_t k) {
    require_selection(n, k);
    if (k > n) return 0;
    std::int64_t result = 1;
    for (std::int64_t i = 0; i < k; ++i) result = multiply(result, n - i);
    return result;
}

}  // namespace math
}  // namespace dy
