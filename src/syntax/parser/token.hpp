// A file as tokens, by CPython's lexical rules.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

using TokenIndex = std::uint32_t;

/// The decoded value of a run of adjacent string literals.
struct StringLiteral {
    /// Plain text, or a field of an f-string.
    struct Part {
        SourceRange range;
        std::string text = {};
        bool is_field = false;
        char conversion = 0;
        bool has_spec = false;
        std::vector<Part> spec = {};
    };

    TokenIndex first_token = 0;
    bool is_bytes = false;
    bool is_formatted = false;
    std::vector<Part> parts = {};
};

struct Token {
    /// A run of strings is one `string`, unless it has fields. Then it is `fstring_start`, each field's expression
    /// between `field_start` and `field_end` (a field in a format spec after its owner), and `fstring_end`.
    enum class Kind : std::uint8_t {
        name,
        keyword,
        symbol,
        number,
        string,
        fstring_start,
        fstring_end,
        field_start,
        field_end,
        newline
    };
    /// tree-sitter does not see a `prefix` (`await`, or the `*` that unpacks), and sees a `separator` (the `as` of
    /// `with` and `except`) as a comma. The converter must claim each one, or it is out of place.
    enum class Role : std::uint8_t { ordinary, prefix, separator };

    Kind kind;
    Role role = Role::ordinary;
    SourceRange range;
    std::string_view text;  ///< empty for strings and line ends
    StringLiteral* literal = nullptr;

    /// Whether it is this keyword or symbol.
    bool is(std::string_view spelling) const {
        return (kind == Kind::symbol || kind == Kind::keyword) && text.front() == spelling.front() && text == spelling;
    }
    bool is_constant_keyword() const { return is("None") || is("True") || is("False"); }
    bool opens_bracket() const {
        return kind == Kind::fstring_start || kind == Kind::field_start || is("(") || is("[") || is("{");
    }
    bool closes_bracket() const {
        return kind == Kind::fstring_end || kind == Kind::field_end || is(")") || is("]") || is("}");
    }
};

/// A statement's line, with the lines that brackets and backslashes join to it.
struct LogicalLine {
    TokenIndex first;
    TokenIndex newline;
    std::size_t depth;  ///< in indentation levels
    bool opens_block = false;
};

struct TokenizedFile {
    std::vector<Token> tokens;
    std::vector<LogicalLine> lines;
    std::deque<StringLiteral> strings;
    /// Where each `#` is.
    std::vector<std::uint32_t> comments;

    SourceRange range(TokenIndex first, TokenIndex last) const {
        return {tokens[first].range.file, tokens[first].range.begin, tokens[last].range.end};
    }
};

}  // namespace dy2cpp::syntax
