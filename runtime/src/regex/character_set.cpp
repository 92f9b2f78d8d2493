#include <algorithm>

#include "../text_units.hpp"
#include "tree.hpp"

namespace dy::detail::re {
namespace {

using unicode::letter_case;

bool has(char32_t c, unsigned properties, std::int64_t flags) {
    return (c < 0x80 || !(flags & ascii_classes)) && unicode::has(c, properties);
}

// A character stays itself where its other case would be several.
char32_t in_case(char32_t c, letter_case wanted, std::int64_t flags) {
    constexpr char32_t dotted_capital_i = 0x130;
    if (!has(c, unicode::cased, flags)) return c;
    std::u32string converted;
    unicode::append_in_case(converted, {&c, 1}, 0, wanted);
    return converted.size() == 1 || c == dotted_capital_i ? converted[0] : c;
}

bool is_in_category(char32_t c, char32_t letter, std::int64_t flags) {
    const char32_t category = letter | 0x20;
    const bool is_member = category == 'w'         ? is_word_character(c, flags)
                           : category == 'd'       ? has(c, unicode::decimal, flags)
                           : flags & ascii_classes ? is_space<bytes>(c)
                                                   : is_space<str>(c);
    return is_member == (letter == category);
}

}  // namespace

bool is_word_character(char32_t c, std::int64_t flags) {
    return c == '_' || has(c, unicode::alphabetic | unicode::numeric, flags);
}

char32_t comparable(char32_t c, std::int64_t flags) {
    return flags & ignore_case ? in_case(c, letter_case::lower, flags) : c;
}

void character_set::finish() {
    for (char32_t c = 0; c < ascii.size(); ++c) ascii[c] = compute(c);
}

bool character_set::compute(char32_t c) const {
    const auto folded = [this](char32_t x) {
        return flags & ignore_case ? comparable(in_case(comparable(x, flags), letter_case::upper, flags), flags) : x;
    };
    const char32_t small = folded(c), capital = flags & ignore_case ? in_case(small, letter_case::upper, flags) : c;
    const auto covers = [&](const std::pair<char32_t, char32_t>& range) {
        const auto has_member = [&](char32_t x) { return x >= range.first && x <= range.second; };
        return has_member(c) || has_member(small) || has_member(capital) || folded(range.first) == small;
    };
    const auto describes = [&](char32_t letter) { return is_in_category(c, letter, flags); };
    return is_negated != (std::any_of(ranges.begin(), ranges.end(), covers) ||
                          std::any_of(categories.begin(), categories.end(), describes));
}

}  // namespace dy::detail::re
