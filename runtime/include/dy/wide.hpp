// Exact intermediate results, for expressions such as `(a * b + c) % m` whose final value fits in 64 bits.
#pragma once

#include <cstdint>

#include "dy/integer.hpp"
#include "dy/object.hpp"

namespace dy {

/// An integer of any size up to a million bits. It allocates only when it outgrows 128.
class wide {
public:
    wide(std::int64_t value = 0) : small_(value) {}

    friend wide operator+(const wide& a, const wide& b) {
        __int128_t sum;
        if (a.large_ || b.large_ || __builtin_add_overflow(a.small_, b.small_, &sum)) [[unlikely]] {
            return add_large(a, b, false);
        }
        return from_small(sum);
    }
    friend wide operator-(const wide& a, const wide& b) {
        __int128_t difference;
        if (a.large_ || b.large_ || __builtin_sub_overflow(a.small_, b.small_, &difference)) [[unlikely]] {
            return add_large(a, b, true);
        }
        return from_small(difference);
    }
    friend wide operator-(const wide& a) { return wide() - a; }
    friend wide operator*(const wide& a, const wide& b) {
        if (!a.fits_int() || !b.fits_int()) [[unlikely]]
            return multiply_large(a, b);
        return from_small(__int128_t{a.low_bits()} * b.low_bits());
    }
    friend wide operator<<(const wide& a, const wide& count) {
        const std::int64_t places = count.to_int();
        if (places < 0) detail::throw_negative_shift();
        if (a.fits_int() && places < 64) return from_small(a.small_ << places);
        return a.sign() == 0 ? a : a * wide(2).power(places);
    }
    /// Python's `%`, whose result has the sign of `modulus`.
    friend std::int64_t operator%(const wide& a, std::int64_t modulus) {
        if (a.fits_int() || modulus == 0) return mod(a.low_bits(), modulus);
        return mod(a.large_ ? remainder_large(a, modulus) : static_cast<std::int64_t>(a.small_ % modulus), modulus);
    }
    friend std::int64_t operator&(const wide& a, std::int64_t mask) {
        return (mask < 0 ? a.to_int() : a.low_bits()) & mask;
    }

    /// Throws dy::Unsupported for a negative exponent, where Python's result is a float.
    wide power(std::int64_t exponent) const;
    /// -1, 0 or 1
    std::int64_t sign() const;
    std::int64_t bit_length() const;
    std::int64_t to_int() const {
        if (!fits_int()) detail::throw_integer_overflow();
        return low_bits();
    }

private:
    struct digits;

    static wide from_small(__int128_t value) {
        wide result;
        result.small_ = value;
        return result;
    }
    std::int64_t low_bits() const { return static_cast<std::int64_t>(small_); }
    bool fits_int() const { return !large_ && small_ == low_bits(); }

    // These take copies, so that the fast paths can keep their operands in registers.
    [[gnu::cold]] static wide add_large(wide a, wide b, bool subtracts);
    [[gnu::cold]] static wide multiply_large(wide a, wide b);
    [[gnu::cold]] static std::int64_t remainder_large(wide a, std::int64_t modulus);

    __int128_t small_;   // The value, or its low bits in two's complement.
    ref<digits> large_;  // Null if small_ is the value.
};

}  // namespace dy
