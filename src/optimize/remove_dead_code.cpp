// Removes assignments that nothing reads, and operations that nothing could notice.
//
//     t1 = tuple(a, b); t2 = read_line(); x = 1; x = 2    ->    read_line(); x = 2
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/liveness.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Calls of the user's functions stay even if they do nothing: a reader, or a stopwatch, would miss them.
bool is_needless(Context& context, Expr* value) {
    const auto calls_user = [](const Expr& node) { return node.op == Expr::Op::call && !node.function->is_library; };
    return !any_node(value, calls_user) && !context.effects.of_tree(value).is_observable();
}

}  // namespace

bool remove_dead_code(Context& context, Function& function) {
    const auto must_store = [&](const Stmt& assignment) {
        // When `propagate_copies` has handed the name to the source, it is the source that keeps the value alive.
        const Variable* source = assignment.value->variable;
        const Variable* target = assigned_variable(assignment);
        return context.finalizers.pins(*target) && (source == nullptr || source->name != target->name);
    };
    const Liveness liveness(function, [&](const Stmt& assignment) {
        return !must_store(assignment) && is_needless(context, assignment.value);
    });

    bool changed = false;
    for_each_block(function.body, [&](Block& block) {
        const auto removed = std::erase_if(block, [&](Stmt* statement) {
            if (statement->counter != nullptr && is_needless(context, statement->value)) {
                const std::vector<Variable*> live = liveness.live_at_start_of_turn(*statement);
                if (std::find(live.begin(), live.end(), statement->counter) == live.end()) {
                    statement->counter = nullptr;
                    statement->value = nullptr;
                    changed = true;
                }
            }
            if (const Variable* target = assigned_variable(*statement)) {
                if (is_local(statement->value, target)) return true;
                if (!liveness.is_dead_store(*statement) || must_store(*statement)) return false;
                statement->op = Stmt::Op::evaluate;
                statement->target = nullptr;
                changed = true;
            }
            return statement->op == Stmt::Op::evaluate && is_needless(context, statement->value);
        });
        changed |= removed > 0;
    });
    return changed;
}

}  // namespace dy2cpp::optimize
