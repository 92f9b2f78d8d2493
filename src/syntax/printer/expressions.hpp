// Expressions, patterns and the lists that statements share with them, as Python text.
#pragma once

#include <string>

#include "syntax/ast.hpp"
#include "syntax/operators.hpp"
#include "syntax/printer/generated_names.hpp"

namespace dy2cpp::syntax {

class ExpressionPrinter {
public:
    /// Without `spellings` the text is for a message, and helpers may appear in it.
    ExpressionPrinter(std::string& out, const Spellings* spellings, char preferred_quote = '"')
        : out_(out), spellings_(spellings), preferred_quote_(preferred_quote) {}

    /// In parentheses if it binds more loosely than `place` allows.
    void expression(const ast::Expr& node, Precedence place = Precedence::lambda);
    /// `prefix` and the expression, or nothing if there is none.
    void optional(std::string_view prefix, const ast::Expr* node, Precedence place = Precedence::lambda);
    void expressions(const std::vector<ast::Expr*>& nodes);
    void arguments(const std::vector<ast::Expr*>& positional, const std::vector<ast::Keyword>& keywords);
    void parameters(const std::vector<ast::Parameter>& list);
    void pattern(const ast::Pattern& node);

    /// Calls `print_item` on each item, with `separator` between them.
    template <class Items, class Function>
    void join(const Items& items, Function print_item, std::string_view separator = ", ") {
        bool is_first = true;
        for (const auto& item : items) {
            if (!is_first) out_ += separator;
            is_first = false;
            print_item(item);
        }
    }

private:
    void print(const ast::Constant& node);
    void print(const ast::Name& node);
    void print(const ast::Attribute& node);
    void print(const ast::Subscript& node);
    void print(const ast::Slice& node);
    void print(const ast::Starred& node);
    void print(const ast::Tuple& node);
    void print(const ast::List& node);
    void print(const ast::Set& node);
    void print(const ast::Dict& node);
    void print(const ast::Unary& node);
    void print(const ast::Binary& node);
    void print(const ast::Boolean& node);
    void print(const ast::Compare& node);
    void print(const ast::Conditional& node);
    void print(const ast::Call& node);
    void print(const ast::Lambda& node);
    void print(const ast::Walrus& node);
    void print(const ast::Comprehension& node);
    void print(const ast::FormattedString& node);
    void print(const ast::FormattedValue& node);
    void print(const ast::Yield& node);
    void print(const ast::YieldFrom& node);
    void print(const ast::Await& node);
    void print(const ast::Helper& node);

    void print(const ast::ValuePattern& node);
    void print(const ast::CapturePattern& node);
    void print(const ast::StarPattern& node);
    void print(const ast::SequencePattern& node);
    void print(const ast::MappingPattern& node);
    void print(const ast::ClassPattern& node);
    void print(const ast::OrPattern& node);

    void subpattern(const ast::Pattern& node, bool needs_parentheses);
    void capture(const ast::Name* name);
    void formatted_parts(const std::vector<const ast::Expr*>& parts);

    std::string& out_;
    const Spellings* spellings_;
    char preferred_quote_;
};

}  // namespace dy2cpp::syntax
