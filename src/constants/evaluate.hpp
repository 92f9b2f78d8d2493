// Works out library operations on constants by calling the runtime, so a result is the same whenever it is computed.
//
//     evaluate("dy::floor_div($, $)", {7, 2})       3
//     evaluate("dy::floor_div($, $)", {7, 0})       nothing: it raises when the program gets there
//     evaluate("$.repeat($)", {"ab", 1000000})      nothing: the result would be huge
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string_view>

#include "constants/value.hpp"

namespace dy2cpp::constants {

/// The most bytes of text that a result may hold.
inline constexpr std::int64_t max_size = 4096;

/// `operation` is a primitive's pattern without the names of its parameters, and `operands` are in the pattern's
/// order. A function that the library writes in Python goes by its module and name, as in `builtins.text.join`.
std::optional<Value> evaluate(std::string_view operation, std::span<const Value> operands);

/// Nothing if Python gives the two no order, or if they hold a NaN, whose identity may matter.
std::optional<std::strong_ordering> compare(const Value& left, const Value& right);

}  // namespace dy2cpp::constants
