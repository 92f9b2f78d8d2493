#include "dy/floating.hpp"

#include <bit>
#include <cmath>
#include <string>

#include "float_text.hpp"
#include "number_theory.hpp"

namespace dy {
namespace {

constexpr int mantissa_bits = 53;

/// `mantissa * 2^exponent`
struct binary_parts {
    explicit binary_parts(double a) {
        mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(a, &exponent), mantissa_bits));
        exponent -= mantissa_bits;
    }

    std::int64_t mantissa;
    int exponent;
};

std::tuple<double, double> floored_division(double a, double b, const char* zero_message) {
    if (b == 0) detail::throw_zero_division(zero_message);
    double rest = std::fmod(a, b);
    double quotient = (a - rest) / b;
    if (rest == 0) {
        rest = std::copysign(0.0, b);
    } else if ((rest < 0) != (b < 0)) {
        rest += b;
        quotient -= 1;
    }
    if (quotient == 0) return {std::copysign(0.0, a / b), rest};
    // The quotient is a whole number but for rounding.
    const double below = std::floor(quotient);
    return {quotient - below > 0.5 ? below + 1 : below, rest};
}

// Rounds a non-negative number to a multiple of 10^zeros, by its exact decimal digits.
double round_to_tens(double size, std::size_t zeros) {
    std::string digits = std::string(zeros + 1, '0') + detail::fixed_text(std::trunc(size), 0);
    const std::size_t cut = digits.size() - zeros;
    const bool is_tie = digits.find_first_not_of('0', cut + 1) == std::string::npos && size == std::trunc(size);
    const bool rounds_up = digits[cut] > '5' || (digits[cut] == '5' && (!is_tie || digits[cut - 1] % 2 == 1));
    digits.replace(cut, zeros, zeros, '0');
    if (rounds_up) {
        std::size_t at = cut - 1;
        for (; digits[at] == '9'; --at) digits[at] = '0';
        ++digits[at];
    }
    return parse_float(str(digits));
}

}  // namespace

void detail::throw_unrepresentable(double value) {
    if (std::isnan(value)) raise(ValueError::type, "cannot convert float NaN to integer");
    if (std::isinf(value)) raise(OverflowError::type, "cannot convert float infinity to integer");
    throw_integer_overflow();
}

double detail::compare_large(double a, std::int64_t b) {
    if (!(a >= -0x1p63 && a < 0x1p63)) return a;
    // Wherever `a` is near `b`, it is a whole number.
    const auto whole = static_cast<std::int64_t>(a);
    return (whole > b) - (whole < b);
}

double detail::general_power(double base, double exponent) {
    const double result = std::pow(base, exponent);
    if (std::isfinite(result) || !std::isfinite(base) || !std::isfinite(exponent)) return result;
    if (base == 0) throw_zero_division("0.0 cannot be raised to a negative power");
    if (std::isnan(result))
        throw Unsupported("a negative number to a fractional power is complex; use complex(x) ** y");
    raise(OverflowError::type, "(34, 'Numerical result out of range')");
}

double float_floor_div(double a, double b) {
    return std::get<0>(floored_division(a, b, "float floor division by zero"));
}

double float_mod(double a, double b) {
    if (a > 0 && b > 0) return a < b ? a : std::fmod(a, b);
    return std::get<1>(floored_division(a, b, "float modulo"));
}

std::tuple<double, double> float_divmod(double a, double b) { return floored_division(a, b, "float divmod()"); }

double round_float(double a, std::int64_t digits) {
    if (!std::isfinite(a) || digits > 323) return a;
    if (digits < -308) return 0.0 * a;
    const double size = std::fabs(a);
    if (digits < 0) {
        const double result = round_to_tens(size, static_cast<std::size_t>(-digits));
        if (std::isinf(result)) raise(OverflowError::type, "rounded value too large to represent");
        return std::copysign(result, a);
    }
    if (digits <= 15) {
        // Scaling is off by far less than the margin from a tie, and the division is correctly rounded.
        const auto scale = static_cast<double>(power(10, digits));
        const double scaled = size * scale, nearest = std::rint(scaled);
        if (scaled < 0x1p40 && std::fabs(scaled - nearest) < 0.499) return std::copysign(nearest / scale, a);
    }
    return std::copysign(parse_float(str(detail::fixed_text(size, static_cast<int>(digits)))), a);
}

std::tuple<std::int64_t, std::int64_t> integer_ratio(double a) {
    if (std::isnan(a)) raise(ValueError::type, "cannot convert NaN to integer ratio");
    if (std::isinf(a)) raise(OverflowError::type, "cannot convert Infinity to integer ratio");
    if (is_integer(a)) return {truncate(a), 1};
    const binary_parts parts(a);
    const int zeros = std::countr_zero(detail::magnitude(parts.mantissa));
    return {parts.mantissa >> zeros, shift_left(1, -parts.exponent - zeros)};
}

std::int64_t float_hash(double a) {
    if (std::isnan(a)) return 0;
    if (std::isinf(a)) return a > 0 ? 314159 : -314159;
    // 2^hash_bits is 1 to the modulus, so the exponent may be reduced.
    const binary_parts parts(a);
    const __uint128_t scaled = __uint128_t{detail::magnitude(parts.mantissa)} << mod(parts.exponent, detail::hash_bits);
    return detail::signed_hash(static_cast<std::uint64_t>(scaled % detail::hash_modulus), a < 0);
}

}  // namespace dy
