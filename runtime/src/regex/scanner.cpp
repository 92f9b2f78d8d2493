#include "scanner.hpp"

#include "../format_spec.hpp"
#include "../unicode.hpp"
#include "dy/exception.hpp"
#include "dy/format.hpp"

namespace dy::detail::re {

bool scanner::is_digit_ahead(std::int64_t ahead, int base) const { return unicode::digit_value(peek(ahead)) < base; }

std::int64_t scanner::take_digits(int base, int limit) {
    if (!is_digit_ahead(0, base)) return -1;
    std::int64_t value = 0;
    for (; limit > 0 && is_digit_ahead(0, base); --limit) value = value * base + unicode::digit_value(take());
    return value;
}

void scanner::fail(const str& message, std::int64_t position) const {
    str text = concatenate(message, " at position ", repr(position));
    if (pattern_.contains("\n")) {
        text += concatenate(" (line ", repr(pattern_.count("\n", 0, position) + 1), ", column ",
                            repr(position - pattern_.rfind("\n", 0, position)), ")");
    }
    throw syntax_error{text};
}

char32_t scanner::read_escaped_character() {
    const std::int64_t start = position_ - 1;
    if (at_end()) fail("bad escape (end of pattern)", start);
    if (const std::int64_t value = take_digits(8, 3); value >= 0) {
        if (value > 0xff) fail("octal escape value " + text_from(start) + " outside of range 0-0o377", start);
        return static_cast<char32_t>(value);
    }
    const char32_t letter = take();
    if (const std::size_t control = std::u32string_view(U"abtnvfr").find(letter); control != std::string::npos) {
        return static_cast<char32_t>('\a' + control);
    }
    if (letter == 'N') throw Unsupported("\\N{...} in a regular expression is not supported");
    if (!is_one_of(letter, U"xuU")) {
        if (unicode::digit_value(letter) < 36) fail("bad escape " + text_from(start), start);
        return letter;
    }
    const int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : 8;
    const std::int64_t value = take_digits(16, digits);
    if (position_ != start + 2 + digits) fail("incomplete escape " + text_from(start), start);
    if (value > unicode::last_code_point) fail("bad escape " + text_from(start), start);
    return static_cast<char32_t>(value);
}

void scanner::read_escape(character_set& set) {
    if (is_one_of(peek(), U"dDsSwW")) {
        set.categories += take();
    } else {
        const char32_t c = read_escaped_character();
        set.ranges.emplace_back(c, c);
    }
}

void scanner::read_set(character_set& set) {
    const std::int64_t opening = position_ - 1;
    const auto read_member = [&] {
        if (at_end()) fail("unterminated character set", opening);
        const char32_t c = take();
        c == '\\' ? read_escape(set) : void(set.ranges.emplace_back(c, c));
    };
    set.is_negated = take_if('^');
    do {
        const std::int64_t start = position_;
        const std::size_t before = set.ranges.size();
        read_member();
        if (peek() != '-' || peek(1) == ']') continue;
        take();
        read_member();
        if (set.ranges.size() != before + 2 || set.ranges[before].first > set.ranges.back().first) {
            fail("bad character range " + text_from(start), start);
        }
        set.ranges[before].second = set.ranges.back().first;
        set.ranges.pop_back();
    } while (!take_if(']'));
}

}  // namespace dy::detail::re
