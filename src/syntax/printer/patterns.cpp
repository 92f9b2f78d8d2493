// Prints the patterns of `case` clauses.
#include "syntax/dispatch.hpp"
#include "syntax/printer/expressions.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

bool uses_as(const Pattern& pattern) {
    const auto* capture = as<CapturePattern>(&pattern);
    return capture != nullptr && capture->pattern != nullptr;
}

}  // namespace

void ExpressionPrinter::pattern(const Pattern& node) {
    dispatch(node, [this](const auto& concrete) { print(concrete); });
}

void ExpressionPrinter::subpattern(const Pattern& node, bool needs_parentheses) {
    if (needs_parentheses) out_ += '(';
    pattern(node);
    if (needs_parentheses) out_ += ')';
}

void ExpressionPrinter::capture(const Name* name) {
    if (name != nullptr) return print(*name);
    out_ += '_';
}

void ExpressionPrinter::print(const ValuePattern& node) { expression(*node.value); }

void ExpressionPrinter::print(const CapturePattern& node) {
    if (node.pattern != nullptr) {
        subpattern(*node.pattern, uses_as(*node.pattern));
        out_ += " as ";
    }
    capture(node.name);
}

void ExpressionPrinter::print(const StarPattern& node) {
    out_ += '*';
    capture(node.name);
}

void ExpressionPrinter::print(const SequencePattern& node) {
    out_ += '[';
    join(node.items, [this](const Pattern* item) { pattern(*item); });
    out_ += ']';
}

void ExpressionPrinter::print(const MappingPattern& node) {
    out_ += '{';
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
        optional(i > 0 ? ", " : "", node.keys[i]);
        out_ += ": ";
        pattern(*node.values[i]);
    }
    optional(node.keys.empty() ? "**" : ", **", node.rest);
    out_ += '}';
}

void ExpressionPrinter::print(const ClassPattern& node) {
    expression(*node.type);
    out_ += '(';
    join(node.positional, [this](const Pattern* item) { pattern(*item); });
    for (std::size_t i = 0; i < node.keyword_names.size(); ++i) {
        if (i > 0 || !node.positional.empty()) out_ += ", ";
        out_ += node.keyword_names[i] + '=';
        pattern(*node.keyword_patterns[i]);
    }
    out_ += ')';
}

void ExpressionPrinter::print(const OrPattern& node) {
    const auto alternative = [this](const Pattern* item) {
        subpattern(*item, uses_as(*item) || item->kind == Kind::OrPattern);
    };
    join(node.alternatives, alternative, " | ");
}

}  // namespace dy2cpp::syntax
