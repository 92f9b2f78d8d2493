#include "emit/literals.hpp"

#include <unicode/utf8.h>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

namespace dy2cpp::emit {
namespace {

/// Not a control, an invisible or a direction-changing character, nor a surrogate.
bool is_visible(char32_t c) {
    if (c < 0x7f) return c >= ' ';
    const bool is_format = c == 0xad || c == 0x61c || (c >= 0x2000 && c <= 0x200f) || (c >= 0x2028 && c <= 0x202f) ||
                           (c >= 0x205f && c <= 0x206f) || c == 0xfeff || (c >= 0xfff0 && c <= 0xffff);
    return c > 0xa0 && c < 0xe0000 && !is_format;
}

void append_byte(std::string& literal, char byte) {
    switch (byte) {
        case '\n': literal += "\\n"; return;
        case '\t': literal += "\\t"; return;
        case '\r': literal += "\\r"; return;
        case '"':
        case '\\': literal += '\\'; break;
        case '?':
            // Two of these may start a trigraph.
            if (literal.ends_with('?')) literal += '\\';
            break;
        default:
            if (const auto value = static_cast<unsigned char>(byte); value < ' ' || value >= 0x7f) {
                // Unlike a hexadecimal escape, three octal digits cannot swallow the next character.
                literal += '\\';
                for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (value >> shift & 7));
                return;
            }
    }
    literal += byte;
}

/// Calls `visit` with the bytes of each character, and whether it can stand in source text as it is.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t code_point = take_code_point(text);
        visit(before.substr(0, before.size() - text.size()), is_visible(code_point));
    }
}

template <class Real>
std::string shortest_digits(Real value) {
    const bool is_moderate = value == 0 || (value >= 1e-4 && value < 1e16);
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                              is_moderate ? std::chars_format::fixed : std::chars_format::scientific)
                    .ptr;
    const std::string text(digits.data(), end);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    UChar32 code_point = 0;
    U8_NEXT_OR_FFFD(bytes, length, text.size(), code_point);
    text.remove_prefix(length);
    return static_cast<char32_t>(code_point);
}

Code integer_literal(std::int64_t value) {
    if (value == std::numeric_limits<std::int64_t>::min()) return {"std::numeric_limits<std::int64_t>::min()"};
    return {std::to_string(value), value < 0 ? Precedence::unary : Precedence::postfix};
}

Code float_literal(double value) {
    if (std::signbit(value)) return unary('-', float_literal(-value));
    if (std::isnan(value)) return {"dy::quiet_nan"};
    if (std::isinf(value)) return {"dy::infinite"};
    if (value == std::numbers::pi) return {"std::numbers::pi"};
    if (value == std::numbers::e) return {"std::numbers::e"};
    return {shortest_digits(value)};
}

Code single_literal(float value) {
    return std::signbit(value) ? unary('-', single_literal(-value)) : Code{shortest_digits(value) + "F"};
}

std::string text_literal(std::string_view text) {
    std::string literal = "\"";
    for_each_character(text, [&](std::string_view bytes, bool visible) {
        if (visible && bytes.size() > 1) {
            literal += bytes;
        } else {
            for (const char byte : bytes) append_byte(literal, byte);
        }
    });
    return literal + '"';
}

std::string bytes_literal(std::string_view bytes) {
    std::string literal = "\"";
    for (const char byte : bytes) append_byte(literal, byte);
    return literal + '"';
}

std::string comment_text(std::string_view line) {
    std::string text;
    for_each_character(line, [&](std::string_view bytes, bool visible) { text += visible ? bytes : " "; });
    text.erase(text.find_last_not_of(' ') + 1);
    // A backslash at the end, also as a trigraph, would join the next line to the comment.
    if (text.ends_with('\\') || text.ends_with("?\?/")) text += " .";
    return text;
}

}  // namespace dy2cpp::emit
