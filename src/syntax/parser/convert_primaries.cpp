// Converts atoms and what can follow them: literals, displays, comprehensions, attributes, subscripts and calls.
#include <array>
#include <unordered_set>

#include "syntax/parser/converter.hpp"
#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {

using namespace ast;

Expr* Converter::primary(const Phrase& phrase) {
    switch (phrase.rule) {
        case Rule::leaf: return leaf(phrase);
        case Rule::parentheses: return parentheses(phrase);
        case Rule::list: return collection<List>(range(phrase), phrase.children, display_items);
        case Rule::set:
            if (token(phrase.first).kind == Token::Kind::fstring_start) return formatted_string(phrase);
            return collection<Set>(range(phrase), phrase.children, display_items);
        case Rule::dictionary: return dictionary(phrase);
        case Rule::comprehension: return comprehension(phrase);
        case Rule::subscript: return subscript(phrase);
        case Rule::call: return call(phrase);
        case Rule::attribute: {
            auto* node = make<Attribute>(phrase);
            node->object = primary(phrase[0]);
            node->name = identifier(phrase[1]);
            return node;
        }
        default: unexpected(phrase);
    }
}

Expr* Converter::leaf(const Phrase& phrase) {
    const Token& word = token(phrase.first);
    if (word.kind == Token::Kind::name || (word.kind == Token::Kind::keyword && !word.is_constant_keyword())) {
        return name(phrase);
    }
    if (word.literal != nullptr && word.literal->is_formatted) return formatted_string(phrase);
    auto* node = make<Constant>(phrase);
    if (word.literal != nullptr) {
        node->type = word.literal->is_bytes ? Constant::Type::bytes : Constant::Type::string;
        if (!word.literal->parts.empty()) node->text = word.literal->parts.front().text;
    } else if (word.kind == Token::Kind::number) {
        set_number(*node, word.text);
    } else if (word.is("...")) {
        node->type = Constant::Type::ellipsis;
    } else if (!word.is("None")) {
        node->type = Constant::Type::boolean;
        node->integer = word.is("True") ? 1 : 0;
    }
    return node;
}

/// tree-sitter saw a set of the fields' expressions, each in parentheses.
Expr* Converter::formatted_string(const Phrase& phrase) {
    Phrases fields = phrase.children;
    return formatted_parts(token(phrase.first).literal->parts, range(phrase), fields);
}

FormattedString* Converter::formatted_parts(const std::vector<StringLiteral::Part>& parts, SourceRange whole,
                                            Phrases& fields) {
    auto* node = module_.make<FormattedString>(whole);
    for (const StringLiteral::Part& part : parts) {
        if (!part.is_field) {
            auto* text = module_.make<Constant>(part.range);
            text->type = Constant::Type::string;
            text->text = part.text;
            node->parts.push_back(text);
            continue;
        }
        const Phrase& code = fields.front();
        fields = fields.subspan(1);
        if (code.rule != Rule::parentheses) fail(part.range, "a generator expression in an f-string needs parentheses");
        auto* field = module_.make<FormattedValue>(part.range);
        field->value = parentheses(code);
        field->conversion = part.conversion;
        if (part.has_spec) field->spec = formatted_parts(part.spec, part.range, fields);
        node->parts.push_back(field);
    }
    return node;
}

Expr* Converter::item(const Phrase& phrase, ItemRules rules) {
    if (!claim_star(phrase)) return rules.allows_walrus ? named_expression(phrase) : expression(phrase);
    auto* node = module_.make<Starred>(file_.range(start(phrase) - 1, phrase.last));
    node->value = expression(phrase, rules.after_star);
    return node;
}

Expr* Converter::bare_tuple(Phrases items, ItemRules rules) {
    TokenIndex first = start(items.front());
    if (is_unclaimed(first - 1, "*")) --first;
    return collection<Tuple>(file_.range(first, items.back().last), items, rules);
}

Expr* Converter::parentheses(const Phrase& phrase) {
    if (has_commas(phrase.children)) return collection<Tuple>(range(phrase), phrase.children, display_items);
    return expression(phrase[0], Precedence::walrus);
}

void Converter::reject_lone_comma(const Phrase& brackets) const {
    const Token& inside = token(brackets.first + 1);
    if (inside.is(",")) fail(inside.range, "expected an item before this comma");
}

Expr* Converter::dictionary(const Phrase& phrase) {
    reject_lone_comma(phrase);
    auto* node = make<Dict>(phrase);
    for (const Phrase& entry : phrase.children) {
        if (entry.rule == Rule::pair) {
            node->entries.push_back({expression(entry[0]), expression(entry[1])});
        } else {
            node->entries.push_back({nullptr, expression(entry[0], Precedence::bit_or)});
        }
    }
    return node;
}

Expr* Converter::comprehension(const Phrase& phrase) {
    using Result = Comprehension::Result;
    auto* node = make<Comprehension>(phrase);
    if (phrase[0].rule == Rule::pair) {
        node->result = Result::dict;
        node->key = expression(phrase[0][0]);
        node->value = expression(phrase[0][1]);
    } else {
        const Token& bracket = token(phrase.first);
        node->result = bracket.is("[") ? Result::list : bracket.is("{") ? Result::set : Result::generator;
        node->value = named_expression(phrase[0]);
    }
    for (const Phrase& clause : Phrases(phrase.children).subspan(1)) {
        if (clause.rule == Rule::if_clause) {
            node->clauses.back().conditions.push_back(expression(clause[0], Precedence::logical_or));
            continue;
        }
        if (after(clause[1]).is(",")) {
            fail(after(clause[1]).range, "a comma cannot follow the iterable of a comprehension",
                 "put the tuple, or the whole generator expression, in parentheses");
        }
        node->clauses.push_back(
            {target(clause[0]), expression(clause[1], Precedence::logical_or), {}, token(clause.first).is("async")});
    }
    return node;
}

Expr* Converter::subscript(const Phrase& phrase) {
    auto* node = make<Subscript>(phrase);
    node->object = primary(phrase[0]);
    const Phrases indices = Phrases(phrase.children).subspan(1);
    std::vector<Expr*> items;
    for (const Phrase& index : indices) {
        items.push_back(index.rule == Rule::slice ? slice(index) : item(index, argument_items));
    }
    if (has_commas(indices) || items.front()->kind == Kind::Starred) {
        auto* tuple = module_.make<Tuple>(file_.range(phrase[0].last + 2, phrase.last - 1));
        tuple->items = std::move(items);
        node->index = tuple;
    } else {
        node->index = items.front();
    }
    return node;
}

Expr* Converter::slice(const Phrase& phrase) {
    auto* node = make<Slice>(phrase);
    const std::array bounds{&node->start, &node->stop, &node->step};
    std::size_t colons = 0;
    TokenIndex next = phrase.first;
    for (const Phrase& bound : phrase.children) {
        for (; next < bound.first; ++next) colons += token(next).is(":") ? 1 : 0;
        *bounds.at(colons) = expression(bound);
        next = bound.last + 1;
    }
    return node;
}

Expr* Converter::call(const Phrase& phrase) {
    auto* node = make<Call>(phrase);
    node->callee = primary(phrase[0]);
    if (phrase[1].rule == Rule::comprehension) {
        node->arguments.push_back(comprehension(phrase[1]));
    } else {
        arguments(phrase[1], node->arguments, node->keywords);
    }
    return node;
}

void Converter::arguments(const Phrase& list, std::vector<Expr*>& positional, std::vector<Keyword>& keywords) {
    reject_lone_comma(list);
    std::unordered_set<std::string> names;
    bool has_double_star = false;
    for (const Phrase& argument : list.children) {
        if (argument.rule == Rule::double_star) {
            keywords.push_back({"", expression(argument[0])});
            has_double_star = true;
        } else if (argument.rule == Rule::keyword_argument) {
            keywords.push_back({identifier(argument[0]), expression(argument[1])});
            if (!names.insert(keywords.back().name).second) {
                fail(range(argument), "the keyword argument " + in_quotes(keywords.back().name) + " is given twice");
            }
        } else {
            const Expr* value = positional.emplace_back(item(argument, argument_items));
            if (has_double_star) fail(value->range, "a positional argument cannot follow '**'");
            if (!keywords.empty() && value->kind != Kind::Starred) {
                fail(value->range, "a positional argument cannot follow a keyword argument");
            }
        }
    }
}

}  // namespace dy2cpp::syntax
