// A short loop over a list or tuple runs turn by turn. Any other runs on a symbolic counter, from a state that is
// widened until one turn leaves it as it is. One that can neither show a mismatch nor change a shape is passed over.
//
//     for layer in layers: x = layer(x)        each layer meets its own shape
//     while error > limit: x = a @ x           x keeps the shape (n,)
#include <algorithm>

#include "ir/queries.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using StmtOp = ir::Stmt::Op;

constexpr std::int64_t max_unrolled_turns = 64;
/// For a loop that only rebinds an array, such as one over the axes.
constexpr std::int64_t max_rebinding_turns = 4;
/// As a part of the whole budget.
constexpr std::size_t unrolling_share = 8;
/// After this many, all that the loop changes is forgotten.
constexpr int max_widenings = 3;

}  // namespace

void Interpreter::run_loop(const ir::Stmt& loop) {
    const Mark entry = mark();
    const Value start = loop.counter != nullptr ? value_of(evaluate(*loop.value)) : Value{};
    if (!is_worth_unrolling(loop, start) || !unroll(loop, start)) {
        const Footprint& footprint = footprints_.of(loop.body);
        const bool matters =
            footprint.has_arrays && (!in_library() || !footprint.written.empty() || rebinds_array(loop));
        matters ? generalise(loop, start) : pass_over(loop);
    }
    state_.is_live = false;
    gather(entry, StmtOp::leave, &loop);
    settle(entry);
}

/// Tries the loop's test on the first turn that would be too many.
bool Interpreter::is_worth_unrolling(const ir::Stmt& loop, Value start) {
    const Footprint& footprint = footprints_.of(loop.body);
    if (!start || is_over_budget() || !(footprint.has_sequences || rebinds_array(loop))) return false;
    State entry = state_;
    bind(*loop.counter,
         scalar(start + (footprint.has_sequences ? max_unrolled_turns : max_rebinding_turns) * loop.step));
    const auto is_plain = [](const ir::Stmt& statement) {
        return statement.op == StmtOp::assign && statement.value->op != ir::Expr::Op::call;
    };
    auto next = loop.body.begin();
    for (; next != loop.body.end() && is_plain(**next) && state_.is_live; ++next) run(**next);
    const bool has_ended = state_.is_live && next != loop.body.end() && (*next)->op == StmtOp::branch &&
                           value_of(evaluate(*(*next)->value)).as_bool() == false;
    state_ = std::move(entry);
    return has_ended;
}

bool Interpreter::rebinds_array(const ir::Stmt& loop) {
    return std::ranges::any_of(footprints_.of(loop.body).assigned, [&](const ir::Variable* variable) {
        return !variable->is_temporary && category_of(*variable->type) == Category::array &&
               state_.locals.get(key_of(*variable));
    });
}

/// Any of the ways out may be taken.
void Interpreter::pass_over(const ir::Stmt& loop) {
    const Footprint& footprint = footprints_.of(loop.body);
    skip(loop.body);
    if (loop.counter != nullptr) state_.locals.erase(key_of(*loop.counter));
    if (!handlers_.empty()) ++handled_raises_;
    for (const ir::Stmt* exit : footprint.exits) {
        if (exit->op == StmtOp::repeat && exit->destination == &loop) continue;
        jumps_.push_back({exit, state_});
        State& state = jumps_.back().state;
        state.route.is_doubtful = true;
        if (exit->op == StmtOp::return_value) state.locals = DatumMap(State::variable_bits);
    }
}

bool Interpreter::unroll(const ir::Stmt& loop, Value start) {
    const Mark entry = mark();
    const std::size_t last_step = steps_ + budget_ / unrolling_share;
    State before = state_;
    for (std::int64_t turn = 0; turn <= max_unrolled_turns && steps_ < last_step; ++turn) {
        run_turn(loop, start + turn * loop.step);
        if (!state_.is_live) return true;
    }
    roll_back(entry);
    state_ = std::move(before);
    return false;
}

void Interpreter::generalise(const ir::Stmt& loop, Value start) {
    const Mark entry = mark();
    const Footprint& footprint = footprints_.of(loop.body);
    // Numbers nearly always change, and finding that out would cost a turn.
    for (const ir::Variable* variable : footprint.assigned) {
        if (variable->is_temporary || ir::is_trivial(*variable->type)) state_.locals.erase(key_of(*variable));
    }
    if (start) state_.locals.erase(key_of(*loop.counter));
    for (int widenings = 0;; ++widenings) {
        const bool is_last = widenings == max_widenings || is_over_budget();
        if (is_last) forget(footprint);
        State head = state_;
        const Value counter = start ? symbols.integer(Symbols::From::input) : Value{};
        if (start) state_.facts.assume(loop.step > 0 ? greater_equal(counter, start) : less_equal(counter, start));
        run_turn(loop, counter);
        if (is_last || !state_.is_live || !head.widen(state_)) return;
        roll_back(entry);
        state_ = std::move(head);
    }
}

void Interpreter::run_turn(const ir::Stmt& loop, Value counter) {
    const Mark start = mark();
    if (counter) bind(*loop.counter, scalar(counter));
    run(loop.body);
    gather(start, StmtOp::repeat, &loop);
    settle(start);
}

void Interpreter::roll_back(const Mark& mark) {
    jumps_.resize(mark.jumps);
    errors.resize(mark.errors);
}

}  // namespace dy2cpp::symbolic::shapes
