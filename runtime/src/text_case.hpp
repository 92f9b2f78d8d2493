// The members of text_methods that classify characters or change their case. Only text_methods.cpp includes this.
#pragma once

#include "text_units.hpp"

namespace dy::detail {

using unicode::letter_case;

/// Whether there is a cased character, and `wanted(unit, follows_cased)` holds for each.
template <class Text, class Wanted>
bool all_cased_are(const Text& text, const Wanted& wanted) {
    const auto check = [&](auto units) {
        bool any = false, follows_cased = false;
        for (const auto unit : units) {
            const bool is_cased = unicode::has(unit, unicode::cased);
            if (is_cased && !wanted(unit, follows_cased)) return false;
            any |= is_cased;
            follows_cased = is_cased;
        }
        return any;
    };
    return with_units(check, text);
}

template <class Text, class Part>
Text text_methods<Text, Part>::lower() const {
    return convert_case(self(), [](auto, std::size_t) { return letter_case::lower; });
}

template <class Text, class Part>
Text text_methods<Text, Part>::upper() const {
    return convert_case(self(), [](auto, std::size_t) { return letter_case::upper; });
}

template <class Text, class Part>
Text text_methods<Text, Part>::swapcase() const {
    const auto swap = [](auto text) {
        units_string<decltype(text)> result;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (unicode::has(text[i], unicode::uppercase)) {
                unicode::append_in_case(result, text, i, letter_case::lower);
            } else if (unicode::has(text[i], unicode::lowercase)) {
                unicode::append_in_case(result, text, i, letter_case::upper);
            } else {
                result += text[i];
            }
        }
        return from_units<Text>(result);
    };
    return with_units(swap, self());
}

template <class Text, class Part>
Text text_methods<Text, Part>::capitalize() const {
    return convert_case(self(), [](auto, std::size_t at) { return at == 0 ? letter_case::title : letter_case::lower; });
}

template <class Text, class Part>
Text text_methods<Text, Part>::title() const {
    return convert_case(self(), [](auto text, std::size_t at) {
        return at > 0 && unicode::has(text[at - 1], unicode::cased) ? letter_case::lower : letter_case::title;
    });
}

template <class Text, class Part>
bool text_methods<Text, Part>::isalnum() const {
    return all_have(self(), unicode::alphabetic | unicode::numeric);
}

template <class Text, class Part>
bool text_methods<Text, Part>::isalpha() const {
    return all_have(self(), unicode::alphabetic);
}

template <class Text, class Part>
bool text_methods<Text, Part>::isdigit() const {
    return all_have(self(), unicode::digit);
}

template <class Text, class Part>
bool text_methods<Text, Part>::isascii() const {
    const auto is_ascii = [](auto unit) { return unicode::code_of(unit) < 0x80; };
    return with_units([&](auto text) { return text.empty() || is_nonempty_and_all(text, is_ascii); }, self());
}

template <class Text, class Part>
bool text_methods<Text, Part>::isspace() const {
    const auto is_blank = [](auto unit) { return is_space<Text>(unit); };
    return with_units([&](auto text) { return is_nonempty_and_all(text, is_blank); }, self());
}

template <class Text, class Part>
bool text_methods<Text, Part>::islower() const {
    return all_cased_are(self(), [](auto unit, bool) { return unicode::has(unit, unicode::lowercase); });
}

template <class Text, class Part>
bool text_methods<Text, Part>::isupper() const {
    return all_cased_are(self(), [](auto unit, bool) { return unicode::has(unit, unicode::uppercase); });
}

template <class Text, class Part>
bool text_methods<Text, Part>::istitle() const {
    return all_cased_are(
        self(), [](auto unit, bool follows_cased) { return unicode::has(unit, unicode::lowercase) == follows_cased; });
}

}  // namespace dy::detail
