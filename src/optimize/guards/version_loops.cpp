// A guard goes before the outermost loop at which it covers as many of the innermost indices as it would further in.
// Guarded loops are never nested, so no statement is written more than twice.
#include "optimize/guards/version_loops.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/guards/guard.hpp"
#include "optimize/liveness.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// A shorter loop does not pay for a guard of its own.
constexpr std::int64_t min_constant_turns = 8;

bool has_bounds_check(const Stmt& loop) { return any_expression(loop.body, is_bounds_check); }

bool is_short(const Stmt& loop) {
    if (loop.counter == nullptr || has_loop(loop.body) || loop.body[0]->op != Stmt::Op::branch) return false;
    const auto* first = std::get_if<std::int64_t>(&loop.value->literal);
    if (first == nullptr) return false;
    constexpr symbolic::Range short_distances{1 - min_constant_turns, min_constant_turns - 1};
    return any_node(loop.body[0]->value, [&](const Expr& test) {
        if (test.operands.size() != 2 || !is_local(test.operands[0], loop.counter)) return false;
        const auto* last = std::get_if<std::int64_t>(&test.operands[1]->literal);
        return last != nullptr && short_distances.contains(symbolic::Integer{*last} - *first);
    });
}

/// A guard can name where a counter starts only if that is not loaded by the loop statement itself.
void name_starts(Context& context, Block& block, const std::unordered_set<const Stmt*>& candidates) {
    const auto is_load = [](const Expr& node) { return node.op == Expr::Op::call || is_bounds_check(node); };
    Block result;
    for (Stmt* loop : block) {
        if (candidates.contains(loop) && any_node(loop->value, is_load)) {
            Variable* start = context.make.variable(loop->counter->name + "_start", loop->counter->type);
            result.push_back(context.make.assignment(loop->range, start, loop->value));
            loop->value = context.make.local(start);
        }
        result.push_back(loop);
    }
    block = std::move(result);
}

class Planner {
public:
    Planner(Context& context, Function& function, const std::unordered_set<const Stmt*>& candidates)
        : context_(context), candidates_(candidates), analysis_(context, function, Purpose::planning) {
        for (const LoopSite& loop : analysis_.loops()) inner_loops_[loop.outer].push_back(&loop);
        for (const Check& check : analysis_.checks()) {
            for (const LoopSite* loop = check.loop; loop != nullptr && !check.wishes.empty(); loop = loop->outer)
                checks_[loop].push_back(&check);
        }
    }

    struct Plan {
        std::vector<std::pair<Stmt*, Expr*>> guards;
        /// How many indices in innermost loops they cover.
        int gain = 0;
    };

    /// For the loops directly inside `outer`, which is null for the function.
    Plan plan_inside(const LoopSite* outer) {
        Plan all;
        for (const LoopSite* loop : inner_loops_[outer]) {
            Plan plan = plan_inside(loop);
            if (candidates_.contains(loop->statement)) {
                Plan own = plan_around(*loop);
                if (own.gain > 0 && own.gain >= plan.gain) plan = std::move(own);
            }
            all.guards.insert(all.guards.end(), plan.guards.begin(), plan.guards.end());
            all.gain += plan.gain;
        }
        return all;
    }

private:
    bool is_innermost(const LoopSite* loop) {
        return std::ranges::all_of(inner_loops_[loop],
                                   [](const LoopSite* inner) { return is_short(*inner->statement); });
    }

    Plan plan_around(const LoopSite& loop) {
        Guard guard(context_, analysis_.readings(), loop);
        int gain = 0;
        for (const Check* check : checks_[&loop]) {
            if (is_bounds_check(*check->node) && guard.cover(*check) && is_innermost(check->loop)) ++gain;
        }
        if (gain == 0) return {};
        for (const Check* check : checks_[&loop]) {
            if (!is_bounds_check(*check->node)) guard.cover(*check);
        }
        Expr* test = guard.write();
        return test != nullptr ? Plan{{{loop.statement, test}}, gain} : Plan{};
    }

    Context& context_;
    const std::unordered_set<const Stmt*>& candidates_;
    CheckAnalysis analysis_;
    std::unordered_map<const LoopSite*, std::vector<const LoopSite*>> inner_loops_;
    /// Those with wishes, at any depth in the loop.
    std::unordered_map<const LoopSite*, std::vector<const Check*>> checks_;
};

/// The copy has its own variables for whatever lives only within one turn, so that each is declared where it starts.
Stmt* copy_loop(Context& context, Stmt& loop, const Usage& usage, const Liveness& liveness) {
    const int begin = usage.position(&loop);
    const int end = usage.end_of_block(usage.position(loop.body[0])) + 1;
    const std::vector<Variable*> carried = liveness.live_at_start_of_turn(loop);
    std::unordered_map<const Variable*, Variable*> copies;
    for (const Change& change : changes_in({&loop})) {
        const Usage::Occurrences& found = usage.of(change.variable);
        const auto is_inside = [&](int position) { return position > begin && position < end; };
        const auto is_read_inside = [&](int position) { return is_inside(position) && position < end - 1; };
        const bool is_carried = change.variable != loop.counter && std::ranges::count(carried, change.variable) > 0;
        if (!is_carried && std::ranges::all_of(found.reads, is_read_inside) &&
            std::ranges::all_of(found.writes, is_inside))
            copies[change.variable] = context.make.copy(*change.variable);
    }
    const auto rename = [&](Variable*& variable) {
        if (const auto found = copies.find(variable); found != copies.end()) variable = found->second;
    };
    Stmt* copy = context.make.copy(loop);
    for_each_statement({copy}, [&](Stmt& statement) { rename(statement.counter); });
    for_each_expression({copy}, [&](Expr& node) { rename(node.variable); });
    return copy;
}

}  // namespace

std::vector<Stmt*> version_loops(Context& context, Function& function) {
    std::unordered_set<const Stmt*> candidates;
    for_each_statement(function.body, [&](const Stmt& loop) {
        if (loop.op == Stmt::Op::loop && has_bounds_check(loop) && !is_short(loop) && is_light(context, loop))
            candidates.insert(&loop);
    });
    if (candidates.empty()) return {};
    for_each_block(function.body, [&](Block& block) { name_starts(context, block, candidates); });
    const Planner::Plan plan = Planner(context, function, candidates).plan_inside(nullptr);
    if (plan.guards.empty()) return {};

    const Usage usage(function);
    const Liveness liveness(function);
    std::vector<Stmt*> branches;
    std::unordered_map<const Stmt*, Stmt*> replacements;
    for (const auto& [loop, test] : plan.guards) {
        Stmt* branch = branches.emplace_back(context.make.statement(Stmt::Op::branch, loop->range, test));
        branch->body = {copy_loop(context, *loop, usage, liveness)};
        replacements[loop] = branch;
    }
    for_each_block(function.body, [&](Block& block) {
        for (Stmt*& statement : block) {
            const auto found = replacements.find(statement);
            if (found == replacements.end() || statement->is_fallback) continue;
            statement->is_fallback = true;
            found->second->orelse = {statement};
            statement = found->second;
        }
    });
    return branches;
}

void undo_versioning(Function& function, const Stmt& branch) {
    Stmt* original = branch.orelse[0];
    original->is_fallback = false;
    for_each_block(function.body, [&](Block& block) { std::ranges::replace(block, &branch, original); });
}

}  // namespace dy2cpp::optimize
