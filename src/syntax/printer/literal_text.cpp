#include "syntax/printer/literal_text.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace dy2cpp::syntax {
namespace {

std::string numeric_escape(unsigned code) {
    std::array<char, 16> buffer{};
    const int digits = code <= 0xFF ? 2 : code <= 0xFFFF ? 4 : 8;
    const char letter = code <= 0xFF ? 'x' : code <= 0xFFFF ? 'u' : 'U';
    std::snprintf(buffer.data(), buffer.size(), "\\%c%0*x", letter, digits, code);
    return buffer.data();
}

bool is_visible(UChar32 code) { return code == ' ' || (U_GET_GC_MASK(code) & (U_GC_C_MASK | U_GC_Z_MASK)) == 0; }

std::string shortest_digits(double value) {
    if (std::isinf(value)) return value < 0 ? "-1e999" : "1e999";
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::string real_text(double value) {
    if (std::isnan(value)) return "(1e999 - 1e999)";
    const std::string digits = shortest_digits(value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string string_text(std::string_view text, char quote, bool is_bytes) {
    const char other = quote == '"' ? '\'' : '"';
    if (text.find(quote) != std::string_view::npos && text.find(other) == std::string_view::npos) quote = other;
    return std::string(is_bytes ? "b" : "") + quote + escape(text, quote, is_bytes) + quote;
}

}  // namespace

std::string escape(std::string_view text, char quote, bool is_bytes, bool keep_line_ends) {
    std::string result;
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t start = next;
        UChar32 code = 0;
        if (is_bytes) {
            code = static_cast<unsigned char>(text[next++]);
        } else {
            U8_NEXT_UNSAFE(text, next, code);  // the checked form would refuse surrogates
        }
        if (code == '\\' || code == quote) {
            result += {'\\', static_cast<char>(code)};
        } else if (code == '\n') {
            result += keep_line_ends ? "\n" : "\\n";
        } else if (code == '\t') {
            result += "\\t";
        } else if (code == '\r') {
            result += "\\r";
        } else if (is_visible(code) && (!is_bytes || code < 0x80)) {
            result += text.substr(start, next - start);
        } else {
            result += numeric_escape(static_cast<unsigned>(code));
        }
    }
    return result;
}

std::string literal_text(const ast::Constant& constant, char preferred_quote) {
    using Type = ast::Constant::Type;
    switch (constant.type) {
        case Type::none: return "None";
        case Type::ellipsis: return "...";
        case Type::boolean: return constant.integer != 0 ? "True" : "False";
        case Type::integer: return std::to_string(constant.integer);
        case Type::big_integer: return constant.text;
        case Type::real: return real_text(constant.real);
        case Type::imaginary: return shortest_digits(constant.real) + "j";
        case Type::string:
        case Type::bytes: break;
    }
    return string_text(constant.text, preferred_quote, constant.type == Type::bytes);
}

std::string docstring_text(std::string_view text) {
    const bool quotes_could_end_it = text.ends_with('"') || text.find(R"(""")") != std::string_view::npos;
    return R"(""")" + escape(text, quotes_could_end_it ? '"' : '\\', false, true) + R"(""")";
}

}  // namespace dy2cpp::syntax
