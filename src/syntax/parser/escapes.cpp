// Backslash escapes in strings and bytes: `\n`, `\101`, `\x41`, `\u00e9`, `\N{BULLET}`.
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <charconv>

#include "syntax/parser/error.hpp"
#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view escape_letters = "\\'\"abfnrtv";
constexpr std::string_view escape_values = "\\'\"\a\b\f\n\r\t\v";

class EscapeDecoder {
public:
    EscapeDecoder(SourceRange range, bool is_bytes) : range_(range), text_(range.text()), is_bytes_(is_bytes) {}

    std::string run() {
        while ((backslash_ = text_.find('\\', next_)) != npos && backslash_ + 1 < text_.size()) {
            value_ += text_.substr(next_, backslash_ - next_);
            next_ = backslash_ + 2;
            escape(text_[backslash_ + 1]);
        }
        return value_.append(text_.substr(next_));
    }

private:
    void escape(char letter) {
        if (letter == '\n') return;
        if (const std::size_t index = escape_letters.find(letter); index != npos) {
            value_ += escape_values[index];
        } else if (letter >= '0' && letter <= '7') {
            --next_;
            append(digits(3, 8));
        } else if (letter == 'x') {
            hexadecimal(2);
        } else if (!is_bytes_ && (letter == 'u' || letter == 'U')) {
            hexadecimal(letter == 'u' ? 4 : 8);
        } else if (!is_bytes_ && letter == 'N') {
            named();
        } else {
            value_ += {'\\', letter};
        }
    }

    std::uint32_t digits(std::size_t at_most, int base) {
        const std::string_view field = text_.substr(next_, at_most);
        std::uint32_t code = 0;
        next_ += static_cast<std::size_t>(std::from_chars(field.begin(), field.end(), code, base).ptr - field.begin());
        return code;
    }

    void hexadecimal(std::size_t count) {
        const std::size_t expected_end = next_ + count;
        const std::uint32_t code = digits(count, 16);
        if (next_ != expected_end) malformed("needs " + std::to_string(count) + " hexadecimal digits");
        if (code > UCHAR_MAX_VALUE) malformed("is beyond the last Unicode character");
        append(code);
    }

    void named() {
        const std::size_t close = text_.find('}', next_);
        if (close == npos || text_[next_] != '{') malformed("needs a character's name in braces");
        const std::string name(text_.substr(next_ + 1, close - next_ - 1));
        next_ = close + 1;
        for (const UCharNameChoice table : {U_UNICODE_CHAR_NAME, U_CHAR_NAME_ALIAS}) {
            UErrorCode status = U_ZERO_ERROR;
            const UChar32 code = u_charFromName(table, name.c_str(), &status);
            if (U_SUCCESS(status)) return append(static_cast<std::uint32_t>(code));
        }
        fail(current(), "no character is known by the name " + in_quotes(name),
             "write it by its number, as in \\u00e9; control characters and abbreviations need that here");
    }

    void append(std::uint32_t code) {
        if (is_bytes_) return value_.push_back(static_cast<char>(code));
        std::array<char, U8_MAX_LENGTH> bytes{};
        std::size_t length = 0;
        U8_APPEND_UNSAFE(bytes, length, code);  // the checked form would refuse surrogates
        value_.append(bytes.data(), length);
    }

    SourceRange current() const {
        return {range_.file, range_.begin + static_cast<std::uint32_t>(backslash_),
                range_.begin + static_cast<std::uint32_t>(next_)};
    }

    [[noreturn]] void malformed(const std::string& fault) const {
        fail(current(), "the escape " + in_quotes(current().text()) + " " + fault,
             "for a plain backslash, double it or use a raw string: r\"...\"");
    }

    SourceRange range_;
    std::string_view text_;
    bool is_bytes_;
    std::size_t next_ = 0;
    std::size_t backslash_ = 0;
    std::string value_;
};

}  // namespace

std::string decode_escapes(SourceRange text, bool is_bytes) { return EscapeDecoder(text, is_bytes).run(); }

}  // namespace dy2cpp::syntax
