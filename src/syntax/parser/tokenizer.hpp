// Text to tokens and logical lines. It checks characters, numbers, strings, brackets and indentation.
#pragma once

#include <string>
#include <vector>

#include "syntax/parser/token.hpp"

namespace dy2cpp::syntax {

class Tokenizer {
public:
    explicit Tokenizer(const SourceFile& file) : file_(file), text_(file.text().c_str()) {}

    TokenizedFile run();

private:
    /// Measured twice, so that a block whose meaning depends on the width of a tab is found out.
    struct Indentation {
        std::size_t with_wide_tabs = 0;
        std::size_t with_narrow_tabs = 0;
    };
    /// The opening of one string literal.
    struct Quote {
        SourceRange range;
        std::string_view delimiter;
        bool is_raw, is_bytes, is_formatted;
    };
    using Parts = std::vector<StringLiteral::Part>;

    // tokenizer.cpp
    Indentation scan_indentation();
    void enter_level(Indentation indentation);
    void join_lines();
    void skip_blanks();
    void scan_token();
    void scan_word();
    void scan_symbol();
    void open_bracket();
    void close_bracket();
    [[noreturn]] void fail_on_open_bracket() const;
    void add(Token::Kind kind, std::uint32_t begin, std::string_view text = {});

    // strings.cpp
    static bool is_string_prefix(std::string_view word);
    void scan_string(std::uint32_t begin);
    Quote scan_quote(std::uint32_t begin);
    StringLiteral& start_or_continue_literal(const Quote& quote);
    void scan_text(const Quote& quote, Parts& parts, bool is_spec);
    void skip_escape(const Quote& quote);
    void scan_field(const Quote& quote, Parts& parts, int spec_depth);
    void scan_field_expression();
    void scan_spec(const Quote& quote, Parts& parts, int spec_depth);
    char scan_conversion();

    /// The text ends with its only NUL.
    char peek(std::uint32_t ahead = 0) const { return text_[next_ + ahead]; }
    bool looking_at(std::string_view expected) const {
        return peek() == expected.front() && file_.text().compare(next_, expected.size(), expected) == 0;
    }
    SourceRange since(std::uint32_t begin) const { return {&file_, begin, next_}; }
    SourceRange here(std::uint32_t length = 1) const {
        return {&file_, next_, peek() == '\0' ? next_ : next_ + length};
    }

    const SourceFile& file_;
    const char* text_;
    std::uint32_t next_ = 0;
    std::vector<Indentation> levels_{Indentation{0, 0}};
    std::vector<SourceRange> open_brackets_;
    TokenizedFile result_;
};

}  // namespace dy2cpp::syntax
