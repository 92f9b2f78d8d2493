// Converts the statements that have no block, and checks the targets of assignments.
#include "syntax/parser/converter.hpp"
#include "syntax/parser/limits.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

bool is_single_target(const Expr& node) {
    return node.kind == Kind::Name || node.kind == Kind::Attribute || node.kind == Kind::Subscript;
}

const std::vector<Expr*>* unpacked_items(const Expr& node) {
    if (const auto* tuple = as<Tuple>(&node)) return &tuple->items;
    if (const auto* list = as<List>(&node)) return &list->items;
    return nullptr;
}

}  // namespace

Stmt* Converter::expression_statement(const Phrase& phrase) {
    const Phrase& first = phrase[0];
    if (first.rule == Rule::augmented_assignment) return augmented_assignment(first);
    if (first.rule == Rule::assignment)
        return after(first[0]).is(":") ? annotated_assignment(first) : assignment(first);
    auto* node = make<ExpressionStatement>(phrase);
    node->value =
        has_commas(phrase.children) ? bare_tuple(phrase.children, bare_items) : expression(first, Precedence::yield);
    return node;
}

Stmt* Converter::assignment(const Phrase& phrase) {
    auto* node = make<Assign>(phrase);
    const Phrase* rest = &phrase;
    for (; rest->rule == Rule::assignment && after((*rest)[0]).is("="); rest = &(*rest)[1]) {
        node->targets.push_back(target((*rest)[0]));
    }
    node->value = expression(*rest, Precedence::yield);
    return node;
}

Stmt* Converter::annotated_assignment(const Phrase& phrase) {
    auto* node = make<AnnotatedAssign>(phrase);
    node->target = single_target(phrase[0], "annotated");
    node->is_simple = phrase[0].rule == Rule::leaf;
    node->annotation = expression(phrase[1]);
    if (phrase.size() > 2) node->value = expression(phrase[2], Precedence::yield);
    return node;
}

Stmt* Converter::augmented_assignment(const Phrase& phrase) {
    auto* node = make<AugmentedAssign>(phrase);
    const std::string_view sign = after(phrase[0]).text;
    node->target = single_target(phrase[0], "updated with " + std::string(sign));
    const std::optional<BinaryOperator> op = binary_operator(sign.substr(0, sign.size() - 1));
    if (!op) fail(range(phrase), "invalid syntax");
    node->op = *op;
    node->value = expression(phrase[1], Precedence::yield);
    return node;
}

Expr* Converter::target(const Phrase& phrase) {
    Expr* node = expression(phrase, Precedence::tuple);
    check_target(*node, TargetUse::assign);
    return node;
}

Expr* Converter::single_target(const Phrase& phrase, std::string_view action) {
    Expr* node = expression(phrase, Precedence::tuple);
    if (!is_single_target(*node)) {
        fail(node->range, "only a single name, attribute or subscript can be " + std::string(action));
    }
    return node;
}

void Converter::check_target(const Expr& node, TargetUse use) {
    if (is_single_target(node)) return;
    const std::vector<Expr*>* items = unpacked_items(node);
    if (items == nullptr) {
        fail(node.range,
             use == TargetUse::assign ? "cannot assign to this expression" : "cannot delete this expression");
    }
    bool has_star = false;
    for (std::size_t i = 0; i < items->size(); ++i) {
        const auto* starred = use == TargetUse::assign ? as<Starred>((*items)[i]) : nullptr;
        check_target(starred != nullptr ? *starred->value : *(*items)[i], use);
        if (starred == nullptr) continue;
        if (has_star) fail(starred->range, "only one target in a list can be starred");
        if (i > limits::targets_before_star) fail(starred->range, "too many targets come before the starred one");
        has_star = true;
    }
}

template <class Declaration>
Stmt* Converter::declaration(const Phrase& phrase) {
    auto* node = make<Declaration>(phrase);
    for (const Phrase& child : phrase.children) node->names.push_back(name(child));
    return node;
}

Stmt* Converter::keyword_statement(const Phrase& phrase) {
    const Token& keyword = token(phrase.first);
    if (keyword.is("pass")) return make<Pass>(phrase);
    if (keyword.is("break")) return make<Break>(phrase);
    if (keyword.is("continue")) return make<Continue>(phrase);
    if (keyword.is("raise")) return raise_statement(phrase);
    if (keyword.is("assert")) return assert_statement(phrase);
    if (keyword.is("del")) return delete_statement(phrase);
    if (keyword.is("global")) return declaration<Global>(phrase);
    if (keyword.is("nonlocal")) return declaration<Nonlocal>(phrase);
    auto* node = make<Return>(phrase);
    if (phrase.size() > 0) node->value = expression(phrase[0], Precedence::tuple);
    return node;
}

Stmt* Converter::raise_statement(const Phrase& phrase) {
    auto* node = make<Raise>(phrase);
    if (phrase.size() == 0) return node;
    if (token(phrase.first + 1).is("from")) fail(range(phrase), "expected an exception before 'from'");
    if (phrase[0].rule == Rule::bare_tuple) {
        fail(range(phrase), "'raise Type, value' is Python 2 syntax", "write raise Type(value)");
    }
    node->exception = expression(phrase[0]);
    if (phrase.size() > 1) node->cause = expression(phrase[1]);
    return node;
}

Stmt* Converter::assert_statement(const Phrase& phrase) {
    if (phrase.size() > 2) fail(range(phrase[2]), "'assert' takes a condition and at most one message");
    auto* node = make<Assert>(phrase);
    node->condition = expression(phrase[0]);
    if (phrase.size() > 1) node->message = expression(phrase[1]);
    return node;
}

Stmt* Converter::delete_statement(const Phrase& phrase) {
    auto* node = make<Delete>(phrase);
    for (const Phrase& child : phrase[0].rule == Rule::bare_tuple ? phrase[0].children : phrase.children) {
        check_target(*node->targets.emplace_back(expression(child)), TargetUse::remove);
    }
    return node;
}

Stmt* Converter::import(const Phrase& phrase) {
    if (token(phrase.last).is(",")) fail(token(phrase.last).range, "expected a module after this comma");
    auto* node = make<Import>(phrase);
    for (const Phrase& child : phrase.children) node->aliases.push_back(alias(child));
    return node;
}

Stmt* Converter::import_from(const Phrase& phrase) {
    if (token(phrase.last).is(",")) {
        fail(token(phrase.last).range, "expected a name after this comma", "put the names in parentheses");
    }
    auto* node = make<ImportFrom>(phrase);
    const Phrase& source = phrase[0];
    if (source.rule == Rule::relative_module) {
        for (TokenIndex i = source.first; i <= source[0].last; ++i)
            node->level += static_cast<int>(token(i).text.size());
        if (source.size() > 1) node->module = dotted_name(source[1]);
    } else {
        node->module = dotted_name(source);
    }
    for (const Phrase& child : Phrases(phrase.children).subspan(1)) {
        const Alias& added = node->aliases.emplace_back(alias(child));
        if (added.name.find('.') != std::string::npos) fail(added.range, "'from' cannot import a dotted name");
    }
    return node;
}

Alias Converter::alias(const Phrase& phrase) {
    if (phrase.rule == Rule::wildcard) return {range(phrase), "*"};
    if (phrase.rule == Rule::renamed) return {range(phrase), dotted_name(phrase[0]), name(phrase[1]), true};
    return {range(phrase), dotted_name(phrase), name(phrase[0])};
}

std::string Converter::dotted_name(const Phrase& phrase) const {
    std::string text;
    for (const Phrase& part : phrase.children) text.append(text.empty() ? "" : ".").append(identifier(part));
    return text;
}

}  // namespace dy2cpp::syntax
