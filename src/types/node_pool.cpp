#include "types/node_pool.hpp"

#include <memory>

namespace dy2cpp::types {
namespace {

template <class Node>
Node& take(std::vector<Node*>& spare, std::deque<Node>& storage) {
    if (spare.empty()) return storage.emplace_back();
    Node* node = spare.back();
    spare.pop_back();
    std::destroy_at(node);
    return *std::construct_at(node);
}

}  // namespace

ir::Expr& NodePool::make_expression() { return take(spare_expressions_, storage_.expressions); }

ir::Stmt& NodePool::make_statement() {
    ++statements_made_;
    return take(spare_statements_, storage_.statements);
}

void NodePool::discard(ir::Expr* expression) {
    if (expression == nullptr) return;
    for (ir::Expr* operand : expression->operands) discard(operand);
    discard(expression->body);
    spare_expressions_.push_back(expression);
}

void NodePool::discard(ir::Stmt* statement) {
    discard(statement->orelse);
    discard(statement->body);
    discard(statement->target);
    discard(statement->value);
    spare_statements_.push_back(statement);
}

/// From the end, so that nodes are used again in the order in which they lie in memory.
void NodePool::discard(ir::Block& block, std::size_t kept) {
    for (; block.size() > kept; block.pop_back()) discard(block.back());
}

}  // namespace dy2cpp::types
