// Converts `match` statements and their patterns.
#include "syntax/parser/converter.hpp"

namespace dy2cpp::syntax {

using namespace ast;

Stmt* Converter::match_statement(const Phrase& phrase) {
    auto* node = make<Match>(phrase);
    const Phrases subjects = Phrases(phrase.children).first(phrase.size() - 1);
    node->subject = has_commas(subjects) ? bare_tuple(subjects, display_items) : named_expression(subjects.front());
    for (const Phrase& clause : phrase.children.back().children) node->cases.push_back(case_clause(clause));
    return node;
}

Match::Case Converter::case_clause(const Phrase& clause) {
    const Phrase& before_body = clause[clause.size() - 2];
    const bool has_guard = before_body.rule == Rule::if_clause;
    const Phrases items = Phrases(clause.children).first(clause.size() - (has_guard ? 2 : 1));
    return {
        has_commas(items) ? sequence_pattern(file_.range(clause.first + 1, items.back().last), items)
                          : pattern(items[0]),
        has_guard ? named_expression(before_body[0]) : nullptr,
        block(clause.children.back()),
    };
}

Pattern* Converter::pattern(const Phrase& phrase) {
    switch (phrase.rule) {
        case Rule::as_pattern: return as_pattern(phrase, phrase[0]);
        case Rule::mapping_pattern: return mapping_pattern(phrase);
        case Rule::class_pattern: return class_pattern(phrase);
        case Rule::list: return sequence_pattern(range(phrase), phrase.children);
        case Rule::parentheses:
            return has_commas(phrase.children) ? sequence_pattern(range(phrase), phrase.children) : pattern(phrase[0]);
        case Rule::or_pattern: {
            auto* node = make<OrPattern>(phrase);
            add_alternatives(*node, phrase);
            return node;
        }
        default: break;
    }
    if (phrase.rule == Rule::dotted_name && phrase.size() == 1) {
        auto* node = make<CapturePattern>(phrase);
        node->name = capture(phrase[0]);
        return node;
    }
    if (phrase.rule == Rule::dotted_name) reject_wildcard(phrase[0]);
    auto* node = make<ValuePattern>(phrase);
    node->value = pattern_value(phrase);
    return node;
}

Pattern* Converter::as_pattern(const Phrase& phrase, const Phrase& inner) {
    if (inner.rule == Rule::as_pattern) fail(range(inner), "this pattern needs parentheses here");
    auto* node = make<CapturePattern>(phrase);
    node->pattern = pattern(inner);
    reject_wildcard(phrase[1]);
    node->name = name(phrase[1]);
    return node;
}

void Converter::add_alternatives(OrPattern& node, const Phrase& phrase) {
    if (phrase.rule != Rule::or_pattern) return node.alternatives.push_back(pattern(phrase));
    for (const Phrase& child : phrase.children) add_alternatives(node, child);
}

Pattern* Converter::sequence_pattern(SourceRange whole, Phrases items) {
    auto* node = module_.make<SequencePattern>(whole);
    bool has_star = false;
    for (const Phrase& child : items) {
        if (child.rule != Rule::dotted_name || child.size() != 1 || !claim_star(child)) {
            node->items.push_back(pattern(child));
            continue;
        }
        auto* star = module_.make<StarPattern>(file_.range(child.first - 1, child.last));
        if (has_star) fail(star->range, "only one name in a sequence pattern can be starred");
        has_star = true;
        star->name = capture(child[0]);
        node->items.push_back(star);
    }
    return node;
}

Pattern* Converter::mapping_pattern(const Phrase& phrase) {
    auto* node = make<MappingPattern>(phrase);
    for (std::size_t i = 0; i < phrase.size(); ++i) {
        const Phrase& key = phrase[i];
        if (node->rest != nullptr) fail(range(key), "nothing can follow '**' in a mapping pattern");
        if (key.rule == Rule::double_star && !after(key).is(":")) {
            reject_wildcard(key[0]);
            node->rest = name(key[0]);
            continue;
        }
        if (key.rule == Rule::dotted_name && key.size() == 1) {
            fail(range(key), "a key in a mapping pattern must be a literal or a dotted name");
        }
        node->keys.push_back(pattern_value(key));
        node->values.push_back(pattern(phrase[++i]));
    }
    return node;
}

Pattern* Converter::class_pattern(const Phrase& phrase) {
    auto* node = make<ClassPattern>(phrase);
    reject_wildcard(phrase[0][0]);
    node->type = pattern_value(phrase[0]);
    for (const Phrase& argument : Phrases(phrase.children).subspan(1)) {
        // The grammar reads `x=1 as y` as `(x=1) as y`.
        const Phrase& head = argument.rule == Rule::as_pattern ? argument[0] : argument;
        if (head.rule == Rule::keyword_pattern) {
            node->keyword_names.push_back(identifier(head[0]));
            node->keyword_patterns.push_back(&head == &argument ? pattern(head[1]) : as_pattern(argument, head[1]));
        } else if (node->keyword_names.empty()) {
            node->positional.push_back(pattern(argument));
        } else {
            fail(range(argument), "a positional pattern cannot follow a keyword pattern");
        }
    }
    return node;
}

Expr* Converter::pattern_value(const Phrase& phrase) {
    if (phrase.rule == Rule::leaf) return pattern_literal(phrase);
    if (phrase.rule == Rule::complex_pattern) {
        const auto is_imaginary = [&](const Phrase& part) {
            const Token& number = token(part.first);
            if (number.kind != Token::Kind::number) fail(number.range, "expected a number");
            return number.text.ends_with('j') || number.text.ends_with('J');
        };
        if (is_imaginary(phrase[0]) || !is_imaginary(phrase[1])) {
            fail(range(phrase), "a sum in a pattern must be a complex number, as in 1 + 2j");
        }
        auto* sum = make<Binary>(phrase);
        sum->op = after(phrase[0]).is("+") ? BinaryOperator::add : BinaryOperator::subtract;
        sum->left = pattern_literal(phrase[0]);
        sum->right = leaf(phrase[1]);
        return sum;
    }
    if (phrase.rule != Rule::dotted_name) fail(range(phrase), "this is not a valid pattern here");
    Expr* value = name(phrase[0]);
    for (const Phrase& part : Phrases(phrase.children).subspan(1)) {
        auto* attribute = module_.make<Attribute>(file_.range(phrase.first, part.last));
        attribute->object = value;
        attribute->name = identifier(part);
        value = attribute;
    }
    return value;
}

/// The grammar leaves the minus sign of a number outside its node.
Expr* Converter::pattern_literal(const Phrase& phrase) {
    Expr* value = leaf(phrase);
    if (value->kind != Kind::Constant) fail(value->range, "an f-string cannot be a pattern");
    if (!token(phrase.first - 1).is("-")) return value;
    if (token(phrase.first).kind != Token::Kind::number) fail(value->range, "expected a number");
    auto* negated = module_.make<Unary>(file_.range(phrase.first - 1, phrase.last));
    negated->op = UnaryOperator::minus;
    negated->operand = value;
    return negated;
}

/// Null for the wildcard.
Name* Converter::capture(const Phrase& phrase) { return token(phrase.first).text == "_" ? nullptr : name(phrase); }

void Converter::reject_wildcard(const Phrase& phrase) const {
    if (token(phrase.first).text == "_") fail(range(phrase), "the wildcard '_' cannot be used here");
}

}  // namespace dy2cpp::syntax
