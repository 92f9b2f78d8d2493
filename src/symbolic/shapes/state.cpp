#include "symbolic/shapes/state.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// Larger choices cost more in every later question than they answer. A bool may be a comparison of whole shapes.
constexpr std::size_t max_chosen_number = 24;
constexpr std::size_t max_chosen_truth = 80;
constexpr std::size_t max_forks_searched = 256;

std::size_t depth_of(const Fork* fork) { return fork != nullptr ? fork->depth : 0; }

/// Cuts `route` back to what it shares with `other`. The result, if any, holds on the first and not on the second.
Value part_ways(Route& route, const Route& other) {
    const Fork* first = nullptr;
    const Fork* second = nullptr;
    const std::shared_ptr<const Fork> kept_alive = route.last_fork;
    for (const Fork* theirs = other.last_fork.get(); route.last_fork.get() != theirs;) {
        if (depth_of(route.last_fork.get()) >= depth_of(theirs)) {
            first = route.last_fork.get();
            route.last_fork = first->earlier;
        } else {
            second = std::exchange(theirs, theirs->earlier.get());
        }
    }
    return first != nullptr && second != nullptr && second->condition == negation(first->condition) ? first->condition
                                                                                                    : Value{};
}

bool are_equal(Value a, Value b, const Environment& facts) {
    return !(a.constant() && b.constant()) && facts.simplify(a) == facts.simplify(b);
}

Value chosen(Value condition, Value if_true, Value if_false) {
    if (!condition || if_true.type() != if_false.type() || if_true.type() == Type::real) return {};
    const std::size_t limit = if_true.type() == Type::boolean ? max_chosen_truth : max_chosen_number;
    return condition.size() + if_true.size() + if_false.size() <= limit ? select(condition, if_true, if_false)
                                                                        : Value{};
}

}  // namespace

void Heap::store(Place place, const Reference& owner, Datum datum) {
    entries_.erase(key(place, {.may_alias = true}), owner.may_alias ? owner_bits : id_bits);
    remember(place, owner, std::move(datum));
}

void Heap::forget(Place place) { entries_.erase(key(place, {}), owner_bits); }

std::optional<bool> Route::outcome_of(Value condition) const {
    const Value opposite = negation(condition);
    const Fork* fork = last_fork.get();
    for (std::size_t seen = 0; fork != nullptr && seen < max_forks_searched; ++seen, fork = fork->earlier.get()) {
        if (fork->condition == condition || fork->condition == opposite) return fork->condition == condition;
    }
    return std::nullopt;
}

bool is_flag(Value condition) {
    return (condition.op() == Op::logical_not ? condition.operands()[0] : condition).op() == Op::symbol;
}

void State::take_fork(Value condition, SourceRange range) {
    if (!is_flag(condition)) facts.assume(condition);
    route.last_fork =
        std::make_shared<const Fork>(Fork{route.last_fork, condition, range, depth_of(route.last_fork.get()) + 1});
}

void State::join(State&& other) {
    if (!other.is_live) return;
    if (!is_live) {
        *this = std::move(other);
        return;
    }
    const Value condition = part_ways(route, other.route);
    const Reconcile reconcile = [&](Value a, Value b) {
        if (are_equal(a, b, other.facts)) return a;
        return are_equal(a, b, facts) ? b : chosen(condition, a, b);
    };
    const auto combine = [&](const Datum& a, const Datum& b) { return merge(a, b, reconcile); };
    locals.intersect(other.locals, combine);
    heap.intersect(other.heap, combine);
    facts.join(other.facts);
    route.is_doubtful |= other.route.is_doubtful;
}

bool State::widen(const State& after_turn) {
    const Reconcile reconcile = [&](Value a, Value b) { return are_equal(a, b, after_turn.facts) ? a : Value{}; };
    const auto combine = [&](const Datum& a, const Datum& b) { return merge(a, b, reconcile); };
    const bool locals_changed = locals.intersect(after_turn.locals, combine);
    return heap.intersect(after_turn.heap, combine) || locals_changed;
}

}  // namespace dy2cpp::symbolic::shapes
