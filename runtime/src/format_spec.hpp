// A parsed format specification, and the layout of numbers and text under it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dy/str.hpp"
#include "float_text.hpp"

namespace dy::detail {

/// [[fill]align][sign][z][#][0][width][grouping][.precision][type]; a part that was left out is zero.
struct format_spec {
    /// `type_name` is for error messages.
    static format_spec parse(const str& text, const char* type_name, char32_t default_type, char32_t default_align);

    [[noreturn]] void reject_type(const char* type_name) const;
    /// The style for the types that floats and complex numbers share.
    float_style style_of_floats(const char* type_name) const;

    str pad(const str& text) const;
    /// Adds the sign, the prefix, separators and padding to unsigned `digits`, which may go on with a fraction.
    str layout(bool is_negative, std::string_view prefix, std::string_view digits) const;
    /// For the types b, d, n, o, x and X.
    str layout_int(std::int64_t value) const;
    str layout_float(double value, const float_style& style, std::string_view suffix = "") const;

    char32_t fill = ' ';
    char32_t align = '>';
    char32_t sign = 0;
    bool hides_negative_zero = false;
    bool is_alternate = false;
    std::int64_t width = 0;
    char32_t grouping = 0;
    std::int64_t precision = -1;
    char32_t type = 0;
};

constexpr bool is_one_of(char32_t c, std::u32string_view choices) { return choices.find(c) != choices.npos; }

/// Reads the decimal digits, if any, at `position`, and gives -1 if there are none.
std::int64_t take_number(const str& text, std::int64_t& position);
/// For the type `c`.
str character_for(std::int64_t code_point);

}  // namespace dy::detail
