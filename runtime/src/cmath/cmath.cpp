// Finite arguments follow Kahan's formulas, as Python does. Infinities and NaNs have the results of the C standard.
#include "dy/cmath.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

#include "dy/math.hpp"

namespace dy::cmath {
namespace {

using std::numbers::e;
using std::numbers::ln10;
using std::numbers::ln2;
using std::numbers::pi;

// Beyond this, the usual formulas might overflow on the way to a finite result.
constexpr double large = DBL_MAX / 4;

bool is_finite(complex z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }
bool has_nan(complex z) { return std::isnan(z.real()) || std::isnan(z.imag()); }
bool exceeds(complex z, double limit) { return std::fabs(z.real()) > limit || std::fabs(z.imag()) > limit; }
complex times_i(complex z) { return {-z.imag(), z.real()}; }
complex over_i(complex z) { return {z.imag(), -z.real()}; }
double log_of_half_size(complex z) { return std::log(std::hypot(z.real() / 2, z.imag() / 2)); }

complex in_range(complex result) {
    if (!is_finite(result)) detail::throw_range_error();
    return result;
}

// A function that is periodic in the imaginary part has no value where that is infinite.
complex periodic_limit(complex z, complex result) {
    if (!has_nan(z) && has_nan(result)) detail::throw_domain_error();
    return result;
}

// {cos(y) * f(x), sin(y) * g(x)} for functions that grow as exp(|x|) does.
template <class Real, class Imaginary>
complex exponential(complex z, bool is_large, const Real& f, const Imaginary& g) {
    const double x = is_large ? z.real() - std::copysign(1.0, z.real()) : z.real(), rest = is_large ? e : 1;
    return in_range({std::cos(z.imag()) * f(x) * rest, std::sin(z.imag()) * g(x) * rest});
}

bool is_large_exponent(double x) { return x > std::log(large); }
double real_exp(double x) { return std::exp(x); }
double real_sinh(double x) { return std::sinh(x); }
double real_cosh(double x) { return std::cosh(x); }

double log_of_size(complex z) {
    const double x = std::fabs(z.real()), y = std::fabs(z.imag());
    if (exceeds(z, large)) return log_of_half_size(z) + ln2;
    if (x == 0 && y == 0) detail::throw_domain_error();
    if (x < DBL_MIN && y < DBL_MIN) {
        return std::log(std::hypot(std::ldexp(x, DBL_MANT_DIG), std::ldexp(y, DBL_MANT_DIG))) - DBL_MANT_DIG * ln2;
    }
    const double size = std::hypot(x, y), larger = std::fmax(x, y), smaller = std::fmin(x, y);
    if (size < 0.71 || size > 1.73) return std::log(size);
    return std::log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2;
}

}  // namespace

complex sqrt(complex z) {
    if (!is_finite(z)) return std::sqrt(z);
    if (z == 0.0) return {0, z.imag()};
    const double x = std::fabs(z.real()), y = std::fabs(z.imag());
    const int scale = x < DBL_MIN && y < DBL_MIN ? 53 : -3;
    const double scaled = std::ldexp(x, scale);
    const double major = std::ldexp(std::sqrt(scaled + std::hypot(scaled, std::ldexp(y, scale))), -(scale + 1) / 2);
    const double minor = y / (2 * major);
    return z.real() >= 0 ? complex(major, std::copysign(minor, z.imag()))
                         : complex(minor, std::copysign(major, z.imag()));
}

complex exp(complex z) {
    if (z.real() == -HUGE_VAL && !std::isfinite(z.imag())) return 0;
    if (!is_finite(z)) return periodic_limit(z, std::exp(z));
    return exponential(z, is_large_exponent(z.real()), real_exp, real_exp);
}

complex log(complex z) { return is_finite(z) ? complex(log_of_size(z), std::arg(z)) : std::log(z); }

complex log(complex z, complex base) {
    const complex dividend = log(z), divisor = log(base);
    if (divisor == 0.0) detail::throw_domain_error();
    return complex_divide(dividend, divisor);
}

complex log10(complex z) { return log(z) / ln10; }

complex sinh(complex z) {
    if (!is_finite(z)) return periodic_limit(z, std::sinh(z));
    return exponential(z, is_large_exponent(std::fabs(z.real())), real_sinh, real_cosh);
}

complex cosh(complex z) {
    if (!is_finite(z)) return periodic_limit(z, std::cosh(z));
    return exponential(z, is_large_exponent(std::fabs(z.real())), real_cosh, real_sinh);
}

complex tanh(complex z) {
    const double x = z.real(), y = z.imag();
    if (std::isfinite(x) && !std::isfinite(y)) return periodic_limit(z, {NAN, NAN});
    if (std::isinf(x) && !std::isfinite(y)) return std::copysign(1.0, x);
    if (!is_finite(z)) return std::tanh(z);
    if (is_large_exponent(std::fabs(x))) {
        return {std::copysign(1.0, x), 4 * std::sin(y) * std::cos(y) * std::exp(-2 * std::fabs(x))};
    }
    const double tanh_x = std::tanh(x), tan_y = std::tan(y), sech_x = 1 / std::cosh(x);
    const double product = tanh_x * tan_y, scale = 1 + product * product;
    return {tanh_x * (1 + tan_y * tan_y) / scale, tan_y / scale * sech_x * sech_x};
}

complex sin(complex z) { return over_i(sinh(times_i(z))); }

complex cos(complex z) { return cosh(times_i(z)); }

complex tan(complex z) { return over_i(tanh(times_i(z))); }

complex asinh(complex z) {
    const double x = z.real(), y = z.imag();
    if (!is_finite(z)) return std::asinh(z);
    if (exceeds(z, large)) return {std::copysign(log_of_half_size(z) + 2 * ln2, x), std::atan2(y, std::fabs(x))};
    const complex a = sqrt({1 + y, -x}), b = sqrt({1 - y, x});
    return {std::asinh(a.real() * b.imag() - b.real() * a.imag()),
            std::atan2(y, a.real() * b.real() - a.imag() * b.imag())};
}

complex acosh(complex z) {
    if (has_nan(z) && !exceeds(z, DBL_MAX)) return {NAN, NAN};
    if (!is_finite(z)) return std::acosh(z);
    if (exceeds(z, large)) return {log_of_half_size(z) + 2 * ln2, std::arg(z)};
    const complex a = sqrt(z - 1.0), b = sqrt(z + 1.0);
    return {std::asinh(a.real() * b.real() + a.imag() * b.imag()), 2 * std::atan2(a.imag(), b.real())};
}

complex acos(complex z) {
    const double x = z.real(), y = z.imag();
    if (!is_finite(z)) return std::acos(z);
    if (exceeds(z, large)) return {std::atan2(std::fabs(y), x), std::copysign(log_of_half_size(z) + 2 * ln2, -y)};
    const complex a = sqrt({1 - x, -y}), b = sqrt({1 + x, y});
    return {2 * std::atan2(a.real(), b.real()), std::asinh(b.real() * a.imag() - b.imag() * a.real())};
}

complex atanh(complex z) {
    const double x = z.real(), y = z.imag(), height = std::fabs(y);
    if (!is_finite(z)) return std::atanh(z);
    if (x < 0) return -atanh(-z);
    if (exceeds(z, std::sqrt(large))) {
        const double half_size = std::hypot(x / 2, y / 2);
        return {x / 4 / half_size / half_size, std::copysign(pi / 2, y)};
    }
    if (x == 1 && height < std::sqrt(DBL_MIN)) {
        if (height == 0) detail::throw_domain_error();
        return {-std::log(std::sqrt(height) / std::sqrt(std::hypot(height, 2.0))),
                std::copysign(std::atan2(2.0, -height) / 2, y)};
    }
    return {std::log1p(4 * x / ((1 - x) * (1 - x) + height * height)) / 4,
            -std::atan2(-2 * y, (1 - x) * (1 + x) - height * height) / 2};
}

complex asin(complex z) { return over_i(asinh(times_i(z))); }

complex atan(complex z) { return over_i(atanh(times_i(z))); }

complex rect(double radius, double angle) {
    if (std::isinf(angle) && radius != 0 && !std::isnan(radius)) detail::throw_domain_error();
    if (angle == 0) return {radius, std::isnan(radius) ? 0 : std::copysign(1.0, radius) * angle};
    if (!std::isfinite(angle) && radius == 0) return 0;
    if (std::isnan(angle) && std::isinf(radius)) return {HUGE_VAL, angle};
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

}  // namespace dy::cmath
