// The members of text_methods that cut a text in pieces. Only text_methods.cpp includes this.
#pragma once

#include <algorithm>

#include "dy/exception.hpp"
#include "dy/list.hpp"
#include "text_units.hpp"

namespace dy::detail {

enum text_ends { left_end = 1, right_end = 2, both_ends = left_end | right_end };

template <class View, class Predicate>
View trim(View text, text_ends ends, const Predicate& is_unwanted) {
    while ((ends & left_end) && !text.empty() && is_unwanted(text.front())) text.remove_prefix(1);
    while ((ends & right_end) && !text.empty() && is_unwanted(text.back())) text.remove_suffix(1);
    return text;
}

template <class Text, class View>
View trim_space(View text, text_ends ends) {
    return trim(text, ends, [](auto unit) { return is_space<Text>(unit); });
}

template <class Text, class View>
View trim_word(View text, text_ends ends) {
    return trim(text, ends, [](auto unit) { return !is_space<Text>(unit); });
}

template <class Text>
Text strip_space(const Text& text, text_ends ends) {
    return with_units([&](auto units) { return from_units<Text>(trim_space<Text>(units, ends)); }, text);
}

template <class Text, class Part>
Text strip_characters(const Text& text, const Part& characters, text_ends ends) {
    const auto strip = [&](auto units, auto unwanted) {
        return from_units<Text>(trim(units, ends, [&](auto unit) { return unwanted.find(unit) != unwanted.npos; }));
    };
    return with_units(strip, text, characters);
}

template <class Part>
void require_separator(const Part& separator) {
    if (separator.empty()) raise(ValueError::type, "empty separator");
}

template <class Text>
bool is_line_break(char32_t c) {
    if (c == '\n' || c == '\r') return true;
    return is_unicode<Text> &&
           (c == '\v' || c == '\f' || (c >= 0x1c && c <= 0x1e) || c == 0x85 || c == 0x2028 || c == 0x2029);
}

/// Takes up to `limit` words from one end; what is left is the last piece.
template <class Text>
list<Text> split_words(const Text& text, std::int64_t limit, text_ends from) {
    list<Text> pieces;
    const auto cut = [&](auto rest) {
        for (rest = trim_space<Text>(rest, from); !rest.empty();) {
            const auto beyond = pieces.size() == limit ? rest.substr(0, 0) : trim_word<Text>(rest, from);
            const std::size_t start = from == left_end ? 0 : beyond.size();
            pieces.append(from_units<Text>(rest.substr(start, rest.size() - beyond.size())));
            rest = trim_space<Text>(beyond, from);
        }
    };
    with_units(cut, text);
    if (from == right_end) std::reverse(pieces.begin(), pieces.end());
    return pieces;
}

template <class Text, class Part>
list<Text> split_at(const Text& text, const Part& separator, std::int64_t limit, text_ends from) {
    require_separator(separator);
    list<Text> pieces;
    const auto cut = [&](auto rest, auto mark) {
        while (pieces.size() != limit) {
            const std::size_t at = from == left_end ? rest.find(mark) : rest.rfind(mark);
            if (at == rest.npos) break;
            const auto before = rest.substr(0, at), after = rest.substr(at + mark.size());
            pieces.append(from_units<Text>(from == left_end ? before : after));
            rest = from == left_end ? after : before;
        }
        pieces.append(from_units<Text>(rest));
    };
    with_units(cut, text, separator);
    if (from == right_end) std::reverse(pieces.begin(), pieces.end());
    return pieces;
}

template <class Text>
std::tuple<Text, Text, Text> cut_in_three(const Text& text, std::int64_t start, std::int64_t length) {
    return {text.slice({}, start), text.slice(start, start + length), text.slice(start + length, {})};
}

template <class Text, class Part>
list<Text> text_methods<Text, Part>::split(std::int64_t limit) const {
    return split_words(self(), limit, left_end);
}

template <class Text, class Part>
list<Text> text_methods<Text, Part>::rsplit(std::int64_t limit) const {
    return split_words(self(), limit, right_end);
}

template <class Text, class Part>
list<Text> text_methods<Text, Part>::split(Part separator, std::int64_t limit) const {
    return split_at(self(), separator, limit, left_end);
}

template <class Text, class Part>
list<Text> text_methods<Text, Part>::rsplit(Part separator, std::int64_t limit) const {
    return split_at(self(), separator, limit, right_end);
}

template <class Text, class Part>
list<Text> text_methods<Text, Part>::splitlines(bool keep_ends) const {
    list<Text> lines;
    const auto cut = [&](auto rest) {
        while (!rest.empty()) {
            std::size_t end = 0;
            while (end < rest.size() && !is_line_break<Text>(unicode::code_of(rest[end]))) ++end;
            const bool is_pair = end + 1 < rest.size() && rest[end] == '\r' && rest[end + 1] == '\n';
            const std::size_t next = std::min(end + (is_pair ? 2 : 1), rest.size());
            lines.append(from_units<Text>(rest.substr(0, keep_ends ? next : end)));
            rest.remove_prefix(next);
        }
    };
    with_units(cut, self());
    return lines;
}

template <class Text, class Part>
std::tuple<Text, Text, Text> text_methods<Text, Part>::partition(Part separator) const {
    require_separator(separator);
    const std::int64_t at = find(separator);
    return at < 0 ? cut_in_three(self(), self().size(), 0) : cut_in_three(self(), at, length_of(separator));
}

template <class Text, class Part>
std::tuple<Text, Text, Text> text_methods<Text, Part>::rpartition(Part separator) const {
    require_separator(separator);
    const std::int64_t at = rfind(separator);
    return at < 0 ? cut_in_three(self(), 0, 0) : cut_in_three(self(), at, length_of(separator));
}

template <class Text, class Part>
Text text_methods<Text, Part>::strip() const {
    return strip_space(self(), both_ends);
}

template <class Text, class Part>
Text text_methods<Text, Part>::lstrip() const {
    return strip_space(self(), left_end);
}

template <class Text, class Part>
Text text_methods<Text, Part>::rstrip() const {
    return strip_space(self(), right_end);
}

template <class Text, class Part>
Text text_methods<Text, Part>::strip(Part characters) const {
    return strip_characters(self(), characters, both_ends);
}

template <class Text, class Part>
Text text_methods<Text, Part>::lstrip(Part characters) const {
    return strip_characters(self(), characters, left_end);
}

template <class Text, class Part>
Text text_methods<Text, Part>::rstrip(Part characters) const {
    return strip_characters(self(), characters, right_end);
}

}  // namespace dy::detail
