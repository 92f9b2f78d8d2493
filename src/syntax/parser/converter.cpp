// The converter's dealings with tokens: names, and the tokens that tree-sitter did not see.
#include "syntax/parser/converter.hpp"

#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {

ast::Block Converter::run(const Phrase& root) {
    ast::Block body = block(root);
    for (TokenIndex i = 0; i < file_.tokens.size(); ++i) {
        const Token& stray = token(i);
        if (stray.role == Token::Role::ordinary || claimed_[i]) continue;
        if (stray.is("*")) {
            fail(stray.range, "'*' cannot unpack here", "it unpacks only an item of a tuple, list, set or call");
        }
        fail(stray.range, in_quotes(stray.text) + " cannot be used here");
    }
    return body;
}

/// The phrase's first token, counting an `await` that belongs to it or to its leftmost operand.
TokenIndex Converter::start(const Phrase& phrase) const {
    return is_unclaimed(phrase.first - 1, "await") ? phrase.first - 1 : phrase.first;
}

/// `index` may be the one before the first token, which wraps around.
bool Converter::is_unclaimed(TokenIndex index, std::string_view spelling) const {
    if (index >= file_.tokens.size()) return false;
    return token(index).role != Token::Role::ordinary && token(index).is(spelling) && !claimed_[index];
}

bool Converter::claim(TokenIndex index, std::string_view spelling) {
    if (!is_unclaimed(index, spelling)) return false;
    claimed_[index] = true;
    return true;
}

void Converter::unexpected(const Phrase& phrase) const {
    switch (phrase.rule) {
        case Rule::as_pattern: fail(after(phrase[0]).range, "'as' cannot be used here");
        case Rule::assignment:
        case Rule::augmented_assignment: fail(range(phrase), "this assignment cannot be chained to another");
        default: fail(range(phrase), "invalid syntax");
    }
}

std::string Converter::identifier(const Phrase& phrase) const {
    const Token& word = token(phrase.first);
    if (phrase.rule == Rule::leaf && word.kind == Token::Kind::keyword) {
        fail(word.range, "the keyword " + in_quotes(word.text) + " cannot be used here");
    }
    if (phrase.rule != Rule::leaf || word.kind != Token::Kind::name) fail(range(phrase), "expected a name");
    return identifier_text(word.range);
}

ast::Name* Converter::name(const Phrase& phrase) {
    auto* node = module_.make<ast::Name>(token(phrase.first).range);
    node->id = identifier(phrase);
    return node;
}

}  // namespace dy2cpp::syntax
