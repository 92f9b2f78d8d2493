// Character properties, case mappings and UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace dy::unicode {

// scripts/generate_unicode_tables.py lists these in the same order.
enum property : unsigned {
    alphabetic = 1 << 0,
    decimal = 1 << 1,
    digit = 1 << 2,
    numeric = 1 << 3,
    lowercase = 1 << 4,
    uppercase = 1 << 5,
    cased = 1 << 6,
    case_ignorable = 1 << 7,
    space = 1 << 8,
    printable = 1 << 9,
    identifier_start = 1 << 10,
    identifier_continue = 1 << 11,
};

constexpr char32_t last_code_point = 0x10ffff;
constexpr bool is_surrogate(char32_t c) { return c >= 0xd800 && c <= 0xdfff; }

constexpr char32_t code_of(char unit) { return static_cast<unsigned char>(unit); }
constexpr char32_t code_of(char32_t unit) { return unit; }

/// Whether `c` has any of the `wanted` properties.
bool has(char32_t c, unsigned wanted);
/// For narrow units, which have no properties beyond ASCII.
inline bool has(char unit, unsigned wanted) { return code_of(unit) < 0x80 && has(code_of(unit), wanted); }

/// The value of a character that has the `decimal` property.
int decimal_value(char32_t c);
/// The value of an ASCII digit or letter in bases up to 36, and otherwise 36.
constexpr int digit_value(char32_t c) {
    if (c >= '0' && c <= '9') return static_cast<int>(c - '0');
    const char32_t small = c | 0x20;
    return small >= 'a' && small <= 'z' ? static_cast<int>(small - 'a' + 10) : 36;
}

enum class letter_case { lower, upper, title, fold };

/// Appends `text[at]` in another case. It may become several characters, and may depend on its neighbours.
void append_in_case(std::u32string& output, std::u32string_view text, std::size_t at, letter_case wanted);
inline void append_in_case(std::string& output, std::string_view text, std::size_t at, letter_case wanted) {
    const bool small = wanted == letter_case::lower || wanted == letter_case::fold;
    const char c = text[at];
    const bool changes = small ? c >= 'A' && c <= 'Z' : c >= 'a' && c <= 'z';
    output += changes ? static_cast<char>(c ^ 0x20) : c;
}

/// One step of decoding: a character, or why the next `length` bytes are not one.
struct decoded {
    char32_t code_point;
    std::size_t length;
    const char* error = nullptr;
};

decoded decode_utf8(std::string_view input, bool allow_surrogates);
void append_utf8(std::string& output, char32_t c);
/// Appends the shortest of `\xhh`, `\uhhhh` and `\Uhhhhhhhh`.
void append_escape(std::string& output, char32_t c);

}  // namespace dy::unicode
