// Control flow. A branch that the facts decide runs one arm; any other runs both, and joins them.
#include <algorithm>

#include "ir/queries.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using StmtOp = ir::Stmt::Op;

bool ends_loop(const ir::Block& arm) {
    return !arm.empty() && arm.back()->op == StmtOp::leave && arm.back()->destination->op == StmtOp::loop;
}

}  // namespace

bool ends_in_raise(const ir::Block& block) {
    return !block.empty() && (block.back()->op == StmtOp::raise || block.back()->op == StmtOp::unreachable);
}

void Interpreter::run(const ir::Block& block) {
    for (auto next = block.begin(); next != block.end() && state_.is_live; ++next) run(**next);
}

void Interpreter::run(const ir::Stmt& statement) {
    ++steps_;
    if (statement.range.in_user_code()) site_ = statement.range;
    switch (statement.op) {
        case StmtOp::evaluate: compute(*statement.value); return;
        case StmtOp::assign: return assign(*statement.target, evaluate(*statement.value));
        case StmtOp::unbind: return assign(*statement.target, nullptr);
        case StmtOp::require_bound: return;
        case StmtOp::branch: return run_branch(statement);
        case StmtOp::loop: return run_loop(statement);
        case StmtOp::attempt: return run_attempt(statement);
        case StmtOp::raise: return raise(statement);
        case StmtOp::unreachable: return end_by_raising();
        case StmtOp::leave:
        case StmtOp::repeat: return jump(statement);
        case StmtOp::block: {
            const Mark start = mark();
            run(statement.body);
            gather(start, StmtOp::leave, &statement);
            return settle(start);
        }
        case StmtOp::return_value: {
            const Datum result = evaluate(*statement.value);
            check_result(result);
            state_.locals = DatumMap(State::variable_bits);
            state_.locals.set(result_key, result);
            return jump(statement);
        }
    }
}

void Interpreter::assign(const ir::Expr& target, const Datum& datum) {
    if (!state_.is_live) return;
    if (target.op == ir::Expr::Op::local) return bind(*target.variable, datum);
    const Place place = footprints_.place_of(ir::slot_of(target));
    if (target.op == ir::Expr::Op::global && !in_library()) symbols.name_after(datum, target.global->name);
    const std::optional<Reference> owner = owner_of(target);
    owner ? state_.heap.store(place, *owner, datum) : state_.heap.forget(place);
}

void Interpreter::bind(ir::Variable& variable, const Datum& datum) {
    if (category_of(*variable.type) == Category::array) notes.saw_array(variable.shape, as<Array>(datum), state_.facts);
    const bool is_users = variable.is_named && !in_library();
    if (is_users) symbols.name_after(datum, variable.name);
    // A size that the user holds is a number like any other, and what the library says of it is about values.
    const bool is_measure = is_users && as<Scalar>(datum) && !as<Scalar>(datum)->measured.empty();
    state_.locals.set(key_of(variable), is_measure ? scalar(value_of(datum)) : datum);
}

void Interpreter::run_branch(const ir::Stmt& branch) {
    const Datum datum = evaluate(*branch.value);
    if (!state_.is_live) return;
    const Scalar& condition = *as<Scalar>(datum);
    const std::optional<bool> truth = decide(condition.value);
    truth ? run_arm(*truth ? branch.body : branch.orelse, condition, branch.range) : fork(branch, condition.value);
}

std::optional<bool> Interpreter::decide(Value condition) {
    if (condition.constant()) return condition.as_bool();
    if (is_flag(condition)) return state_.route.outcome_of(condition);
    steps_ += 2 * steps_per_question;
    const Answer answer = state_.facts.decide(condition);
    return answer != Answer::unknown ? std::optional(answer == Answer::proved) : std::nullopt;
}

void Interpreter::run_arm(const ir::Block& arm, const Scalar& condition, SourceRange range) {
    const bool is_blamed = !condition.measured.empty() && ends_in_raise(arm);
    Arguments deciding = std::exchange(deciding_, condition.measured);
    Arguments blamed = is_blamed ? std::exchange(blamed_, condition.measured) : blamed_;
    const SourceRange blaming_branch = std::exchange(blaming_branch_, is_blamed ? range : blaming_branch_);
    run(arm);
    deciding_ = std::move(deciding);
    blamed_ = std::move(blamed);
    blaming_branch_ = blaming_branch;
}

void Interpreter::fork(const ir::Stmt& branch, Value condition) {
    // The arm that gives up goes first. Then the other is simply how the program goes on, and is in no doubt.
    const bool is_swapped = ends_in_raise(branch.orelse) || ends_loop(branch.orelse);
    const ir::Block& first = is_swapped ? branch.orelse : branch.body;
    const Value leads_to_first = is_swapped ? negation(condition) : condition;
    const bool is_opaque = in_library() || condition.depends_on_data();
    const Mark start = mark();

    steps_ += steps_per_question;
    State other = state_;
    state_.take_fork(leads_to_first, branch.range);
    state_.route.is_doubtful |= is_opaque;
    run(first);
    const bool has_vanished = !state_.is_live && !has_escaped(start);

    std::swap(state_, other);
    if (has_vanished) {
        if (!is_flag(condition)) state_.facts.assume(negation(leads_to_first));
    } else {
        state_.take_fork(negation(leads_to_first), branch.range);
        state_.route.is_doubtful |= is_opaque && (in_library() || !ends_loop(first));
    }
    run(is_swapped ? branch.body : branch.orelse);
    state_.join(std::move(other));
    settle(start);
}

void Interpreter::run_attempt(const ir::Stmt& attempt) {
    const Mark start = mark();
    const bool catches = may_catch(attempt);
    State other = state_;
    if (catches) handlers_.push_back(attempt.exception);
    run(attempt.body);
    if (catches) handlers_.pop_back();
    if (handlers_.empty()) handled_raises_ = start.handled_raises;

    // The body may have raised anywhere, or may never raise.
    std::swap(state_, other);
    forget(footprints_.of(attempt.body));
    if (attempt.caught != nullptr) state_.locals.erase(key_of(*attempt.caught));
    state_.route.is_doubtful = true;
    run(attempt.orelse);
    state_.join(std::move(other));
    settle(start);
}

void Interpreter::jump(const ir::Stmt& statement) {
    if (!state_.is_live) return;
    jumps_.push_back({&statement, std::exchange(state_, {})});
    state_.is_live = false;
}

void Interpreter::gather(const Mark& mark, StmtOp op, const ir::Stmt* destination) {
    // The latest first, so that each join undoes one fork.
    for (std::size_t i = jumps_.size(); i-- > mark.jumps;) {
        if (jumps_[i].statement->op != op || jumps_[i].statement->destination != destination) continue;
        state_.join(std::move(jumps_[i].state));
        jumps_.erase(jumps_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void Interpreter::settle(const Mark& mark) {
    if (!has_escaped(mark)) state_.route = mark.route;
}

void Interpreter::forget(const Footprint& footprint) {
    for (const ir::Variable* variable : footprint.assigned) state_.locals.erase(key_of(*variable));
    for (const Place place : footprint.written) state_.heap.forget(place);
    if (footprint.has_yield) state_.heap = {};
}

void Interpreter::skip(const ir::Block& block) {
    const Footprint& footprint = footprints_.of(block);
    forget(footprint);
    for (const ir::Function* callee : footprint.callees) skip(*callee);
    if (footprint.has_arrays) notes.give_up_on(block);
}

}  // namespace dy2cpp::symbolic::shapes
