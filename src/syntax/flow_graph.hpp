// The control flow of one body, reduced to where variables are read and changed. It may have edges that no run
// takes, but lacks none.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

struct FlowGraph {
    using Point = std::uint32_t;
    using Points = std::vector<Point>;

    struct Vertex {
        Points predecessors;
        /// The variable that is sure to lose its old value here, if any.
        const ast::Symbol* overwritten = nullptr;
    };

    /// For each point, whether one of `goals` can be reached from it without overwriting `preserved`.
    std::vector<bool> reaching(Points goals, const ast::Symbol* preserved) const;

    std::vector<Vertex> vertices;
    std::unordered_map<const ast::Symbol*, Points> reads;
    std::unordered_map<const ast::Symbol*, Points> changes;
    std::unordered_map<const ast::Stmt*, Point> after;
    std::unordered_map<const ast::Stmt*, Point> heads;
    /// For each closure at any depth: where the body creates it, or creates the outermost scope around it.
    std::unordered_map<const ast::Node*, Point> closures;
};

FlowGraph build_flow_graph(const ast::Block& body);
FlowGraph build_flow_graph(const ast::Expr& lambda_body);

}  // namespace dy2cpp::syntax
