// Python's int in 64 bits. A result that does not fit throws dy::IntegerOverflow.
#pragma once

#include <cstdint>
#include <tuple>

#include "dy/bytes.hpp"
#include "dy/exception.hpp"
#include "dy/str.hpp"

namespace dy {

namespace detail {
[[noreturn, gnu::cold]] void throw_integer_overflow();
[[noreturn, gnu::cold]] void throw_zero_division(const char* message);
[[noreturn, gnu::cold]] void throw_negative_shift();
double divide_large(std::int64_t a, std::int64_t b);

constexpr std::uint64_t to_unsigned(std::int64_t a) { return static_cast<std::uint64_t>(a); }
constexpr std::uint64_t magnitude(std::int64_t a) { return a < 0 ? 0 - to_unsigned(a) : to_unsigned(a); }
constexpr bool converts_exactly(std::int64_t a) { return magnitude(a) <= std::uint64_t{1} << 53; }
constexpr bool is_power_of_two(std::int64_t a) { return a > 0 && (a & (a - 1)) == 0; }
}  // namespace detail

inline std::int64_t add(std::int64_t a, std::int64_t b) {
    std::int64_t result;
    if (__builtin_add_overflow(a, b, &result)) detail::throw_integer_overflow();
    return result;
}

inline std::int64_t subtract(std::int64_t a, std::int64_t b) {
    std::int64_t result;
    if (__builtin_sub_overflow(a, b, &result)) detail::throw_integer_overflow();
    return result;
}

inline std::int64_t multiply(std::int64_t a, std::int64_t b) {
    std::int64_t result;
    if (__builtin_mul_overflow(a, b, &result)) detail::throw_integer_overflow();
    return result;
}

inline std::int64_t negate(std::int64_t a) { return subtract(0, a); }

inline std::int64_t int_abs(std::int64_t a) {
    if (a == INT64_MIN) detail::throw_integer_overflow();
    return a < 0 ? -a : a;
}

inline std::int64_t floor_div(std::int64_t a, std::int64_t b) {
    if (__builtin_constant_p(b) && detail::is_power_of_two(b)) return a >> __builtin_ctzll(detail::to_unsigned(b));
    if (b > 0) [[likely]]
        return a / b - (a % b < 0);
    if (b == 0) detail::throw_zero_division("integer division or modulo by zero");
    return b == -1 ? negate(a) : a / b - (a % b > 0);
}

inline std::int64_t mod(std::int64_t a, std::int64_t b) {
    if (__builtin_constant_p(b) && detail::is_power_of_two(b)) return a & (b - 1);
    if (b > 0) [[likely]]
        return a % b + (a % b < 0 ? b : 0);
    if (b == 0) detail::throw_zero_division("integer modulo by zero");
    return b == -1 ? 0 : a % b + (a % b > 0 ? b : 0);
}

inline std::tuple<std::int64_t, std::int64_t> divmod(std::int64_t a, std::int64_t b) {
    return {floor_div(a, b), mod(a, b)};
}

/// The float nearest to the exact quotient.
inline double true_div(std::int64_t a, std::int64_t b) {
    if (b == 0) detail::throw_zero_division("division by zero");
    if (!detail::converts_exactly(a) || !detail::converts_exactly(b)) [[unlikely]]
        return detail::divide_large(a, b);
    return static_cast<double>(a) / static_cast<double>(b);
}

inline std::int64_t shift_right(std::int64_t a, std::int64_t count) {
    if (count < 0) detail::throw_negative_shift();
    return a >> (count < 63 ? count : 63);
}

// The low 64 bits of the exact result, for an expression that ends in a mask.

constexpr std::int64_t wrapping_add(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(detail::to_unsigned(a) + detail::to_unsigned(b));
}

constexpr std::int64_t wrapping_sub(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(detail::to_unsigned(a) - detail::to_unsigned(b));
}

constexpr std::int64_t wrapping_mul(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(detail::to_unsigned(a) * detail::to_unsigned(b));
}

inline std::int64_t wrapping_shift_left(std::int64_t a, std::int64_t count) {
    if (count < 0) detail::throw_negative_shift();
    return count < 64 ? a << count : 0;
}

std::int64_t wrapping_pow(std::int64_t base, std::int64_t exponent);

inline std::int64_t shift_left(std::int64_t a, std::int64_t count) {
    const std::int64_t result = wrapping_shift_left(a, count);
    if (shift_right(result, count) != a) detail::throw_integer_overflow();
    return result;
}

/// `exponent` must not be negative.
inline std::int64_t power(std::int64_t base, std::int64_t exponent) {
    if (exponent == 2) return multiply(base, base);
    std::int64_t result = exponent & 1 ? base : 1;
    while ((exponent >>= 1) > 0) {
        base = multiply(base, base);
        if (exponent & 1) result = multiply(result, base);
    }
    return result;
}

/// `pow(base, exponent, modulus)`; a negative exponent takes the modular inverse.
std::int64_t power_mod(std::int64_t base, std::int64_t exponent, std::int64_t modulus);

/// `a & b` and `a | b` for bools: unlike && and ||, they evaluate both sides.
constexpr bool both(bool a, bool b) { return a && b; }
constexpr bool either(bool a, bool b) { return a || b; }

inline std::int64_t bit_length(std::int64_t a) { return a == 0 ? 0 : 64 - __builtin_clzll(detail::magnitude(a)); }
inline std::int64_t bit_count(std::int64_t a) { return __builtin_popcountll(detail::magnitude(a)); }

/// `round(a, digits)`
std::int64_t round_int(std::int64_t a, std::int64_t digits);
/// `hash(a)`, as CPython computes it.
std::int64_t int_hash(std::int64_t a);

std::int64_t parse_int(const str& text, std::int64_t base = 10);
std::int64_t parse_int(const bytes& text, std::int64_t base = 10);
bytes int_to_bytes(std::int64_t a, std::int64_t length, const str& byte_order, bool is_signed);
std::int64_t int_from_bytes(byte_view content, const str& byte_order, bool is_signed);

}  // namespace dy
