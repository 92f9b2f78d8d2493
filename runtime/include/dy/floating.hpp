// Python's float, where it differs from C++'s double.
#pragma once

#include <concepts>
#include <cstdint>
#include <numbers>
#include <tuple>

#include "dy/integer.hpp"

namespace dy {

namespace detail {
[[noreturn, gnu::cold]] void throw_unrepresentable(double value);
double compare_large(double a, std::int64_t b);
double general_power(double base, double exponent);

/// The rounding error of `square = x * x`, exactly.
inline double square_error(double x, double square) {
    const double spread = x * 134217729.0;  // 2^27 + 1 splits x in halves whose products are exact.
    const double high = spread - (spread - x), low = x - high;
    return ((high * high - square) + 2 * high * low) + low * low;
}

/// The C library's pow is off by up to 0.52 units in the last place, so it agrees with a correctly rounded `result`
/// only if the exact value, `result + error`, is not near a tie.
inline bool pow_must_agree(double result, double error) {
    return result > 0x1p-90 && result < 0x1p90 && result + error * 1.05 == result;
}
}  // namespace detail

inline double divide(double a, double b) {
    if (b == 0) detail::throw_zero_division("float division by zero");
    return a / b;
}

double float_floor_div(double a, double b);
double float_mod(double a, double b);
std::tuple<double, double> float_divmod(double a, double b);

/// `base ** exponent`. Throws dy::Unsupported where Python's result is complex.
inline double float_power(double base, double exponent) {
    if (exponent == 2) {
        const double square = base * base;
        if (detail::pow_must_agree(square, detail::square_error(base, square))) return square;
    } else if (exponent == 0.5 && base > 0) {
        const double root = __builtin_sqrt(base), square = root * root;
        const double shortfall = (base - square) - detail::square_error(root, square);
        if (detail::pow_must_agree(root, shortfall / (2 * root))) return root;
    }
    return detail::general_power(base, exponent);
}

/// A number that compares with zero as `a` compares with `b`, exactly.
inline double compare(double a, std::int64_t b) {
    return detail::converts_exactly(b) ? a - static_cast<double>(b) : detail::compare_large(a, b);
}

inline double float_abs(double a) { return __builtin_fabs(a); }

/// `int(a)`
inline std::int64_t truncate(double a) {
    if (!(a >= -0x1p63 && a < 0x1p63)) detail::throw_unrepresentable(a);
    return static_cast<std::int64_t>(a);
}

inline std::int64_t floor_to_int(double a) {
    const std::int64_t whole = truncate(a);
    return whole - (static_cast<double>(whole) > a);
}

inline std::int64_t ceil_to_int(double a) {
    const std::int64_t whole = truncate(a);
    return whole + (static_cast<double>(whole) < a);
}

/// `round(a)`
inline std::int64_t round_to_int(double a) { return truncate(__builtin_rint(a)); }
/// `round(a, digits)`
double round_float(double a, std::int64_t digits);

/// As in Python, the first operand wins a tie or a comparison with NaN.
constexpr double min(double a, double b) { return b < a ? b : a; }
constexpr double max(double a, double b) { return b > a ? b : a; }
constexpr std::int64_t min(std::int64_t a, std::int64_t b) { return b < a ? b : a; }
constexpr std::int64_t max(std::int64_t a, std::int64_t b) { return b > a ? b : a; }
// A choice between literals is an `int`, which would fit either of the above.
template <std::same_as<int> Int>
constexpr std::int64_t min(Int a, Int b) {
    return b < a ? b : a;
}
template <std::same_as<int> Int>
constexpr std::int64_t max(Int a, Int b) {
    return b > a ? b : a;
}

inline bool is_integer(double a) { return __builtin_isfinite(a) && __builtin_floor(a) == a; }
std::tuple<std::int64_t, std::int64_t> integer_ratio(double a);
/// `hash(a)`, as CPython computes it.
std::int64_t float_hash(double a);

double parse_float(const str& text);
double parse_float(const bytes& text);
str float_to_hex(double a);
double float_from_hex(const str& text);

}  // namespace dy
