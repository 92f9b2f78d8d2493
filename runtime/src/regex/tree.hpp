// A parsed pattern.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "dy/str.hpp"

namespace dy::detail::re {

/// The values are Python's.
enum flag : std::int64_t {
    ignore_case = 2,
    multiline = 8,
    dot_all = 16,
    unicode_classes = 32,
    verbose = 64,
    ascii_classes = 256,
};

constexpr std::int64_t unbounded = INT64_MAX;

bool is_word_character(char32_t c, std::int64_t flags);
/// The same for two characters that `flags` makes equal.
char32_t comparable(char32_t c, std::int64_t flags);

struct character_set {
    bool contains(char32_t c) const { return c < ascii.size() ? ascii[c] : compute(c); }
    /// Call this once the members below are complete.
    void finish();

    std::vector<std::pair<char32_t, char32_t>> ranges;
    std::u32string categories;  // The letters of \d, \W and so on.
    bool is_negated = false;
    std::int64_t flags = 0;

private:
    bool compute(char32_t c) const;

    std::bitset<128> ascii;
};

struct node;
using sequence = std::vector<node>;

struct node {
    enum class form {
        character,      // one of `set`
        anchor,         // `symbol` is one of ^ $ A Z b B
        alternatives,   // one of `parts`; with a single part, a group that does not capture
        capture,        // parts[0] as `group`
        backreference,  // the text of `group`
        conditional,    // parts[0] if `group` has matched, or else parts[1]
        repeat,         // parts[0], from `min` to `max` times
        atomic,         // parts[0], in the first way that it matches
        look,           // parts[0], starting `min` characters back, without moving
    };

    form kind;
    std::vector<sequence> parts = {};
    character_set set = {};
    char32_t symbol = 0;
    std::int64_t flags = 0;
    std::size_t group = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
    bool is_lazy = false;
    bool is_negated = false;
};

struct parsed_pattern {
    sequence root;
    std::vector<str> group_names{""};
    std::int64_t flags = 0;
};

struct syntax_error {
    str message;
};

/// Throws syntax_error.
parsed_pattern parse(const str& pattern, std::int64_t flags);

}  // namespace dy::detail::re
