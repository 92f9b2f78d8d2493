// Records what the emitter needs to know: what can raise, how far out each variable is declared, and some names.
//
//     loop { branch c { last = x }; f(last) }    ->    loop carrying last { ... }
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/liveness.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// A Python variable lives until its function returns, wherever it was assigned.
void start_pinned_variables_early(Context& context, Function& function) {
    const Usage usage(function);
    Block starts;
    for (Variable* variable : usage.variables()) {
        const std::vector<int>& writes = usage.of(variable).writes;
        if (!context.finalizers.pins(*variable) || writes.empty() || usage.statement_at(writes[0]) == nullptr) continue;
        if (std::count(function.body.begin(), function.body.end(), usage.statement_at(writes[0])) > 0) continue;
        starts.push_back(context.make.assignment({}, variable, context.make.constant(variable->type)));
    }
    function.body.insert(function.body.begin(), starts.begin(), starts.end());
}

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

}  // namespace

void annotate(Context& context, Function& function) {
    start_pinned_variables_early(context, function);
    for_each_expression(function.body, name_kernel_parameters);
    const Liveness liveness(function, [](const Stmt&) { return false; });
    for_each_statement(function.body, [&](Stmt& statement) {
        const Effects effects = context.effects.of_statement(statement);
        statement.can_raise = effects.overflows || !effects.raises.empty();
        if (statement.op != Stmt::Op::loop) return;
        name_loop_bound(statement);
        statement.carried = liveness.live_at_start_of_turn(statement);
        std::erase(statement.carried, statement.counter);
    });
}

}  // namespace dy2cpp::optimize
