#include "syntax/parser/tokenizer.hpp"

#include <cstring>

#include "syntax/operators.hpp"
#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"
#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {
namespace {

constexpr std::size_t tab_width = 8;

bool is_one_of(char c, const char* characters) { return c != '\0' && std::strchr(characters, c) != nullptr; }

/// The length of the operator or delimiter at `text`, or 0.
std::uint32_t symbol_length(const char* text) {
    if (is_one_of(text[0], "()[]{},;~")) return 1;
    if (text[0] == '.') return text[1] == '.' && text[2] == '.' ? 3 : 1;
    if (text[0] == '-' && text[1] == '>') return 2;
    if (text[0] == '!') return text[1] == '=' ? 2 : 0;
    if (!is_one_of(text[0], "+-*/%@&|^<>=:")) return 0;
    const std::uint32_t stem = text[1] == text[0] && is_one_of(text[0], "*/<>") ? 2 : 1;
    return text[stem] == '=' ? stem + 1 : stem;
}

}  // namespace

TokenizedFile Tokenizer::run() {
    while (peek() != '\0') {
        const Indentation indentation = scan_indentation();
        skip_blanks();
        if (peek() != '\n' && peek() != '\0') {
            enter_level(indentation);
            const auto first = static_cast<TokenIndex>(result_.tokens.size());
            for (; peek() != '\n' && peek() != '\0'; skip_blanks()) scan_token();
            if (!open_brackets_.empty()) fail_on_open_bracket();
            result_.lines.push_back({first, static_cast<TokenIndex>(result_.tokens.size()), levels_.size() - 1});
            const std::uint32_t end = result_.tokens.back().range.end;
            result_.tokens.push_back({.kind = Token::Kind::newline, .range = {&file_, end, end}, .text = {}});
        }
        if (peek() == '\n') ++next_;
    }
    return std::move(result_);
}

Tokenizer::Indentation Tokenizer::scan_indentation() {
    Indentation width;
    std::size_t before_backslash = 0;  // what stands before a backslash decides, if anything does
    while (is_one_of(peek(), " \t\f\\")) {
        if (peek() == '\\') {
            if (before_backslash == 0) before_backslash = width.with_wide_tabs;
            join_lines();
            continue;
        }
        width.with_wide_tabs += peek() == '\t' ? tab_width - width.with_wide_tabs % tab_width : 1;
        ++width.with_narrow_tabs;
        if (peek() == '\f') width = {};
        ++next_;
    }
    return before_backslash > 0 ? Indentation{before_backslash, before_backslash} : width;
}

void Tokenizer::enter_level(Indentation indentation) {
    bool is_consistent = false;
    if (indentation.with_wide_tabs > levels_.back().with_wide_tabs) {
        if (levels_.size() > limits::indentation_levels) fail(here(), "there are too many levels of indentation");
        is_consistent = indentation.with_narrow_tabs > levels_.back().with_narrow_tabs;
        levels_.push_back(indentation);
    } else {
        while (indentation.with_wide_tabs < levels_.back().with_wide_tabs) levels_.pop_back();
        if (indentation.with_wide_tabs != levels_.back().with_wide_tabs) {
            fail(here(), "the indentation of this line matches no enclosing block");
        }
        is_consistent = indentation.with_narrow_tabs == levels_.back().with_narrow_tabs;
    }
    if (!is_consistent) fail(here(), "the indentation mixes tabs and spaces", "indent with spaces only");
}

void Tokenizer::join_lines() {
    if (peek(1) != '\n') fail(here(), "a backslash outside a string must be the last character of its line");
    if (peek(2) == '\0') fail(here(), "the file ends where this backslash promises another line");
    next_ += 2;
}

/// Stops at a line end only outside brackets.
void Tokenizer::skip_blanks() {
    while (true) {
        const char c = peek();
        if (c == ' ' || c == '\t' || c == '\f' || (c == '\n' && !open_brackets_.empty())) {
            ++next_;
        } else if (c == '\\') {
            join_lines();
        } else if (c == '#') {
            result_.comments.push_back(next_);
            next_ += static_cast<std::uint32_t>(std::strcspn(text_ + next_, "\n"));
        } else {
            return;
        }
    }
}

void Tokenizer::scan_token() {
    const std::uint32_t begin = next_;
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
        next_ = scan_number(file_, begin);
        add(Token::Kind::number, begin, since(begin).text());
    } else if (is_name_character(peek())) {
        scan_word();
    } else if (peek() == '"' || peek() == '\'') {
        scan_string(begin);
    } else {
        scan_symbol();
    }
}

void Tokenizer::scan_word() {
    const std::uint32_t begin = next_;
    while (is_name_character(peek())) ++next_;
    const std::string_view word = since(begin).text();
    if (peek() == '"' || peek() == '\'') {
        if (is_string_prefix(word)) return scan_string(begin);
        if (word == "ur") fail(since(begin), "the string prefix ur is Python 2 syntax", "write r\"...\"");
    }
    check_identifier(since(begin));
    add(is_keyword(word) ? Token::Kind::keyword : Token::Kind::name, begin, word);
}

void Tokenizer::scan_symbol() {
    const std::uint32_t begin = next_;
    if (looking_at("<>")) fail(here(2), "the operator <> is Python 2 syntax", "write !=");
    if (looking_at("&&")) fail(here(2), "Python has no operator &&", "write 'and'");
    if (looking_at("||")) fail(here(2), "Python has no operator ||", "write 'or'");
    const bool starts_line = result_.tokens.empty() || result_.tokens.back().kind == Token::Kind::newline;
    if (starts_line && (peek() == '%' || peek() == '!')) {
        fail(here(), "this is a command for IPython or a notebook, not Python", "remove the line");
    }
    const std::uint32_t length = symbol_length(text_ + next_);
    if (length == 0) fail_on_character(file_, next_);
    if (is_one_of(peek(), "([{")) open_bracket();
    if (is_one_of(peek(), ")]}")) close_bracket();
    next_ += length;
    add(Token::Kind::symbol, begin, since(begin).text());
}

void Tokenizer::open_bracket() {
    if (open_brackets_.size() == limits::open_brackets) {
        fail(here(), "brackets are nested more than " + std::to_string(limits::open_brackets) + " deep");
    }
    open_brackets_.push_back(here());
}

void Tokenizer::close_bracket() {
    if (open_brackets_.empty()) fail(here(), "this " + in_quotes(here().text()) + " closes nothing");
    const SourceRange opening = open_brackets_.back();
    if (peek() != ")]}"[std::string_view("([{").find(opening.text())]) {
        fail(here(), "this " + in_quotes(here().text()) + " does not match the " + in_quotes(opening.text()) +
                         " on line " + std::to_string(opening.line()));
    }
    open_brackets_.pop_back();
}

void Tokenizer::fail_on_open_bracket() const {
    fail(open_brackets_.back(), "this " + in_quotes(open_brackets_.back().text()) + " is never closed");
}

void Tokenizer::add(Token::Kind kind, std::uint32_t begin, std::string_view text) {
    result_.tokens.push_back({.kind = kind, .range = since(begin), .text = text});
}

}  // namespace dy2cpp::syntax
