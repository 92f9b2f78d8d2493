// The tokenizer's part for strings. Their text is decoded here; only the expressions of an f-string become tokens:
//
//     "total: " f"{a + b:{width}}"
//     fstring_start   field_start a + b field_end   field_start width field_end   fstring_end
#include <algorithm>
#include <cctype>

#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"
#include "syntax/parser/literals.hpp"
#include "syntax/parser/tokenizer.hpp"

namespace dy2cpp::syntax {
namespace {

std::string lower_case(std::string_view word) {
    std::string lowered;
    for (const unsigned char c : word) lowered += static_cast<char>(std::tolower(c));
    return lowered;
}

void append_text(std::vector<StringLiteral::Part>& parts, SourceRange range, std::string_view text) {
    if (text.empty()) return;
    if (parts.empty() || parts.back().is_field) parts.push_back({range});
    parts.back().text += text;
    parts.back().range.end = range.end;
}

/// For the text that `{x=}` shows. Python 3.12 takes even a `#` inside a string for a comment here.
std::string without_comments(std::string_view code) {
    std::string text;
    bool in_comment = false;
    for (const char c : code) {
        in_comment = c == '#' || (in_comment && c != '\n');
        if (!in_comment) text += c;
    }
    return text;
}

}  // namespace

bool Tokenizer::is_string_prefix(std::string_view word) {
    const auto prefixes = {"r", "u", "b", "f", "br", "rb", "fr", "rf"};
    return std::find(prefixes.begin(), prefixes.end(), lower_case(word)) != prefixes.end();
}

void Tokenizer::scan_string(std::uint32_t begin) {
    const Quote quote = scan_quote(begin);
    StringLiteral& literal = start_or_continue_literal(quote);
    for (scan_text(quote, literal.parts, false); !looking_at(quote.delimiter); scan_text(quote, literal.parts, false)) {
        if (peek(1) == peek()) {
            append_text(literal.parts, here(2), here().text());
            next_ += 2;
        } else if (peek() == '{') {
            scan_field(quote, literal.parts, 0);
        } else {
            fail(here(), "this '}' closes no field of the f-string", "write }} for a plain brace");
        }
    }
    const std::uint32_t closing = next_;
    next_ += static_cast<std::uint32_t>(quote.delimiter.size());

    Token& first = result_.tokens[literal.first_token];
    if (&first == &result_.tokens.back()) {
        first.range.end = next_;
    } else {
        first.kind = Token::Kind::fstring_start;
        add(Token::Kind::fstring_end, closing);
        result_.tokens.back().literal = &literal;
    }
}

Tokenizer::Quote Tokenizer::scan_quote(std::uint32_t begin) {
    const std::string prefix = lower_case(since(begin).text());
    const auto has = [&](char letter) { return prefix.find(letter) != std::string::npos; };
    const SourceRange delimiter = here(peek(1) == peek() && peek(2) == peek() ? 3 : 1);
    next_ = delimiter.end;
    return {since(begin), delimiter.text(), has('r'), has('b'), has('f')};
}

StringLiteral& Tokenizer::start_or_continue_literal(const Quote& quote) {
    StringLiteral* literal = result_.tokens.empty() ? nullptr : result_.tokens.back().literal;
    if (literal == nullptr) {
        literal = &result_.strings.emplace_back();
        literal->first_token = static_cast<TokenIndex>(result_.tokens.size());
        literal->is_bytes = quote.is_bytes;
        add(Token::Kind::string, quote.range.begin);
        result_.tokens.back().literal = literal;
    } else if (result_.tokens.back().kind == Token::Kind::fstring_end) {
        result_.tokens.pop_back();
    }
    if (literal->is_bytes != quote.is_bytes) fail(quote.range, "a bytes literal cannot be joined to a string literal");
    literal->is_formatted |= quote.is_formatted;
    return *literal;
}

/// Up to the closing quote, a brace in an f-string, or the line end that may follow a format spec.
void Tokenizer::scan_text(const Quote& quote, Parts& parts, bool is_spec) {
    const std::uint32_t begin = next_;
    const char closing = quote.delimiter.front();
    const bool is_one_line = quote.delimiter.size() == 1;
    for (char c = peek(); c != closing || !looking_at(quote.delimiter); c = peek()) {
        if (quote.is_formatted && (c == '{' || c == '}' || (c == '\n' && is_one_line && is_spec))) break;
        if (c == '\0' || (c == '\n' && is_one_line)) {
            fail(quote.range, is_one_line ? "this string is not closed on its line" : "this string is never closed");
        }
        if (quote.is_bytes && (c & 0x80) != 0) {
            fail(here(), "a bytes literal can hold only ASCII characters", "write an escape such as \\xe9");
        }
        ++next_;
        if (c == '\\') skip_escape(quote);
    }
    const SourceRange text = since(begin);
    // Python 3.12 decodes the escapes of a format spec even in a raw f-string.
    append_text(parts, text,
                quote.is_raw && !is_spec ? std::string(text.text()) : decode_escapes(text, quote.is_bytes));
}

/// Moves past whatever follows a backslash and would otherwise end the text.
void Tokenizer::skip_escape(const Quote& quote) {
    if (peek() == '\\' || peek() == '\n' || peek() == quote.delimiter.front()) {
        ++next_;
    } else if (!quote.is_raw && quote.is_formatted && looking_at("N{")) {
        next_ += 2;
        while (is_name_character(peek()) || peek() == ' ' || peek() == '-') ++next_;
        if (peek() == '}') ++next_;
    }
}

void Tokenizer::scan_field(const Quote& quote, Parts& parts, int spec_depth) {
    if (spec_depth > limits::nested_format_specs) fail(here(), "format specs are nested too deeply");
    const std::uint32_t begin = next_;
    scan_field_expression();

    const bool shows_itself = peek() == '=';
    if (shows_itself) {
        ++next_;
        skip_blanks();
        append_text(parts, since(begin + 1), without_comments(since(begin + 1).text()));
    }
    StringLiteral::Part field{.range = {}, .is_field = true, .conversion = scan_conversion()};
    if (peek() == ':') {
        ++next_;
        field.has_spec = true;
        scan_spec(quote, field.spec, spec_depth + 1);
    }
    if (shows_itself && field.conversion == 0 && !field.has_spec) field.conversion = 'r';
    if (peek() != '}') fail(here(), "expected the '}' that ends this field of the f-string");
    close_bracket();
    ++next_;
    field.range = since(begin);
    parts.push_back(std::move(field));
}

void Tokenizer::scan_field_expression() {
    open_bracket();
    ++next_;
    add(Token::Kind::field_start, next_ - 1);
    const std::size_t depth = open_brackets_.size();
    const auto ends_expression = [&] {
        if (open_brackets_.size() > depth) return false;
        return peek() == '}' || peek() == ':' || ((peek() == '!' || peek() == '=') && peek(1) != '=');
    };
    for (skip_blanks(); !ends_expression(); skip_blanks()) {
        if (peek() == '\0') fail_on_open_bracket();
        scan_token();
    }
    if (result_.tokens.back().kind == Token::Kind::field_start) {
        fail(here(), "this field of the f-string has no expression", "write {{ and }} for plain braces");
    }
    add(Token::Kind::field_end, next_);
}

char Tokenizer::scan_conversion() {
    if (peek() != '!') return 0;
    const std::uint32_t begin = next_++;
    while (is_name_character(peek())) ++next_;
    const std::string_view written = since(begin).text();
    if (written != "!s" && written != "!r" && written != "!a") {
        fail(since(begin), "the conversion in an f-string must be !s, !r or !a");
    }
    skip_blanks();
    return written.back();
}

void Tokenizer::scan_spec(const Quote& quote, Parts& parts, int spec_depth) {
    for (scan_text(quote, parts, true); peek() == '{'; scan_text(quote, parts, true)) {
        scan_field(quote, parts, spec_depth);
    }
    if (peek() == '\n') skip_blanks();
}

}  // namespace dy2cpp::syntax
