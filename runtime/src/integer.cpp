#include "dy/integer.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "number_theory.hpp"

namespace dy {

using detail::magnitude;

void detail::throw_integer_overflow() { throw IntegerOverflow(); }

void detail::throw_zero_division(const char* message) { raise(ZeroDivisionError::type, message); }

void detail::throw_negative_shift() { raise(ValueError::type, "negative shift count"); }

double detail::divide_large(std::int64_t a, std::int64_t b) {
    // The quotient gets at least 64 bits, and a last one that says if it is inexact, so it is rounded only once.
    const int scale = 127 - static_cast<int>(bit_length(a));
    const __uint128_t dividend = __uint128_t{magnitude(a)} << scale;
    const __uint128_t quotient = dividend / magnitude(b) | (dividend % magnitude(b) != 0);
    const double result = std::ldexp(static_cast<double>(quotient), -scale);
    return (a < 0) != (b < 0) ? -result : result;
}

std::int64_t wrapping_pow(std::int64_t base, std::int64_t exponent) {
    if (exponent < 0) raise(TypeError::type, "unsupported operand type(s) for &: 'float' and 'int'");
    return detail::power_by_squaring(base, exponent, std::int64_t{1}, wrapping_mul);
}

namespace {

std::uint64_t modular_inverse(std::uint64_t value, std::uint64_t modulus) {
    __int128_t remainder = value, next_remainder = modulus, factor = 1, next_factor = 0;
    while (next_remainder != 0) {
        const __int128_t quotient = remainder / next_remainder;
        remainder = std::exchange(next_remainder, remainder - quotient * next_remainder);
        factor = std::exchange(next_factor, factor - quotient * next_factor);
    }
    if (remainder != 1) raise(ValueError::type, "base is not invertible for the given modulus");
    return static_cast<std::uint64_t>(factor < 0 ? factor + modulus : factor);
}

bool is_big_endian(const str& byte_order) {
    if (byte_order != "big" && byte_order != "little") {
        raise(ValueError::type, "byteorder must be either 'little' or 'big'");
    }
    return byte_order == "big";
}

}  // namespace

std::int64_t power_mod(std::int64_t base, std::int64_t exponent, std::int64_t modulus) {
    if (modulus == 0) raise(ValueError::type, "pow() 3rd argument cannot be 0");
    const std::uint64_t size = magnitude(modulus);
    std::uint64_t residue = detail::to_unsigned(mod(base, modulus));
    if (modulus < 0 && residue != 0) residue += size;
    if (exponent < 0) residue = modular_inverse(residue, size);
    const auto multiply_residues = [size](std::uint64_t a, std::uint64_t b) {
        return size <= UINT32_MAX ? a * b % size : static_cast<std::uint64_t>(__uint128_t{a} * b % size);
    };
    const std::uint64_t result = detail::power_by_squaring(residue, magnitude(exponent), 1 % size, multiply_residues);
    return mod(static_cast<std::int64_t>(result), modulus);
}

std::int64_t round_int(std::int64_t a, std::int64_t digits) {
    if (digits >= 0) return a;
    if (digits < -19) return 0;
    const std::uint64_t unit = 10 * detail::to_unsigned(power(10, -digits - 1));
    std::uint64_t units = magnitude(a) / unit;
    const std::uint64_t rest = magnitude(a) % unit;
    if (rest > unit / 2 || (rest == unit / 2 && units % 2 == 1)) ++units;
    return detail::with_sign(__uint128_t{units} * unit, a < 0);
}

std::int64_t int_hash(std::int64_t a) { return detail::signed_hash(magnitude(a) % detail::hash_modulus, a < 0); }

bytes int_to_bytes(std::int64_t a, std::int64_t length, const str& byte_order, bool is_signed) {
    const bool reverses = is_big_endian(byte_order);
    if (length < 0) raise(ValueError::type, "length argument must be non-negative");
    if (a < 0 && !is_signed) raise(OverflowError::type, "can't convert negative int to unsigned");
    const std::int64_t bits = bit_length(a < 0 ? ~a : a) + (is_signed && length > 0);
    if ((bits + 7) / 8 > length) raise(OverflowError::type, "int too big to convert");
    std::string result;
    for (std::int64_t i = 0; i < length; ++i, a >>= 8) result += static_cast<char>(a);
    if (reverses) std::reverse(result.begin(), result.end());
    return bytes(result);
}

std::int64_t int_from_bytes(byte_view content, const str& byte_order, bool is_signed) {
    std::string ordered(content);
    if (!is_big_endian(byte_order)) std::reverse(ordered.begin(), ordered.end());
    std::int64_t result = is_signed && !ordered.empty() && (ordered[0] & 0x80) ? -1 : 0;
    for (const char unit : ordered) result = shift_left(result, 8) | (unit & 0xff);
    return result;
}

}  // namespace dy
