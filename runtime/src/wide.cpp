#include "dy/wide.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "number_theory.hpp"

namespace dy {

/// A sign and a magnitude in base 2^64, lowest digit first.
struct wide::digits : object {
    static constexpr std::size_t size_limit = 1 << 14;

    digits() = default;
    explicit digits(const wide& value) {
        if (value.large_) {
            *this = *value.large_;
            return;
        }
        is_negative = value.small_ < 0;
        const auto bits = static_cast<__uint128_t>(value.small_), size = is_negative ? 0 - bits : bits;
        words = {static_cast<std::uint64_t>(size), static_cast<std::uint64_t>(size >> 64)};
    }

    std::uint64_t operator[](std::size_t index) const { return index < words.size() ? words[index] : 0; }

    bool is_smaller_than(const digits& other) const {
        for (std::size_t i = std::max(words.size(), other.words.size()); i-- > 0;) {
            if ((*this)[i] != other[i]) return (*this)[i] < other[i];
        }
        return false;
    }

    wide to_wide() {
        while (!words.empty() && words.back() == 0) words.pop_back();
        if (words.size() > size_limit) detail::throw_integer_overflow();
        const __uint128_t low = __uint128_t{(*this)[1]} << 64 | (*this)[0];
        wide result = from_small(static_cast<__int128_t>(is_negative ? 0 - low : low));
        if (words.size() > 2 || low >> 127) result.large_ = make<digits>(*this);
        return result;
    }

    bool is_negative = false;
    std::vector<std::uint64_t> words;
};

wide wide::add_large(wide a, wide b, bool subtracts) {
    digits larger(a), smaller(b);
    smaller.is_negative ^= subtracts;
    if (larger.is_smaller_than(smaller)) std::swap(larger, smaller);
    const __int128_t direction = larger.is_negative == smaller.is_negative ? 1 : -1;
    larger.words.push_back(0);
    __int128_t carry = 0;
    for (std::size_t i = 0; i < larger.words.size(); ++i, carry >>= 64) {
        carry += larger[i] + direction * smaller[i];
        larger.words[i] = static_cast<std::uint64_t>(carry);
    }
    return larger.to_wide();
}

wide wide::multiply_large(wide a, wide b) {
    // A product of three ints usually fits still, and then needs no allocation.
    const auto bits = [](const wide& x) {
        return x.fits_int() ? dy::bit_length(x.low_bits())
                            : 64 + dy::bit_length(static_cast<std::int64_t>(x.small_ >> 64));
    };
    if (!a.large_ && !b.large_ && bits(a) + bits(b) < 127) return from_small(a.small_ * b.small_);

    const digits left(a), right(b);
    digits product;
    product.is_negative = left.is_negative != right.is_negative;
    product.words.resize(left.words.size() + right.words.size());
    for (std::size_t i = 0; i < left.words.size(); ++i) {
        __uint128_t carry = 0;
        for (std::size_t j = 0; j <= right.words.size(); ++j, carry >>= 64) {
            carry += __uint128_t{left[i]} * right[j] + product[i + j];
            product.words[i + j] = static_cast<std::uint64_t>(carry);
        }
    }
    return product.to_wide();
}

std::int64_t wide::remainder_large(wide a, std::int64_t modulus) {
    const digits& value = *a.large_;
    __uint128_t rest = 0;
    for (std::size_t i = value.words.size(); i-- > 0;) rest = (rest << 64 | value[i]) % detail::magnitude(modulus);
    return detail::with_sign(rest, value.is_negative);
}

wide wide::power(std::int64_t exponent) const {
    if (exponent < 0) throw Unsupported("a negative power gives a float, where this expression needs an int");
    return detail::power_by_squaring(*this, exponent, wide(1), [](const wide& a, const wide& b) { return a * b; });
}

std::int64_t wide::bit_length() const {
    const digits value(*this);
    std::size_t top = value.words.size() - 1;
    while (top > 0 && value[top] == 0) --top;
    return static_cast<std::int64_t>(64 * top + std::bit_width(value[top]));
}

std::int64_t wide::sign() const {
    if (large_) return large_->is_negative ? -1 : 1;
    return (small_ > 0) - (small_ < 0);
}

}  // namespace dy
