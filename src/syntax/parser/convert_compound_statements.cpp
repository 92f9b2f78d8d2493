// Converts blocks and the statements that direct control through them.
#include <algorithm>

#include "syntax/parser/converter.hpp"

namespace dy2cpp::syntax {

using namespace ast;

Block Converter::block(const Phrase& phrase) {
    Block statements;
    for (const Phrase& child : phrase.children) statements.push_back(statement(child));
    return statements;
}

Stmt* Converter::statement(const Phrase& phrase) {
    switch (phrase.rule) {
        case Rule::expression_statement: return expression_statement(phrase);
        case Rule::keyword_statement: return keyword_statement(phrase);
        case Rule::import: return import(phrase);
        case Rule::import_from: return import_from(phrase);
        case Rule::type_alias: return type_alias(phrase);
        case Rule::if_statement: return if_statement(phrase);
        case Rule::while_statement: return while_statement(phrase);
        case Rule::for_statement: return for_statement(phrase);
        case Rule::try_statement: return try_statement(phrase);
        case Rule::with_statement: return with_statement(phrase);
        case Rule::match_statement: return match_statement(phrase);
        case Rule::decorated: return decorated(phrase);
        case Rule::function: return function(phrase);
        case Rule::class_definition: return class_definition(phrase);
        default: unexpected(phrase);
    }
}

Stmt* Converter::if_statement(const Phrase& phrase) {
    const auto branch = [&](const Phrase& clause) {
        auto* node = module_.make<If>(file_.range(clause.first, phrase.last));
        node->condition = named_expression(clause[0]);
        node->body = block(clause[1]);
        return node;
    };
    If* first = branch(phrase);
    If* last = first;
    for (const Phrase& clause : Phrases(phrase.children).subspan(2)) {
        if (token(clause.first).is("else")) {
            last->orelse = block(clause[0]);
        } else {
            last = as<If>(last->orelse.emplace_back(branch(clause)));
        }
    }
    return first;
}

Stmt* Converter::while_statement(const Phrase& phrase) {
    auto* node = make<While>(phrase);
    node->condition = named_expression(phrase[0]);
    node->body = block(phrase[1]);
    if (phrase.size() > 2) node->orelse = block(phrase[2][0]);
    return node;
}

Stmt* Converter::for_statement(const Phrase& phrase) {
    auto* node = make<For>(phrase);
    node->is_async = token(phrase.first).is("async");
    node->target = target(phrase[0]);
    node->iterable = expression(phrase[1], Precedence::tuple);
    node->body = block(phrase[2]);
    if (phrase.size() > 3) node->orelse = block(phrase[3][0]);
    return node;
}

Stmt* Converter::try_statement(const Phrase& phrase) {
    auto* node = make<Try>(phrase);
    node->body = block(phrase[0]);
    for (const Phrase& clause : Phrases(phrase.children).subspan(1)) {
        const Token& keyword = token(clause.first);
        if (keyword.is("except")) {
            add_handler(*node, clause);
        } else {
            (keyword.is("else") ? node->orelse : node->finally) = block(clause[0]);
        }
    }
    return node;
}

void Converter::add_handler(Try& node, const Phrase& clause) {
    Try::Handler handler;
    handler.range = range(clause);
    const bool is_star = claim(clause.first + 1, "*");
    if (!node.handlers.empty()) {
        if (node.handlers.back().type == nullptr) fail(node.handlers.back().range, "a bare 'except' must come last");
        if (is_star != node.is_star) fail(handler.range, "one 'try' cannot have both 'except' and 'except*'");
    }
    node.is_star = is_star;
    if (clause.size() > 1) handler.type = expression(clause[0]);
    if (clause.size() > 2) {
        if (!claim(clause[0].last + 1, "as")) {
            fail(after(clause[0]).range, "'except Type, name' is Python 2 syntax",
                 "write 'except Type as name', or put several types in parentheses");
        }
        handler.name = name(clause[1]);
    }
    handler.body = block(clause.children.back());
    node.handlers.push_back(std::move(handler));
}

Stmt* Converter::with_statement(const Phrase& phrase) {
    auto* node = make<With>(phrase);
    node->is_async = token(phrase.first).is("async");
    node->items = with_items(phrase[0]);
    node->body = block(phrase[1]);
    return node;
}

/// tree-sitter saw `a as b, c` as `a, b, c`, and may have taken parentheses around all the items for a tuple.
std::vector<With::Item> Converter::with_items(const Phrase& clause) {
    if (token(clause.last).is(",")) fail(token(clause.last).range, "expected another item after this comma");
    const bool is_one_tuple = clause[0].rule == Rule::parentheses && clause[0].size() > 0 &&
                              start(clause[0]) == clause.first && clause[0].last == clause.last;
    const Phrases parts = is_one_tuple ? clause[0].children : clause.children;

    // Parentheses that hold something which cannot be an item are an ordinary expression.
    const bool is_expression =
        clause.first < parts.front().first && std::any_of(parts.begin(), parts.end(), [&](const Phrase& part) {
            return level(part) < Precedence::lambda || is_unclaimed(start(part) - 1, "*");
        });
    if (is_expression)
        return {{parentheses({Rule::parentheses, clause.first, clause.last, {parts.begin(), parts.end()}})}};

    std::vector<With::Item> items;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        items.push_back({expression(parts[i])});
        if (i + 1 < parts.size() && claim(parts[i].last + 1, "as")) items.back().target = target(parts[++i]);
    }
    return items;
}

}  // namespace dy2cpp::syntax
