#include "number_parsing.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "dy/floating.hpp"
#include "failure.hpp"
#include "number_theory.hpp"
#include "text_units.hpp"

namespace dy {

using detail::fail;
using unicode::code_of;
using unicode::digit_value;

namespace {

bool is_digit_at(std::string_view text, std::size_t at, int base) {
    return at < text.size() && digit_value(code_of(text[at])) < base;
}

bool take_sign(std::string_view& text) {
    const bool is_negative = text.starts_with('-');
    if (is_negative || text.starts_with('+')) text.remove_prefix(1);
    return is_negative;
}

bool take_word(std::string_view& text, std::string_view word) {
    const auto same_letter = [](char wanted, char c) { return wanted == (c >= 'A' && c <= 'Z' ? c | 0x20 : c); };
    if (text.size() < word.size() || !std::equal(word.begin(), word.end(), text.begin(), same_letter)) return false;
    text.remove_prefix(word.size());
    return true;
}

// Takes a prefix such as 0x if it suits `base`, and gives the base of the digits.
int take_base(std::string_view& text, int base) {
    for (const auto& [prefix, meaning] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
        if ((base == 0 || base == meaning) && take_word(text, prefix)) {
            take_word(text, "_");
            return meaning;
        }
    }
    // Without a base, as in source code, only zero may start with 0.
    return base != 0 ? base : text.starts_with('0') ? 1 : 10;
}

std::optional<std::int64_t> read_int(std::string_view text, std::int64_t given_base) {
    if (given_base < 0 || given_base == 1 || given_base > 36) {
        raise(ValueError::type, "int() base must be >= 2 and <= 36, or 0");
    }
    const bool is_negative = take_sign(text);
    const int base = take_base(text, static_cast<int>(given_base));
    if (!is_digit_at(text, 0, base)) return std::nullopt;
    __uint128_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '_') ++at;
        if (!is_digit_at(text, at, base)) return std::nullopt;
        const auto digit = static_cast<unsigned>(digit_value(code_of(text[at])));
        size = std::min<__uint128_t>(size * static_cast<unsigned>(base) + digit, UINT64_MAX);
    }
    return detail::with_sign(size, is_negative);
}

// from_chars says that a number is out of range, but not on which side.
bool is_too_large(std::string_view number, bool is_hexadecimal) {
    const std::size_t exponent_at = std::min(number.find_first_of(is_hexadecimal ? "pP" : "eE"), number.size());
    const auto point = static_cast<double>(std::min(number.find('.'), exponent_at));
    const double whole_digits = point - static_cast<double>(number.find_first_not_of("0."));
    const std::string exponent(number.substr(std::min(exponent_at + 1, number.size())));
    return whole_digits * (is_hexadecimal ? 4 : 1) + std::atof(exponent.c_str()) > 0;
}

std::optional<double> take_unsigned_float(std::string_view& text, bool is_hexadecimal) {
    if (take_word(text, "infinity") || take_word(text, "inf")) return HUGE_VAL;
    if (take_word(text, "nan")) return std::nan("");
    if (is_hexadecimal) take_word(text, "0x");
    if (!is_digit_at(text, text.starts_with('.') ? 1 : 0, is_hexadecimal ? 16 : 10)) return std::nullopt;
    double size = 0;
    const auto format = is_hexadecimal ? std::chars_format::hex : std::chars_format::general;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size, format);
    const std::string_view number(text.data(), static_cast<std::size_t>(end - text.data()));
    text.remove_prefix(number.size());
    if (error != std::errc::result_out_of_range) return size;
    if (!is_too_large(number, is_hexadecimal)) return 0.0;
    if (is_hexadecimal) raise(OverflowError::type, "hexadecimal value too large to represent as a float");
    return HUGE_VAL;
}

std::optional<double> take_signed_float(std::string_view& text, bool is_hexadecimal) {
    std::string_view rest = text;
    const bool is_negative = take_sign(rest);
    const std::optional<double> size = take_unsigned_float(rest, is_hexadecimal);
    if (!size) return std::nullopt;
    text = rest;
    return is_negative ? -*size : *size;
}

std::string plain_number(const bytes& text) { return std::string(text.strip().view()); }

template <class Text>
std::int64_t parse_int_from(const Text& text, std::int64_t base) {
    using detail::plain_number, dy::plain_number;
    if (const auto result = read_int(plain_number(text), base)) return *result;
    fail(ValueError::type, {"invalid literal for int() with base ", base, ": ", repr(text).slice({}, 200)});
}

template <class Text>
double parse_float_from(const Text& text) {
    using detail::plain_number, dy::plain_number;
    const std::string plain = detail::without_separators(plain_number(text));
    std::string_view rest = plain;
    if (const auto result = detail::take_float(rest); result && rest.empty()) return *result;
    fail(ValueError::type, {"could not convert string to float: ", repr(text)});
}

}  // namespace

std::string detail::plain_number(const str& text) {
    if (text.isascii()) return dy::plain_number(bytes(text.narrow()));
    std::string plain;
    for (const char32_t c : text.wide()) {
        if (c < 0x80) {
            plain += static_cast<char>(c);
        } else if (unicode::has(c, unicode::decimal)) {
            plain += static_cast<char>('0' + unicode::decimal_value(c));
        } else {
            plain += unicode::has(c, unicode::space) ? ' ' : '?';
        }
    }
    return dy::plain_number(bytes(plain));
}

std::string detail::without_separators(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '_' || !is_digit_at(text, at - 1, 10) || !is_digit_at(text, at + 1, 10)) result += text[at];
    }
    return result;
}

std::optional<double> detail::take_float(std::string_view& text) { return take_signed_float(text, false); }

std::int64_t parse_int(const str& text, std::int64_t base) { return parse_int_from(text, base); }

std::int64_t parse_int(const bytes& text, std::int64_t base) { return parse_int_from(text, base); }

double parse_float(const str& text) { return parse_float_from(text); }

double parse_float(const bytes& text) { return parse_float_from(text); }

double float_from_hex(const str& text) {
    const std::string plain = plain_number(bytes(std::string(text)));
    std::string_view rest = plain;
    if (const auto result = take_signed_float(rest, true); result && rest.empty()) return *result;
    raise(ValueError::type, "invalid hexadecimal floating-point string");
}

}  // namespace dy
