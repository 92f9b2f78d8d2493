#include "symbolic/range.hpp"

#include <algorithm>
#include <numeric>

namespace dy2cpp::symbolic {
namespace {

Integer magnitude(Integer number) { return number < 0 ? -number : number; }
bool is_short(Integer number) { return magnitude(number) < Integer{1} << 62; }

Integer saturating_product(Integer left, Integer right) {
    if (left == 0 || right == 0) return 0;
    return exact_product(left, right).value_or((left < 0) == (right < 0) ? infinity : -infinity);
}

/// A lower bound is never plus infinity, nor an upper bound minus infinity.
Range clamped(Integer low, Integer high) {
    return {std::clamp(low, -infinity, infinity - 1), std::clamp(high, 1 - infinity, infinity)};
}

}  // namespace

std::optional<Integer> exact_sum(Integer left, Integer right) {
    const Integer sum = left + right;
    return magnitude(sum) < infinity ? std::optional(sum) : std::nullopt;
}

std::optional<Integer> exact_product(Integer left, Integer right) {
    if ((is_short(left) && is_short(right)) || right == 0) return left * right;
    const Integer limit = magnitude(right) == 1 ? infinity - 1 : (infinity - 1) / magnitude(right);
    return magnitude(left) <= limit ? std::optional(left * right) : std::nullopt;
}

Integer floor_quotient(Integer dividend, Integer divisor) {
    if (divisor == 1) return dividend;
    const Integer quotient = dividend / divisor;
    return quotient * divisor != dividend && (dividend < 0) != (divisor < 0) ? quotient - 1 : quotient;
}

Integer floor_remainder(Integer dividend, Integer divisor) {
    return dividend - floor_quotient(dividend, divisor) * divisor;
}

Integer common_divisor(Integer left, Integer right) {
    while (!is_short(left) || !is_short(right)) {
        if (right == 0) return magnitude(left);
        left %= right;
        std::swap(left, right);
    }
    return std::gcd(static_cast<std::int64_t>(left), static_cast<std::int64_t>(right));
}

std::string to_string(Integer number) {
    if (number < 0) return "-" + to_string(-number);
    const char digit = static_cast<char>('0' + static_cast<int>(number % 10));
    return number < 10 ? std::string(1, digit) : to_string(number / 10) + digit;
}

Range hull(const Range& left, const Range& right) {
    return {std::min(left.low, right.low), std::max(left.high, right.high)};
}

Range intersection(const Range& left, const Range& right) {
    return {std::max(left.low, right.low), std::min(left.high, right.high)};
}

Range operator+(const Range& left, const Range& right) {
    return clamped(left.low == -infinity || right.low == -infinity ? -infinity : left.low + right.low,
                   left.high == infinity || right.high == infinity ? infinity : left.high + right.high);
}

Range operator*(const Range& left, const Range& right) {
    const auto [low, high] =
        std::minmax({saturating_product(left.low, right.low), saturating_product(left.low, right.high),
                     saturating_product(left.high, right.low), saturating_product(left.high, right.high)});
    return clamped(low, high);
}

}  // namespace dy2cpp::symbolic
