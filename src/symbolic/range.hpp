// Intervals that hold every value of a symbolic expression.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace dy2cpp::symbolic {

/// Wider than a program's ints, so that a sum or product can be shown to fit in those.
__extension__ using Integer = __int128;

/// Every finite `Integer` is smaller than this in magnitude.
inline constexpr Integer infinity = Integer{1} << 125;

/// Nothing if the result is not finite.
std::optional<Integer> exact_sum(Integer left, Integer right);
std::optional<Integer> exact_product(Integer left, Integer right);
/// As Python's `//` and `%`. The divisor is not zero.
Integer floor_quotient(Integer dividend, Integer divisor);
Integer floor_remainder(Integer dividend, Integer divisor);
Integer common_divisor(Integer left, Integer right);
std::string to_string(Integer number);

/// The ints from `low` to `high`, both included. A bool is 0 or 1.
struct Range {
    Integer low = -infinity;
    Integer high = infinity;

    static Range only(Integer number) { return {number, number}; }
    static Range int64() { return {INT64_MIN, INT64_MAX}; }
    /// A length or an extent. An empty or broadcast array may have an axis far longer than memory.
    static Range size() { return {0, INT64_MAX}; }

    bool is_empty() const { return low > high; }
    bool contains(Integer number) const { return low <= number && number <= high; }
    bool contains(const Range& other) const { return low <= other.low && other.high <= high; }
    bool operator==(const Range&) const = default;
};

Range hull(const Range& left, const Range& right);
Range intersection(const Range& left, const Range& right);
Range operator+(const Range& left, const Range& right);
Range operator*(const Range& left, const Range& right);

/// The floats from `low` to `high`, and perhaps NaN.
struct RealRange {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool has_nan = true;
};

}  // namespace dy2cpp::symbolic
