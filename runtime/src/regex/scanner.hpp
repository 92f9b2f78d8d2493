// Reads a pattern's characters, escapes and character sets.
#pragma once

#include <cstdint>
#include <string_view>

#include "tree.hpp"

namespace dy::detail::re {

class scanner {
public:
    explicit scanner(str pattern) : pattern_(std::move(pattern)) {}

protected:
    static constexpr char32_t end_of_pattern = ~char32_t{0};

    char32_t peek(std::int64_t ahead = 0) const {
        return position_ + ahead < pattern_.size() ? pattern_.code_point(position_ + ahead) : end_of_pattern;
    }
    bool at_end() const { return peek() == end_of_pattern; }
    char32_t take() { return pattern_.code_point(position_++); }
    bool take_if(char32_t wanted) { return peek() == wanted && (take(), true); }
    bool is_digit_ahead(std::int64_t ahead, int base) const;
    /// Reads up to `limit` digits, and gives -1 if there are none.
    std::int64_t take_digits(int base, int limit);
    str text_from(std::int64_t start) const { return pattern_.slice(start, position_); }
    [[noreturn]] void fail(const str& message, std::int64_t position) const;

    /// Just after the backslash: adds what the escape stands for to `set`.
    void read_escape(character_set& set);
    /// Just after the opening bracket.
    void read_set(character_set& set);

    str pattern_;
    std::int64_t position_ = 0;

private:
    char32_t read_escaped_character();
};

}  // namespace dy::detail::re
