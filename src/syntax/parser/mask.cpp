#include "syntax/parser/mask.hpp"

namespace dy2cpp::syntax {
namespace {

using Kind = Token::Kind;

std::string_view mask_name(const Token& previous, const Token& next) {
    // The grammar binds `:=` more tightly than `if`; a lambda has the right precedence.
    if (next.is(":=")) return "lambda x";
    // In an annotation the grammar reads `name[` by a narrower rule, which has no slices, calls or arithmetic.
    if (next.is("[") && !previous.is(".") && !previous.is("def") && !previous.is("class") && !previous.is("type")) {
        return "0";
    }
    return "x";
}

std::string_view mask_fixed(const Token& previous, const Token& token) {
    if (token.role == Token::Role::separator) return ",";
    if (token.is(":=") && previous.kind == Kind::name) return ":";
    // The grammar has the precedence of these two the wrong way round.
    if (token.is("&")) return "^";
    if (token.is("^")) return "&";
    return token.is_constant_keyword() ? "0" : token.text;
}

std::string_view mask_token(const Token& previous, const Token& token, const Token& next) {
    switch (token.kind) {
        case Kind::name: return mask_name(previous, next);
        case Kind::number:
        case Kind::string: return "0";
        case Kind::fstring_start: return "{";
        case Kind::field_start: return "(";
        case Kind::field_end: return ") ,";
        case Kind::fstring_end: return "}";
        default: return mask_fixed(previous, token);
    }
}

/// tree-sitter takes a keyword for a name wherever that gives a parse: `a, lambda: b` as an annotated assignment, or
/// `match [a]:` as a subscript. An extra `not`, which stands for no token of its own, rules those readings out.
bool needs_guard(const Token& previous, const Token& token) {
    return previous.is("match") || (previous.is(",") && (token.is("lambda") || token.is("not")));
}

}  // namespace

MaskedText mask(const TokenizedFile& file) {
    MaskedText masked;
    const auto cover = [&](TokenIndex index) { masked.tokens.resize(masked.text.size(), index); };
    for (const LogicalLine& line : file.lines) {
        masked.text.append(line.depth, ' ');
        const Token* previous = &file.tokens[line.newline];
        for (TokenIndex i = line.first; i < line.newline; ++i) {
            const Token& token = file.tokens[i];
            if (token.role == Token::Role::prefix) continue;
            if (needs_guard(*previous, token)) masked.text += "not ";
            masked.text.append(mask_token(*previous, token, file.tokens[i + 1])).push_back(' ');
            cover(i);
            previous = &token;
        }
        // Without the semicolon, the grammar would let an unfinished statement run on into the next line.
        const bool is_closed = line.opens_block || previous->is(";") || file.tokens[line.first].is("@");
        masked.text += is_closed ? "\n" : ";\n";
        cover(line.newline);
    }
    return masked;
}

}  // namespace dy2cpp::syntax
