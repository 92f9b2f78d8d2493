// Converts operators. The grammar lets any expression be any operand, so precedence is checked here: `a or lambda: b`
// and a statement `x := 1` are refused.
#include "syntax/parser/converter.hpp"

namespace dy2cpp::syntax {

using namespace ast;

Precedence Converter::level(const Phrase& phrase) const {
    switch (phrase.rule) {
        case Rule::lambda: return token(phrase.first).is("lambda") ? Precedence::lambda : Precedence::walrus;
        case Rule::yield: return Precedence::yield;
        case Rule::bare_tuple: return Precedence::tuple;
        case Rule::conditional: return Precedence::conditional;
        case Rule::boolean: return after(phrase[0]).is("and") ? Precedence::logical_and : Precedence::logical_or;
        case Rule::unary: return token(phrase.first).is("not") ? Precedence::logical_not : Precedence::sign;
        case Rule::comparison: return Precedence::comparison;
        case Rule::binary: return Precedence::bit_or;  // or tighter, but the grammar orders these correctly
        default: return Precedence::atom;
    }
}

Expr* Converter::expression(const Phrase& phrase, Precedence place) {
    const Precedence own = level(phrase);
    if (own < place) {
        if (own == Precedence::walrus) {
            fail(range(phrase), "':=' needs parentheses here", "for an ordinary assignment, write =");
        }
        fail(range(phrase), "this expression needs parentheses here");
    }
    switch (phrase.rule) {
        case Rule::lambda: return own == Precedence::walrus ? walrus(phrase) : lambda(phrase);
        case Rule::yield: return yield(phrase);
        case Rule::bare_tuple: return bare_tuple(phrase.children, bare_items);
        case Rule::conditional: return conditional(phrase);
        case Rule::boolean: return boolean(phrase);
        case Rule::unary: return unary(phrase);
        case Rule::comparison: return comparison(phrase);
        case Rule::binary: return binary(phrase);
        default: break;
    }
    if (!claim(phrase.first - 1, "await")) return primary(phrase);
    auto* node = module_.make<Await>(file_.range(phrase.first - 1, phrase.last));
    node->value = primary(phrase);
    return node;
}

Expr* Converter::named_expression(const Phrase& phrase) {
    return level(phrase) == Precedence::walrus ? walrus(phrase) : expression(phrase);
}

Expr* Converter::unary(const Phrase& phrase) {
    auto* node = make<Unary>(phrase);
    node->op = unary_operator(token(phrase.first).text).value();
    node->operand = expression(phrase[0], Precedence::logical_not);
    return node;
}

Expr* Converter::binary(const Phrase& phrase) {
    auto* node = make<Binary>(phrase);
    const std::optional<BinaryOperator> op = binary_operator(after(phrase[0]).text);
    if (!op) unexpected(phrase);
    node->op = *op;
    node->left = expression(phrase[0]);
    node->right = expression(phrase[1]);
    return node;
}

Expr* Converter::boolean(const Phrase& phrase) {
    const Precedence own = level(phrase);
    const SourceRange whole = range(phrase);
    Expr* left = expression(phrase[0], own);
    auto* node = as<Boolean>(left);
    if (level(phrase[0]) != own) {
        node = module_.make<Boolean>(whole);
        node->is_and = own == Precedence::logical_and;
        node->operands.push_back(left);
    }
    node->range = whole;
    node->operands.push_back(expression(phrase[1], tighter(own)));
    return node;
}

Expr* Converter::comparison(const Phrase& phrase) {
    auto* node = make<Compare>(phrase);
    node->operands.push_back(expression(phrase[0]));
    for (std::size_t i = 1; i < phrase.size(); ++i) {
        std::string words;
        for (TokenIndex word = phrase[i - 1].last + 1; word < start(phrase[i]); ++word) {
            words.append(words.empty() ? "" : " ").append(token(word).text);
        }
        const std::optional<CompareOperator> op = compare_operator(words);
        if (!op) unexpected(phrase);
        node->ops.push_back(*op);
        node->operands.push_back(expression(phrase[i]));
    }
    return node;
}

Expr* Converter::conditional(const Phrase& phrase) {
    auto* node = make<Conditional>(phrase);
    node->if_true = expression(phrase[0], Precedence::logical_or);
    node->condition = expression(phrase[1], Precedence::logical_or);
    node->if_false = expression(phrase[2]);
    return node;
}

/// tree-sitter saw `lambda name: value`.
Expr* Converter::walrus(const Phrase& phrase) {
    auto* node = make<Walrus>(phrase);
    node->target = name(phrase[0][0]);
    node->value = expression(phrase[1]);
    return node;
}

Expr* Converter::yield(const Phrase& phrase) {
    if (phrase.size() > 0 && token(phrase.first + 1).is("from")) {
        auto* node = make<YieldFrom>(phrase);
        node->value = expression(phrase[0]);
        return node;
    }
    auto* node = make<Yield>(phrase);
    if (phrase.size() > 0) node->value = expression(phrase[0], Precedence::tuple);
    return node;
}

}  // namespace dy2cpp::syntax
