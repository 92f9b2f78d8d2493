// Takes None, classes, modules and plain functions out of variables: their type says which value they are. What is
// left of such a type is constants, and calls whose result is dropped, which may be `void` in C++.
//
//     t1 = print(x); return t1    ->    print(x); return None
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

bool is_action(const Expr& node) {
    return node.op == Expr::Op::call || node.op == Expr::Op::primitive || node.op == Expr::Op::yield;
}

}  // namespace

void erase_one_valued(Context& context, Function& function) {
    for_each_block(function.body, [&](Block& block) {
        Block result;
        for (Stmt* statement : block) {
            for_each_evaluated(*statement, [&](Expr& node) {
                if (node.op == Expr::Op::constant || is_action(node) || !is_one_valued(*node.type)) return;
                node = *context.make.constant(node.type);
            });
            Expr*& value = statement->value;
            if (value != nullptr && is_one_valued(*value->type)) {
                if (is_action(*value)) {
                    result.push_back(context.make.statement(Stmt::Op::evaluate, statement->range, value));
                    value = context.make.constant(value->type);
                }
                if (statement->op == Stmt::Op::evaluate || assigned_variable(*statement) != nullptr) continue;
            }
            result.push_back(statement);
        }
        block = std::move(result);
    });
}

}  // namespace dy2cpp::optimize
