// The digits of a float, in each of Python's styles. Signs and padding are added elsewhere.
#pragma once

#include <string>

namespace dy::detail {

struct float_style {
    char type = 'r';  // One of eEfFgG, or r for the shortest text that reads back the same.
    int precision = 0;
    bool is_alternate = false;      // Keep the point, and the zeros that g would drop.
    bool looks_fractional = false;  // Write 1.0 for 1.
};

/// `size` must be finite and not negative.
std::string fixed_text(double size, int precision);
/// Ignores the sign of `value`.
std::string float_text(double value, const float_style& style);

}  // namespace dy::detail
