#include "json_reader.hpp"

#include <algorithm>
#include <charconv>

#include "header.hpp"

namespace dy::safetensors {
namespace {

constexpr int deepest_nesting = 128;

[[noreturn]] void raise_bad_json(const std::string& problem) { raise_bad_header("invalid JSON in header: " + problem); }

template <class Number>
bool parse_whole(std::string_view digits, Number& value, int base) {
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value, base);
    return parsed.ec == std::errc() && parsed.ptr == end;
}

bool is_surrogate(char32_t unit, char32_t first) { return unit >= first && unit < first + 0x400; }

}  // namespace

std::string_view json_reader::take(std::size_t count) {
    if (count > rest_.size()) raise_bad_json("it ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::string_view json_reader::take_all_of(std::string_view characters) {
    return take(std::min(rest_.find_first_not_of(characters), rest_.size()));
}

void json_reader::skip_space() { take_all_of(" \t\r\n"); }

bool json_reader::accept(std::string_view token) {
    skip_space();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
}

void json_reader::expect(std::string_view token) {
    if (!accept(token)) raise_bad_json("expected " + std::string(token));
}

void json_reader::expect_end() {
    skip_space();
    if (!rest_.empty()) raise_bad_json("trailing characters");
}

char32_t json_reader::read_code_unit() {
    std::uint16_t unit = 0;
    if (!parse_whole(take(4), unit, 16)) raise_bad_json("invalid escape");
    return unit;
}

char32_t json_reader::read_escape() {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::u32string_view meanings = U"\"\\/\b\f\n\r\t";
    const char letter = take(1)[0];
    if (const std::size_t known = letters.find(letter); known != std::string_view::npos) return meanings[known];
    if (letter != 'u') raise_bad_json("invalid escape");
    const char32_t first = read_code_unit();
    if (!is_surrogate(first, 0xd800) && !is_surrogate(first, 0xdc00)) return first;
    const char32_t second = is_surrogate(first, 0xd800) && take(2) == "\\u" ? read_code_unit() : 0;
    if (!is_surrogate(second, 0xdc00)) raise_bad_json("lone surrogate");
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

std::string json_reader::read_string() {
    expect("\"");
    std::string text;
    for (char next = take(1)[0]; next != '"'; next = take(1)[0]) {
        if (static_cast<unsigned char>(next) < ' ') raise_bad_json("control character in a string");
        text += next == '\\' ? std::string(str::from_code_point(read_escape())) : std::string(1, next);
    }
    return text;
}

std::int64_t json_reader::read_size() {
    skip_space();
    const std::string_view digits = take_all_of("0123456789");
    std::int64_t value = 0;
    if (!parse_whole(digits, value, 10) || (digits.size() > 1 && digits[0] == '0')) raise_bad_json("expected a size");
    return value;
}

void json_reader::skip_value(int depth) {
    if (depth > deepest_nesting) raise_bad_json("it nests too deeply");
    skip_space();
    if (rest_.starts_with('{')) {
        read_object([&](const std::string&) { skip_value(depth + 1); });
    } else if (rest_.starts_with('[')) {
        read_array([&] { skip_value(depth + 1); });
    } else if (rest_.starts_with('"')) {
        read_string();
    } else if (!accept("true") && !accept("false") && !accept("null") && take_all_of("0123456789+-.eE").empty()) {
        raise_bad_json("expected a value");
    }
}

}  // namespace dy::safetensors
