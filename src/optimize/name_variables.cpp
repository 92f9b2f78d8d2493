// Names generated variables after the user's own, from what they are used for.
//
//     t1 = pick(names); order = Order(t1, roll())    ->    trader = pick(names); order = Order(trader, roll())
//     t2 = F @ P; self.P = t2 + noise()              ->    P_part = F @ P; self.P = P_part + noise()
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// The parameter that takes the elements of `u`, or of a view of it, is `u_i`.
void name_kernel_parameters(const Expr& node) {
    const std::optional<std::size_t> kernel = kernel_index(&node);
    if (!kernel) return;
    const Expr* const* input = &node.operands[*kernel];
    for (Variable* parameter : node.operands[*kernel]->parameters) {
        const Expr* source = *++input;
        while (source->op != Expr::Op::field && !source->operands.empty()) source = source->operands[0];
        const std::string& name = source->variable != nullptr ? source->variable->name
                                  : source->global != nullptr ? source->global->name
                                                              : source->name;
        if (!parameter->is_named && !name.empty()) parameter->name = name + "_i";
    }
}

/// The generated variable that a loop over `i` stops at is `i_end`.
void name_loop_bound(const Stmt& loop) {
    if (loop.counter == nullptr || loop.body.empty() || loop.body[0]->op != Stmt::Op::branch) return;
    for_each_node(loop.body[0]->value, [&](const Expr& test) {
        if (test.operands.size() != 2 || !is_local(test.operands[0], loop.counter)) return;
        Variable* bound = test.operands[1]->variable;
        if (bound != nullptr && bound->name.empty()) bound->name = loop.counter->name + "_end";
    });
}

/// The index of a loop over items called `trade` is `trade_index`.
void name_index(const Stmt& loop) {
    if (loop.counter == nullptr || loop.counter->is_named) return;
    for (const Stmt* statement : loop.body) {
        const Variable* item = assigned_variable(*statement);
        if (item == nullptr && statement->op != Stmt::Op::branch) return;
        if (item == nullptr || !item->is_named || !mentions(statement->value, loop.counter)) continue;
        loop.counter->name = item->name + "_index";
        return;
    }
}

/// Null unless the node reads a generated variable that has no name yet.
Variable* nameless(const Expr& node) {
    return node.op == Expr::Op::local && node.variable->name.empty() ? node.variable : nullptr;
}

void name_arguments(const Expr& node) {
    if (node.op != Expr::Op::call || node.function->is_library) return;
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
        const Variable& parameter = *node.function->parameters[i];
        Variable* argument = nameless(*node.operands[i]);
        if (argument != nullptr && parameter.is_named && (i > 0 || !node.function->is_method))
            argument->name = parameter.name;
    }
}

void name_parts(const Stmt& statement) {
    if (statement.op != Stmt::Op::assign) return;
    const Expr& target = *statement.target;
    if (target.op == Expr::Op::local && !target.variable->is_named) return;
    const std::string& name = target.op == Expr::Op::local ? target.variable->name : slot_of(target).name;
    // What a comprehension fills is called after the field that it is for.
    if (statement.value->op == Expr::Op::local && target.op != Expr::Op::local &&
        !statement.value->variable->is_named) {
        statement.value->variable->name = target.op == Expr::Op::field ? name : "new_" + name;
    }
    const Expr& value = *statement.value;
    if (value.op == Expr::Op::tuple_item) return;
    const bool is_fetch = value.op == Expr::Op::primitive && value.primitive->fusion == Primitive::Fusion::none &&
                          !value.operands.empty() && value.operands[0]->type != value.type &&
                          !value.operands[0]->type->arguments.empty();
    if (Variable* source = is_fetch ? nameless(*value.operands[0]) : nullptr) source->name = name + "_source";
    for_each_node(statement.value, [&](const Expr& node) {
        if (Variable* part = nameless(node)) part->name = name + "_part";
    });
}

}  // namespace

void name_variables(Function& function) {
    for_each_statement(function.body, [](const Stmt& statement) {
        Variable* copy = assigned_variable(statement);
        if (copy != nullptr && copy->name.empty() && statement.value->op == Expr::Op::field)
            copy->name = statement.value->name;
    });
    for_each_expression(function.body, name_arguments);
    for_each_expression(function.body, name_kernel_parameters);
    for_each_statement(function.body, [](const Stmt& statement) {
        name_parts(statement);
        name_index(statement);
        name_loop_bound(statement);
    });
}

}  // namespace dy2cpp::optimize
