// The part of `CheckAnalysis` that follows control flow.
#include <algorithm>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/guards/analysis.hpp"
#include "optimize/guards/transient.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using symbolic::Integer;
using symbolic::Range;
using symbolic::Value;

namespace {

/// No run lasts for the 2**55 turns that small steps need to come this far.
constexpr Integer max_drift = Integer{1} << 59;
/// A larger choice between two values costs the prover more than it tells.
constexpr std::size_t max_choice_size = 32;
constexpr std::size_t max_trends = 8;

bool is_tested(const Block& block, const Variable* variable) {
    return any_statement(block, [&](const Stmt& statement) {
        return statement.op == Stmt::Op::branch && mentions(statement.value, variable);
    });
}

}  // namespace

CheckAnalysis::CheckAnalysis(Context& context, Function& function, Purpose purpose)
    : context_(context), purpose_(purpose), transient_results_(transient_results(function)), readings_(context, pool_) {
    state_.memory = history_.start();
    for (Variable* parameter : function.parameters) state_.assign(parameter, readings_.unknown(*parameter->type));
    walk(function.body);
}

void CheckAnalysis::walk(const Block& block) {
    for (Stmt* statement : block) {
        if (state_.is_reached) walk(*statement);
    }
}

void CheckAnalysis::walk(Stmt& statement) {
    switch (statement.op) {
        case Stmt::Op::assign: return walk_assignment(statement);
        case Stmt::Op::branch: return walk_branch(statement);
        case Stmt::Op::attempt: return walk_attempt(statement);
        case Stmt::Op::loop: return walk_loop(statement);
        case Stmt::Op::block: {
            const std::size_t first_jump = jumps_.size();
            walk(statement.body);
            for (PathState& exit : take_jumps(statement, Stmt::Op::leave, first_jump)) join(std::move(exit));
            return;
        }
        case Stmt::Op::leave:
        case Stmt::Op::repeat: jumps_.push_back({&statement, state_}); break;
        default: break;
    }
    if (statement.value != nullptr) {
        takes_shortcuts_ = statement.op != Stmt::Op::evaluate || statement.value->op == Expr::Op::call ||
                           context_.effects.of_operation(*statement.value).writes.any();
        evaluate_whole(*statement.value);
        takes_shortcuts_ = true;
    }
    if (statement.target != nullptr)
        state_.memory = history_.after(state_.memory, context_.effects.of_statement(statement).writes);
    state_.is_reached = !is_jump(statement);
}

void CheckAnalysis::walk_assignment(const Stmt& assignment) {
    const Expr& target = *assignment.target;
    const Value value = evaluate_whole(*assignment.value);
    // An operation that would have overflowed did not get this far. Of several symbols that says too little to keep.
    if (is_int64(*target.type) && value.size() <= 2 && !Range::int64().contains(value.range()))
        state_.facts.assume(both(greater_equal(value, INT64_MIN), less_equal(value, INT64_MAX)));
    if (target.op == Expr::Op::local) return state_.assign(target.variable, value);

    const Value object = target.operands.empty() ? Value() : evaluate_whole(*target.operands[0]);
    state_.memory = history_.after(state_.memory, Locations().set(context_.effects.location(slot_of(target))));
    readings_.define({.subject = object, .node = &target}, state_, value);
}

void CheckAnalysis::walk_branch(const Stmt& branch) {
    const Value condition = evaluate_whole(*branch.value);
    PathState other = state_;
    state_.facts.assume(condition);
    walk(branch.body);
    std::swap(state_, other);
    state_.facts.assume(negation(condition));
    walk(branch.orelse);
    join(std::move(other), condition);
}

/// `condition`, if given, holds on the other path and not on this one.
void CheckAnalysis::join(PathState other, Value condition) {
    if (!other.is_reached) return;
    if (!state_.is_reached) {
        state_ = std::move(other);
        return;
    }
    for (auto& [variable, value] : state_.variables) {
        const Value theirs = other.value_of(variable);
        if (!theirs || theirs == value) {
            value = theirs;
        } else if (condition && number_type(*variable->type) && value.size() + theirs.size() <= max_choice_size) {
            value = select(condition, theirs, value);
        } else if (is_integer(*variable->type)) {
            value = pool_.symbol("", intersection(hull(value.range(), theirs.range()), range_of(*variable->type)));
        } else {
            value = readings_.unknown_or_unbound(*variable->type);
        }
    }
    std::erase_if(state_.variables, [](const auto& entry) { return !entry.second; });
    state_.facts.join(other.facts);
    state_.memory = history_.join(state_.memory, other.memory);
}

std::vector<PathState> CheckAnalysis::take_jumps(const Stmt& destination, Stmt::Op op, std::size_t first) {
    const auto goes_elsewhere = [&](const Jump& jump) {
        return jump.statement->destination != &destination || jump.statement->op != op;
    };
    const auto taken =
        std::stable_partition(jumps_.begin() + static_cast<std::ptrdiff_t>(first), jumps_.end(), goes_elsewhere);
    std::vector<PathState> states;
    for (auto jump = taken; jump != jumps_.end(); ++jump) states.push_back(std::move(jump->state));
    jumps_.erase(taken, jumps_.end());
    return states;
}

Value CheckAnalysis::drifted(Value start, bool rises, bool falls) {
    const Range near = Range::int64().contains(start.range() + Range{-max_drift, max_drift})
                           ? start.range()
                           : state_.facts.range(start);
    const Range reach = intersection(near + Range{falls ? -max_drift : 0, rises ? max_drift : 0}, Range::int64());
    const Value value = pool_.symbol("", reach.is_empty() ? Range::int64() : reach);
    if (!falls) state_.facts.assume(greater_equal(value, start));
    if (!rises) state_.facts.assume(less_equal(value, start));
    return value;
}

/// Gives each variable what it may hold after any number of the changes.
void CheckAnalysis::blur(const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        const Value start = state_.value_of(change.variable);
        if (!start) continue;
        state_.assign(change.variable, change.is_stepped ? drifted(start, change.rises, change.falls)
                                                         : readings_.unknown_or_unbound(*change.variable->type));
    }
}

void CheckAnalysis::walk_attempt(const Stmt& attempt) {
    PathState other = state_;
    walk(attempt.body);
    std::swap(state_, other);
    blur(changes_in(attempt.body));
    state_.memory = history_.after(state_.memory, context_.effects.of_block(attempt.body).writes);
    state_.forget(attempt.caught);
    walk(attempt.orelse);
    join(std::move(other));
}

void CheckAnalysis::walk_kernel(const Expr& kernel) {
    PathState outside = std::exchange(state_, {});
    std::vector<Value> pending = std::exchange(pending_, {});
    const LoopSite* loop = std::exchange(loop_, nullptr);
    const bool takes_shortcuts = std::exchange(takes_shortcuts_, true);
    state_.memory = history_.start();
    // A guard can name only what has a value before its loop.
    for (Variable* parameter : kernel.parameters) state_.assign(parameter, readings_.unknown(*parameter->type));
    for_each_expression(kernel.body, [&](const Expr& node) {
        if (node.op != Expr::Op::local || !is_arithmetic(*node.type) || !outside.value_of(node.variable)) return;
        if (!state_.value_of(node.variable)) state_.assign(node.variable, readings_.unknown(*node.type));
    });
    walk(kernel.body);
    state_ = std::move(outside);
    pending_ = std::move(pending);
    loop_ = loop;
    takes_shortcuts_ = takes_shortcuts;
    blur(changes_in(kernel.body));
}

/// The ends of a binary search, for example. A loop that has others in it is not worth walking again for them.
std::vector<CheckAnalysis::Trend> CheckAnalysis::guess_trends(const Stmt& loop,
                                                              const std::vector<Change>& changes) const {
    std::vector<Trend> trends;
    if (loop.counter != nullptr || has_loop(loop.body)) return trends;
    for (const Change& change : changes) {
        const Value start = state_.value_of(change.variable);
        if (!start || change.is_stepped || !is_int64(*change.variable->type) || trends.size() >= max_trends) continue;
        if (!is_tested(loop.body, change.variable)) continue;
        trends.push_back({change.variable, start, symbolic::Op::greater_equal});
        trends.push_back({change.variable, start, symbolic::Op::less_equal});
    }
    return trends;
}

/// Walks the body on the assumption that the trends hold. If some do not survive it, drops them, undoes the walk and
/// returns false.
bool CheckAnalysis::walk_turn(const Stmt& loop, std::vector<Trend>& trends) {
    const std::size_t first_jump = jumps_.size();
    const std::size_t first_check = checks_.size();
    const auto statement_of = [](const Trend& trend, const PathState& state) {
        const Value value = state.value_of(trend.variable);
        return value ? apply(trend.relation, value, trend.start) : trend.start.pool().boolean(false);
    };
    const PathState head = state_;
    for (const Trend& trend : trends) {
        if (state_.value_of(trend.variable)) state_.facts.assume(statement_of(trend, state_));
    }
    walk(loop.body);
    std::vector<PathState> ends = take_jumps(loop, Stmt::Op::repeat, first_jump);
    if (state_.is_reached) ends.push_back(state_);
    const auto is_broken = [&](const Trend& trend) {
        return std::ranges::any_of(ends,
                                   [&](const PathState& end) { return !end.facts.proves(statement_of(trend, end)); });
    };
    if (std::erase_if(trends, is_broken) == 0) return true;
    state_ = head;
    jumps_.resize(first_jump);
    checks_.resize(first_check);
    return false;
}

void CheckAnalysis::start_counter(const Stmt& loop, Value start) {
    const bool is_unit = loop.step == 1 || loop.step == -1;
    if (is_unit) return state_.assign(loop.counter, drifted(start, loop.step > 0, loop.step < 0));
    const Value counter = start + pool_.symbol("", {0, max_drift}) * loop.step;
    state_.facts.assume(both(greater_equal(counter, INT64_MIN), less_equal(counter, INT64_MAX)));
    state_.assign(loop.counter, counter);
}

void CheckAnalysis::walk_loop(Stmt& loop) {
    const LoopSite& site = loops_.emplace_back(LoopSite{&loop, loop_, state_});
    const Value start = loop.counter != nullptr ? evaluate_whole(*loop.value) : Value();
    const std::vector<Change> changes = changes_in(loop.body);
    std::vector<Trend> trends = guess_trends(loop, changes);
    blur(changes);
    state_.memory = history_.after(state_.memory, context_.effects.of_block(loop.body).writes);
    const symbolic::Environment before_counting = state_.facts;
    if (start) start_counter(loop, start);

    const std::size_t first_jump = jumps_.size();
    loop_ = &site;
    while (!walk_turn(loop, trends)) {
    }
    loop_ = site.outer;

    state_.is_reached = false;
    for (PathState& exit : take_jumps(loop, Stmt::Op::leave, first_jump)) {
        // Facts about the last turn would only crowd out more useful ones.
        if (start) exit.facts = before_counting;
        exit.forget(loop.counter);
        join(std::move(exit));
    }
}

}  // namespace dy2cpp::optimize
