// Traversal of the IR. Visitors may change the node that they are given.
#pragma once

#include "ir/ir.hpp"

namespace dy2cpp::ir {

/// `root` and its operands, parents first. Kernel bodies are blocks, and are not entered.
template <class Visit>
void for_each_node(Expr* root, Visit&& visit) {
    if (root == nullptr) return;
    visit(*root);
    for (Expr* operand : root->operands) for_each_node(operand, visit);
}

/// The nodes whose value is computed, operands first. That leaves out the place which `is_bound` asks about.
template <class Visit>
void for_each_evaluated(Expr* root, Visit&& visit) {
    if (root == nullptr) return;
    const Expr* parent = root->op == Expr::Op::is_bound ? root->operands[0] : root;
    for (Expr* operand : parent->operands) for_each_evaluated(operand, visit);
    visit(*root);
}

/// The nodes that the statement itself computes. That leaves out its target, but not the object of a target field.
template <class Visit>
void for_each_evaluated(const Stmt& statement, Visit&& visit) {
    for_each_evaluated(statement.value, visit);
    if (statement.target == nullptr) return;
    for (Expr* operand : statement.target->operands) for_each_evaluated(operand, visit);
}

template <class Visit>
void for_each_kernel(const Stmt& statement, Visit&& visit) {
    for_each_evaluated(statement, [&](Expr& node) {
        if (node.op == Expr::Op::kernel) visit(node);
    });
}

/// The blocks directly inside a statement, kernel bodies included.
template <class Visit>
void for_each_child_block(Stmt& statement, Visit&& visit) {
    for_each_kernel(statement, [&](Expr& kernel) { visit(kernel.body); });
    if (!statement.body.empty()) visit(statement.body);
    if (!statement.orelse.empty()) visit(statement.orelse);
}

/// Every statement at any depth, in the order of the text.
template <class Visit>
void for_each_statement(const Block& block, Visit&& visit) {
    for (Stmt* statement : block) {
        visit(*statement);
        for_each_child_block(*statement, [&](const Block& child) { for_each_statement(child, visit); });
    }
}

/// `block` and every block in it, outermost first.
template <class Visit>
void for_each_block(Block& block, Visit&& visit) {
    visit(block);
    for (Stmt* statement : block) {
        for_each_child_block(*statement, [&](Block& child) { for_each_block(child, visit); });
    }
}

/// Every expression at any depth, targets included.
template <class Visit>
void for_each_expression(const Block& block, Visit&& visit) {
    for_each_statement(block, [&](const Stmt& statement) {
        for_each_node(statement.target, visit);
        for_each_node(statement.value, visit);
    });
}

template <class Predicate>
bool any_node(Expr* root, const Predicate& predicate) {
    bool found = false;
    for_each_node(root, [&](Expr& node) { found = found || predicate(node); });
    return found;
}

template <class Predicate>
bool any_statement(const Block& block, const Predicate& predicate) {
    bool found = false;
    for_each_statement(block, [&](Stmt& statement) { found = found || predicate(statement); });
    return found;
}

template <class Predicate>
bool any_expression(const Block& block, const Predicate& predicate) {
    bool found = false;
    for_each_expression(block, [&](Expr& node) { found = found || predicate(node); });
    return found;
}

}  // namespace dy2cpp::ir
