// Small pieces of arithmetic that several number types share.
#pragma once

#include <cstdint>

#include "dy/integer.hpp"

namespace dy::detail {

template <class Value, class Exponent, class Multiply>
Value power_by_squaring(Value base, Exponent exponent, Value result, const Multiply& times) {
    while (true) {
        if (exponent & 1) result = times(result, base);
        if ((exponent >>= 1) == 0) return result;
        base = times(base, base);
    }
}

inline std::int64_t with_sign(__uint128_t size, bool is_negative) {
    if (size > __uint128_t{INT64_MAX} + is_negative) throw_integer_overflow();
    return static_cast<std::int64_t>(is_negative ? 0 - size : size);
}

/// Python hashes a number by its value modulo this prime, so that equal numbers of any type hash alike.
constexpr int hash_bits = 61;
constexpr std::uint64_t hash_modulus = (std::uint64_t{1} << hash_bits) - 1;

inline std::int64_t signed_hash(std::uint64_t residue, bool is_negative) {
    const std::int64_t result = with_sign(residue, is_negative);
    return result == -1 ? -2 : result;
}

}  // namespace dy::detail
