// Converts functions, lambdas, classes and type aliases, and checks the order of their parameters.
#include "syntax/parser/converter.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;
using Passing = Parameter::Passing;

void check_order(const std::vector<Parameter>& earlier, const Parameter& added) {
    if (added.default_value != nullptr && (added.passing == Passing::star || added.passing == Passing::double_star)) {
        fail(added.default_value->range, "a starred parameter cannot have a default");
    }
    if (added.passing == Passing::normal && added.default_value == nullptr && !earlier.empty() &&
        earlier.back().default_value != nullptr) {
        fail(added.name->range, "a parameter without a default cannot follow one with a default");
    }
}

}  // namespace

Stmt* Converter::decorated(const Phrase& phrase) {
    std::vector<Expr*> decorators;
    for (const Phrase& decorator : Phrases(phrase.children).first(phrase.size() - 1)) {
        decorators.push_back(named_expression(decorator[0]));
    }
    const auto attach = [&](auto* node) -> Stmt* {
        node->decorators = std::move(decorators);
        return node;
    };
    const Phrase& definition = phrase.children.back();
    return definition.rule == Rule::function ? attach(function(definition)) : attach(class_definition(definition));
}

FunctionDef* Converter::function(const Phrase& phrase) {
    auto* node = make<FunctionDef>(phrase);
    node->is_async = token(phrase.first).is("async");
    node->name = name(phrase[0]);
    for (const Phrase& part : Phrases(phrase.children).subspan(1)) {
        switch (part.rule) {
            case Rule::type_parameters: node->type_parameters = type_parameters(part); break;
            case Rule::parameters: node->parameters = parameters(part); break;
            case Rule::block: node->body = block(part); break;
            default: node->returns = expression(part);
        }
    }
    return node;
}

ClassDef* Converter::class_definition(const Phrase& phrase) {
    auto* node = make<ClassDef>(phrase);
    node->name = name(phrase[0]);
    for (const Phrase& part : phrase.children) {
        if (part.rule == Rule::type_parameters) node->type_parameters = type_parameters(part);
        if (part.rule == Rule::arguments) arguments(part, node->bases, node->keywords);
    }
    node->body = block(phrase.children.back());
    return node;
}

Stmt* Converter::type_alias(const Phrase& phrase) {
    auto* node = make<TypeAlias>(phrase);
    const bool is_generic = phrase[0].rule == Rule::generic;
    node->name = name(is_generic ? phrase[0][0] : phrase[0]);
    if (is_generic) node->type_parameters = type_parameters(phrase[0][1]);
    node->value = expression(phrase[1]);
    return node;
}

Expr* Converter::lambda(const Phrase& phrase) {
    auto* node = make<Lambda>(phrase);
    if (phrase.size() > 1) node->parameters = parameters(phrase[0]);
    for (const Parameter& each : node->parameters) {
        if (each.annotation != nullptr) fail(each.annotation->range, "a lambda's parameters cannot be annotated");
    }
    node->body = expression(phrase.children.back());
    return node;
}

std::vector<Parameter> Converter::parameters(const Phrase& list) {
    std::vector<Parameter> result;
    bool has_star = false;
    const Phrase* bare_star = nullptr;  // until a keyword-only parameter follows it
    for (const Phrase& child : list.children) {
        if (!result.empty() && result.back().passing == Passing::double_star) {
            fail(range(child), "nothing can follow the '**' parameter");
        }
        if (token(child.first).is("/")) {
            if (result.empty() || has_star || result.front().passing == Passing::positional_only) {
                fail(range(child), "'/' must come once, after a parameter and before any '*'");
            }
            for (Parameter& earlier : result) earlier.passing = Passing::positional_only;
            continue;
        }
        const bool is_star = child.rule == Rule::separator || is_unclaimed(child.first - 1, "*");
        if (is_star && has_star) fail(range(child), "a parameter list can have only one '*'");
        has_star |= is_star;
        if (child.rule == Rule::separator) {
            bare_star = &child;
            continue;
        }
        const Parameter added = parameter(child, has_star ? Passing::keyword_only : Passing::normal);
        check_order(result, added);
        if (added.passing == Passing::keyword_only) bare_star = nullptr;
        result.push_back(added);
    }
    if (bare_star != nullptr) fail(range(*bare_star), "a named parameter must follow a bare '*'");
    return result;
}

Parameter Converter::parameter(const Phrase& phrase, Passing unstarred) {
    const Phrase& head = phrase.rule == Rule::parameter ? phrase[0] : phrase;
    if (head.rule == Rule::parentheses) {
        fail(range(head), "a tuple as a parameter is Python 2 syntax", "take one parameter and unpack it in the body");
    }
    Parameter result;
    if (head.rule == Rule::double_star) {
        result = {Passing::double_star, name(head[0])};
    } else {
        result = {claim_star(head) ? Passing::star : unstarred, name(head)};
    }
    for (std::size_t i = 1; phrase.rule == Rule::parameter && i < phrase.size(); ++i) {
        if (after(phrase[i - 1]).is("=")) {
            result.default_value = expression(phrase[i]);
        } else {
            result.annotation = result.passing == Passing::star ? item(phrase[i], bare_items) : expression(phrase[i]);
        }
    }
    return result;
}

std::vector<TypeParameter> Converter::type_parameters(const Phrase& list) {
    std::vector<TypeParameter> result;
    for (const Phrase& child : list.children) {
        if (child.rule == Rule::double_star) {
            result.push_back({2, name(child[0])});
        } else if (child.rule == Rule::bounded) {
            result.push_back({0, name(child[0]), expression(child[1])});
        } else {
            result.push_back({claim_star(child) ? 1 : 0, name(child)});
        }
    }
    return result;
}

}  // namespace dy2cpp::syntax
