// Lets go of a generated variable after its last use, as Python does with an intermediate value, if that may close a
// generator or a file.
//
//     t = lines(); first = next(t); print(first)    ->    t = lines(); first = next(t); t = {}; print(first)
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

void release_temporaries(Context& context, Function& function) {
    const Usage usage(function);
    std::unordered_map<const Stmt*, std::vector<Variable*>> released_before;
    for (Variable* variable : usage.variables()) {
        if (variable->is_named || !context.finalizers.may_run_for(*variable->type)) continue;
        const Stmt* definition = usage.definition(variable);
        if (definition == nullptr) continue;
        const int start = usage.position(definition);
        const std::vector<int>& reads = usage.of(variable).reads;
        // The end of the block releases it anyway.
        int next = (reads.empty() ? start : reads.back()) + 1;
        while (next < usage.end_of_block(start) && (!usage.in_same_block(start, next) || !usage.statement_at(next)))
            ++next;
        if (next < usage.end_of_block(start)) released_before[usage.statement_at(next)].push_back(variable);
    }
    if (released_before.empty()) return;
    for_each_block(function.body, [&](Block& block) {
        Block result;
        for (Stmt* statement : block) {
            const bool is_reached =
                !result.empty() && !is_jump(*result.back()) && statement->op != Stmt::Op::unreachable;
            for (Variable* variable : is_reached ? released_before[statement] : std::vector<Variable*>()) {
                result.push_back(context.make.assignment({}, variable, context.make.constant(variable->type)));
            }
            result.push_back(statement);
        }
        block = std::move(result);
    });
}

}  // namespace dy2cpp::optimize
