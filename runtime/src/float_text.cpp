#include "float_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "dy/floating.hpp"

namespace dy {
namespace {

template <class... Precision>
std::string characters(std::size_t room, double size, std::chars_format format, Precision... precision) {
    std::string text(room + (static_cast<std::size_t>(precision) + ... + 0), '\0');
    const char* end = std::to_chars(text.data(), text.data() + text.size(), size, format, precision...).ptr;
    text.resize(static_cast<std::size_t>(end - text.data()));
    return text;
}

constexpr std::size_t scientific_room = 24;

// Rewrites d.ddde+xx without its exponent, if that is in the range for it.
std::string general_text(const std::string& scientific, int exponent_limit, const detail::float_style& style) {
    const std::size_t exponent_at = scientific.find('e');
    const int exponent = std::atoi(scientific.c_str() + exponent_at + 1);
    std::string digits = scientific.substr(0, exponent_at);
    std::erase(digits, '.');
    if (!style.is_alternate) digits.resize(std::max<std::size_t>(digits.find_last_not_of('0') + 1, 1));

    const bool is_positional = exponent >= -4 && exponent < exponent_limit;
    if (is_positional && exponent < 0) return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
    const std::size_t point = is_positional ? static_cast<std::size_t>(exponent) + 1 : 1;
    digits.resize(std::max(digits.size(), point + (is_positional && style.looks_fractional)), '0');
    if (digits.size() > point || style.is_alternate) digits.insert(point, 1, '.');
    return is_positional ? digits : digits + scientific.substr(exponent_at);
}

std::string lower_case_text(double size, char type, const detail::float_style& style) {
    constexpr auto scientific = std::chars_format::scientific;
    if (!std::isfinite(size)) return std::isnan(size) ? "nan" : "inf";
    if (type == 'r') return general_text(characters(scientific_room, size, scientific), 16, style);
    if (type == 'g') {
        const int digits = std::max(style.precision, 1);
        const int exponent_limit = style.looks_fractional ? digits - 1 : digits;
        return general_text(characters(scientific_room, size, scientific, digits - 1), exponent_limit, style);
    }
    std::string text = type == 'f' ? detail::fixed_text(size, style.precision)
                                   : characters(scientific_room, size, scientific, style.precision);
    if (style.is_alternate && style.precision == 0) text.insert(type == 'f' ? text.size() : 1, 1, '.');
    return text;
}

}  // namespace

std::string detail::fixed_text(double size, int precision) {
    return characters(size < 1e9 ? 11 : 311, size, std::chars_format::fixed, precision);
}

std::string detail::float_text(double value, const float_style& style) {
    const auto type = static_cast<char>(style.type | 0x20);
    const std::string text = lower_case_text(std::fabs(value), type, style);
    return type == style.type ? text : std::string(str(text).upper());
}

str float_to_hex(double a) {
    const std::string sign = a < 0 || (a == 0 && std::signbit(a)) ? "-" : "";
    if (!std::isfinite(a)) return sign + detail::float_text(a, {});
    if (a == 0) return sign + "0x0.0p+0";
    const auto bits = __builtin_bit_cast(std::uint64_t, std::fabs(a));
    const int stored_exponent = static_cast<int>(bits >> 52), exponent = std::max(stored_exponent, 1) - 1023;
    std::string text = sign + (stored_exponent == 0 ? "0x0." : "0x1.");
    for (int shift = 48; shift >= 0; shift -= 4) text += "0123456789abcdef"[bits >> shift & 0xf];
    return text + (exponent < 0 ? "p" : "p+") + std::to_string(exponent);
}

}  // namespace dy
