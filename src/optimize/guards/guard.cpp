#include "optimize/guards/guard.hpp"

#include <algorithm>

#include "symbolic/polynomial.hpp"

namespace dy2cpp::optimize {

using symbolic::Environment;
using symbolic::Integer;
using symbolic::Op;
using symbolic::Polynomial;
using symbolic::Range;
using symbolic::Value;

namespace {

constexpr int max_substitutions = 24;
constexpr std::size_t max_conditions = 24;
/// A constant beyond this comes from the limits of a type, and not from the program.
constexpr Range ordinary{-(Integer{1} << 40), Integer{1} << 40};

std::vector<Value> conjuncts_of(Value condition) {
    return condition.op() == Op::logical_and ? condition.operands() : std::vector{condition};
}

bool has(const std::vector<Value>& values, Value value) { return std::ranges::find(values, value) != values.end(); }

/// The variables of an inner loop are made later than those of an outer one.
std::size_t time_of(Value value) { return value.symbols().empty() ? 0 : value.symbols().back().id(); }

Value replaced(Value value, Value part, Value replacement) {
    return rewrite(value, [&](Value found) { return found == part ? replacement : found; });
}

/// Upper bounds of `part` if `sign` is 1, and lower ones if it is -1, from the latest test back to the loop's own.
std::vector<Value> bounds_of(Value part, int sign, const Environment& facts, const GuardWriter& writer) {
    symbolic::Pool& pool = part.pool();
    std::vector<Value> bounds;
    const std::vector<Value> known = facts.facts();
    for (auto fact = known.rbegin(); fact != known.rend(); ++fact) {
        if (fact->op() != Op::non_negative || !mentions(*fact, part)) continue;
        const Value slack = fact->operands()[0];
        const Polynomial polynomial = Polynomial::of(slack);
        const Integer weight = polynomial.coefficient_of(part) * -sign;
        if (weight <= 0 || !ordinary.contains(polynomial.offset)) continue;
        const Value bound = part + floor_divide(slack, pool.integer(weight)) * sign;
        const auto is_later = [&](Value symbol) {
            return time_of(symbol) >= time_of(part) && !writer.can_write(symbol);
        };
        if (std::ranges::none_of(bound.symbols(), is_later)) bounds.push_back(bound);
    }
    if (part.op() == Op::modulo) bounds.push_back(sign > 0 ? part.operands()[1] - 1 : pool.integer(0));
    // That an index is a byte is no reason to expect a table with 256 entries.
    const Integer end = sign > 0 ? part.range().high : part.range().low;
    const bool is_telling = part.op() != Op::symbol || (sign > 0 ? part.range().low < 0 : end >= -1);
    if (ordinary.contains(end) && is_telling) bounds.push_back(pool.integer(end));
    for (Value& bound : bounds) {
        // As under `if i != n - 1`.
        if (facts.proves(not_equal(part, bound))) bound = bound - sign;
    }
    return bounds;
}

}  // namespace

Guard::Guard(Context& context, Readings& readings, const LoopSite& loop)
    : context_(context), writer_(context, readings, loop.entry), tests_{{}, {}, loop.entry.facts, loop.entry.facts} {}

/// The newest part of the value that changes in the loop, and that `bounds_of` may know about.
Value Guard::varying_part(Value value) const {
    if (writer_.can_write(value)) return {};
    if (value.op() == Op::symbol || value.op() == Op::modulo || value.op() == Op::select) return value;
    Value newest;
    for (const Value operand : value.operands()) {
        const Value part = varying_part(operand);
        if (part && (!newest || time_of(part) > time_of(newest))) newest = part;
    }
    return newest;
}

/// Adds conditions to `hoisted` that do not change in the loop, and under which `condition` should hold.
bool Guard::hoist(Value condition, const Environment& facts, std::vector<Value>& hoisted, int& budget) const {
    if (condition.op() == Op::constant) return condition.as_bool() == true;
    if (writer_.can_write(condition)) {
        hoisted.push_back(condition);
        return true;
    }
    if (condition.op() != Op::non_negative) return false;
    const Value slack = condition.operands()[0];
    const Value part = varying_part(slack);
    if (!part || part.type() != symbolic::Type::integer) return false;

    const Value slope = replaced(slack, part, part + 1) - slack;
    for (const int sign : {1, -1}) {
        if (facts.proves(greater_equal(slope * sign, 0))) continue;
        const std::size_t count = hoisted.size();
        const auto serves = [&](Value bound) {
            hoisted.resize(count);
            return --budget >= 0 && hoist(greater_equal(replaced(slack, part, bound), 0), facts, hoisted, budget);
        };
        if (std::ranges::none_of(bounds_of(part, sign, facts, writer_), serves)) return false;
    }
    return true;
}

/// A guard should fail only where the program does something unusual with its indices. Other numbers may well be large
/// or negative.
bool Guard::is_about_sizes(Value wish) const {
    return std::ranges::all_of(wish.symbols(), [&](Value symbol) {
        return !writer_.can_write(symbol) || !symbol.depends_on_data() || has(index_symbols_, symbol);
    });
}

/// Tests for the smallness of those values in `condition` without which the tests are not `enough`.
bool Guard::require_small(Value condition, Tests& tests, const std::function<bool(const Tests&)>& enough) const {
    if (enough(tests)) return true;
    std::vector<Value> needed = writer_.wide_leaves(condition);
    std::erase_if(needed, [&](Value leaf) { return has(tests.small_values, leaf) || !writer_.can_write_first(leaf); });
    const auto extended = [&](Value left_out) {
        Tests result = tests;
        for (const Value leaf : needed) {
            if (leaf == left_out || has(result.small_values, leaf)) continue;
            result.small_values.push_back(leaf);
            result.early_facts.assume(GuardWriter::is_small(leaf));
            result.facts.assume(GuardWriter::is_small(leaf));
        }
        return result;
    };
    if (!enough(extended({}))) return false;
    for (const Value leaf : std::vector(needed)) {
        if (enough(extended(leaf))) std::erase(needed, leaf);
    }
    tests = extended({});
    return true;
}

bool Guard::add(Value condition, Tests& tests) const {
    const symbolic::Answer answer = tests.facts.decide(condition);
    if (answer != symbolic::Answer::unknown) return answer == symbolic::Answer::proved;
    const bool is_order = condition.op() == Op::non_negative;
    if (is_order && !ordinary.contains(Polynomial::of(condition.operands()[0]).offset))
        return require_small(condition, tests, [&](const Tests& with) { return with.facts.proves(condition); });
    const auto is_safe = [&](const Tests& with) { return writer_.is_safe(condition, with.early_facts); };
    if (!require_small(condition, tests, is_safe)) return false;

    const auto is_weaker = [&](Value other) {
        return is_order && other.op() == Op::non_negative &&
               (other.operands()[0] - condition.operands()[0]).op() == Op::constant;
    };
    const auto weaker = std::ranges::find_if(tests.conditions, is_weaker);
    (weaker != tests.conditions.end() ? *weaker : tests.conditions.emplace_back()) = condition;
    tests.facts.assume(condition);
    return tests.conditions.size() <= max_conditions;
}

bool Guard::cover(const Check& check) {
    const bool is_index = is_bounds_check(*check.node);
    const bool may_raise = !check.node->primitive->raises.empty() && check.node->primitive->raises != "overflow";
    for (const Value wish : check.wishes) {
        const bool prevents_failure = wish == check.wishes.back() && check.shortcut == nullptr && may_raise;
        if (!is_index && !prevents_failure && !is_about_sizes(wish)) continue;
        std::vector<Value> hoisted;
        int budget = max_substitutions;
        const auto is_hoisted = [&](Value part) {
            if (check.facts.proves(part)) return true;
            const Value simpler = check.facts.simplify(part);
            const std::size_t count = hoisted.size();
            if (hoist(simpler, check.facts, hoisted, budget)) return true;
            hoisted.resize(count);
            return simpler != part && hoist(part, check.facts, hoisted, budget);
        };
        if (!std::ranges::all_of(conjuncts_of(wish), is_hoisted)) continue;
        Tests extended = tests_;
        if (!std::ranges::all_of(hoisted, [&](Value condition) { return add(condition, extended); })) continue;
        tests_ = std::move(extended);
        if (is_index) index_symbols_.insert(index_symbols_.end(), wish.symbols().begin(), wish.symbols().end());
        return true;
    }
    return false;
}

ir::Expr* Guard::write() {
    ir::Expr* all = tests_.small_values.empty() ? nullptr : writer_.write_are_small(tests_.small_values);
    for (const Value condition : tests_.conditions) {
        ir::Expr* next = writer_.write_condition(condition, tests_.early_facts);
        all = all == nullptr ? next : context_.make.operation(ir::Expr::Op::logical_and, next->type, {all, next});
    }
    return all;
}

}  // namespace dy2cpp::optimize
