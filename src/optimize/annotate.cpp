// Records what the emitter needs to know: what can raise, and how far out each variable is declared.
//
//     loop { branch c { last = x }; f(last) }    ->    loop carrying last { ... }
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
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

/// Effects leave MemoryError out, so that it hinders no pass. Its report should still name the right line.
bool may_allocate(const Stmt& statement) {
    bool allocates = false;
    for_each_evaluated(statement, [&](const Expr& node) {
        const bool is_primitive = node.op == Expr::Op::primitive;
        allocates = allocates || node.op == Expr::Op::allocate || node.op == Expr::Op::call ||
                    (is_primitive && (node.primitive->access == Primitive::Access::writes || !is_trivial(*node.type)));
    });
    return allocates;
}

}  // namespace

void annotate(Context& context, Function& function) {
    start_pinned_variables_early(context, function);
    const Liveness liveness(function);
    for_each_statement(function.body, [&](Stmt& statement) {
        const Effects effects = context.effects.of_statement(statement);
        statement.can_raise = effects.overflows || !effects.raises.empty() || may_allocate(statement);
        if (statement.op != Stmt::Op::loop) return;
        statement.carried = liveness.live_at_start_of_turn(statement);
        std::erase(statement.carried, statement.counter);
    });
}

}  // namespace dy2cpp::optimize
