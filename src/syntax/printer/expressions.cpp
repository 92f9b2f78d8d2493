#include "syntax/printer/expressions.hpp"

#include <stdexcept>

#include "syntax/dispatch.hpp"
#include "syntax/print.hpp"
#include "syntax/printer/literal_text.hpp"

namespace dy2cpp::syntax {

using namespace ast;

std::string print_python(const Expr& expression) {
    std::string text;
    ExpressionPrinter(text, nullptr).expression(expression);
    return text;
}

void ExpressionPrinter::expression(const Expr& node, Precedence place) {
    const bool needs_parentheses = precedence(node) < place;
    if (needs_parentheses) out_ += '(';
    dispatch(node, [this](const auto& concrete) { print(concrete); });
    if (needs_parentheses) out_ += ')';
}

void ExpressionPrinter::optional(std::string_view prefix, const Expr* node, Precedence place) {
    if (node == nullptr) return;
    out_ += prefix;
    expression(*node, place);
}

void ExpressionPrinter::expressions(const std::vector<Expr*>& nodes) {
    join(nodes, [this](const Expr* node) { expression(*node); });
}

void ExpressionPrinter::arguments(const std::vector<Expr*>& positional, const std::vector<Keyword>& keywords) {
    out_ += '(';
    expressions(positional);
    if (!positional.empty() && !keywords.empty()) out_ += ", ";
    join(keywords,
         [this](const Keyword& keyword) { optional(keyword.name.empty() ? "**" : keyword.name + "=", keyword.value); });
    out_ += ')';
}

void ExpressionPrinter::parameters(const std::vector<Parameter>& list) {
    using Passing = Parameter::Passing;
    Passing previous = Passing::normal;
    join(list, [&](const Parameter& parameter) {
        if (previous == Passing::positional_only && parameter.passing != previous) out_ += "/, ";
        if (parameter.passing == Passing::keyword_only && previous < Passing::star) out_ += "*, ";
        if (parameter.passing == Passing::star) out_ += "*";
        if (parameter.passing == Passing::double_star) out_ += "**";
        print(*parameter.name);
        optional(": ", parameter.annotation);
        optional(parameter.annotation != nullptr ? " = " : "=", parameter.default_value);
        previous = parameter.passing;
    });
    if (previous == Passing::positional_only) out_ += ", /";
}

void ExpressionPrinter::print(const Constant& node) { out_ += literal_text(node, preferred_quote_); }

void ExpressionPrinter::print(const Name& node) {
    if (node.symbol == nullptr || !node.symbol->is_generated) {
        out_ += node.id;
    } else {
        out_ += spellings_ != nullptr ? spellings_->at(node.symbol) : node.symbol->name;
    }
}

void ExpressionPrinter::print(const Attribute& node) {
    const auto* constant = as<Constant>(node.object);
    // `1.real` would start a float.
    if (constant != nullptr && constant->type >= Constant::Type::integer && constant->type < Constant::Type::real) {
        optional("(", constant);
        out_ += ')';
    } else {
        expression(*node.object, Precedence::atom);
    }
    out_ += '.' + node.name;
}

void ExpressionPrinter::print(const Subscript& node) {
    expression(*node.object, Precedence::atom);
    optional("[", node.index, Precedence::tuple);
    out_ += ']';
}

void ExpressionPrinter::print(const Slice& node) {
    optional("", node.start);
    out_ += ':';
    optional("", node.stop);
    optional(":", node.step);
}

void ExpressionPrinter::print(const Starred& node) { optional("*", node.value, Precedence::bit_or); }

void ExpressionPrinter::print(const Tuple& node) {
    if (node.items.empty()) out_ += "()";
    expressions(node.items);
    if (node.items.size() == 1) out_ += ',';
}

void ExpressionPrinter::print(const List& node) {
    out_ += '[';
    expressions(node.items);
    out_ += ']';
}

void ExpressionPrinter::print(const Set& node) {
    out_ += node.items.empty() ? "{*()" : "{";
    expressions(node.items);
    out_ += '}';
}

void ExpressionPrinter::print(const Dict& node) {
    out_ += '{';
    join(node.entries, [this](const Dict::Entry& entry) {
        if (entry.key == nullptr) return optional("**", entry.value, Precedence::bit_or);
        expression(*entry.key);
        optional(": ", entry.value);
    });
    out_ += '}';
}

void ExpressionPrinter::print(const Unary& node) {
    out_ += spelling(node.op);
    optional(node.op == UnaryOperator::logical_not ? " " : "", node.operand, precedence(node));
}

void ExpressionPrinter::print(const Binary& node) {
    const Precedence level = precedence(node.op);
    const bool is_power = node.op == BinaryOperator::power;
    expression(*node.left, is_power ? tighter(level) : level);
    out_.append(" ").append(spelling(node.op));
    optional(" ", node.right, is_power ? Precedence::sign : tighter(level));
}

void ExpressionPrinter::print(const Boolean& node) {
    const Precedence place = tighter(precedence(node));
    join(
        node.operands, [&](const Expr* operand) { expression(*operand, place); }, node.is_and ? " and " : " or ");
}

void ExpressionPrinter::print(const Compare& node) {
    expression(*node.operands.front(), Precedence::bit_or);
    for (std::size_t i = 0; i < node.ops.size(); ++i) {
        out_.append(" ").append(spelling(node.ops[i]));
        optional(" ", node.operands[i + 1], Precedence::bit_or);
    }
}

void ExpressionPrinter::print(const Conditional& node) {
    expression(*node.if_true, Precedence::logical_or);
    optional(" if ", node.condition, Precedence::logical_or);
    optional(" else ", node.if_false, Precedence::conditional);
}

void ExpressionPrinter::print(const Call& node) {
    expression(*node.callee, Precedence::atom);
    const auto* only = node.arguments.size() == 1 ? as<Comprehension>(node.arguments.front()) : nullptr;
    if (only != nullptr && only->result == Comprehension::Result::generator && node.keywords.empty()) {
        print(*only);
    } else {
        arguments(node.arguments, node.keywords);
    }
}

void ExpressionPrinter::print(const Lambda& node) {
    out_ += node.parameters.empty() ? "lambda" : "lambda ";
    parameters(node.parameters);
    optional(": ", node.body);
}

void ExpressionPrinter::print(const Walrus& node) {
    print(*node.target);
    optional(" := ", node.value);
}

void ExpressionPrinter::print(const Comprehension& node) {
    using Result = Comprehension::Result;
    const std::string_view brackets = node.result == Result::list        ? "[]"
                                      : node.result == Result::generator ? "()"
                                                                         : "{}";
    out_ += brackets.front();
    if (node.loop != nullptr) {
        if (spellings_ != nullptr) throw std::logic_error("a lowered comprehension reached the Python printer");
        out_ += "...";
    } else {
        optional("", node.key);
        optional(node.key != nullptr ? ": " : "", node.value);
        for (const Comprehension::Clause& clause : node.clauses) {
            optional(clause.is_async ? " async for " : " for ", clause.target, Precedence::tuple);
            optional(" in ", clause.iterable, Precedence::logical_or);
            for (const Expr* condition : clause.conditions) optional(" if ", condition, Precedence::logical_or);
        }
    }
    out_ += brackets.back();
}

void ExpressionPrinter::print(const Yield& node) {
    out_ += "yield";
    optional(" ", node.value);
}

void ExpressionPrinter::print(const YieldFrom& node) { optional("yield from ", node.value); }

void ExpressionPrinter::print(const Await& node) { optional("await ", node.value, Precedence::atom); }

void ExpressionPrinter::print(const Helper& node) {
    if (spellings_ != nullptr) throw std::logic_error("the helper " + node.name + " reached the Python printer");
    out_ += node.name;
}

}  // namespace dy2cpp::syntax
