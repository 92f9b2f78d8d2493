// Generic traversal, so that a pass names only the nodes it cares about.
#pragma once

#include <functional>

#include "syntax/ast.hpp"

namespace dy2cpp::ast {

/// Receives references to a node's direct, non-null children in evaluation order, and may replace them.
/// A child that must be a Name or a FormattedString may be changed in place, but not replaced.
struct ChildVisitor {
    std::function<void(Expr*&)> expression;
    std::function<void(Block&)> block;
    std::function<void(Pattern*&)> pattern;
};

/// Empty callbacks are skipped. A lowered comprehension's loop is passed as a block of one statement.
void visit_children(Node& node, const ChildVisitor& visitor);

/// A visitor that hands every child to `visit`, the statements of a block one by one.
ChildVisitor for_each_node(const std::function<void(Node&)>& visit);

/// Calls `visit` on `node` and then, if it returns true, on everything below it.
void walk(const Node& node, const std::function<bool(const Node&)>& visit);

}  // namespace dy2cpp::ast
