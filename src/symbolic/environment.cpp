#include "symbolic/environment.hpp"

#include <algorithm>

#include "symbolic/node.hpp"
#include "symbolic/polynomial.hpp"
#include "symbolic/prover.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr std::size_t max_facts = 128;
constexpr std::size_t max_merges = 256;
/// Of the facts that only one of two paths has, this many are put to the other.
constexpr std::size_t max_joined_facts = 8;
constexpr std::size_t max_facts_checked = 4;

/// The newest symbol of `difference`, if `difference == 0` can be solved for it.
Value solvable_symbol(Value difference) {
    if (difference.symbols().empty()) return {};
    const Value symbol = difference.symbols().back();
    const Polynomial polynomial = Polynomial::of(difference);
    const Integer coefficient = polynomial.coefficient_of(symbol);
    const auto occurrences =
        std::ranges::count_if(polynomial.terms, [&](const Term& term) { return mentions(term.monomial, symbol); });
    return occurrences == 1 && (coefficient == 1 || coefficient == -1) ? symbol : Value();
}

Value settle_extreme(const Environment& facts, Value extreme) {
    std::vector<Value> kept = extreme.operands();
    const Op beats = extreme.op() == Op::minimum ? Op::less_equal : Op::greater_equal;
    for (const Value candidate : extreme.operands()) {
        const auto wins = [&](Value other) {
            return other != candidate && facts.proves(apply(beats, other, candidate));
        };
        if (std::ranges::any_of(kept, wins)) std::erase(kept, candidate);
    }
    return apply(extreme.op(), kept);
}

Value settle(const Environment& facts, Value part) {
    if (part.type() == Type::boolean) {
        const Answer answer = facts.decide(part);
        return answer == Answer::unknown ? part : part.pool().boolean(answer == Answer::proved);
    }
    if (part.op() == Op::minimum || part.op() == Op::maximum) return settle_extreme(facts, part);
    if (part.type() == Type::integer && (part.op() == Op::modulo || part.op() == Op::floor_divide)) {
        const Value dividend = part.operands()[0];
        if (facts.proves(both(greater_equal(dividend, 0), less(dividend, part.operands()[1]))))
            return part.op() == Op::modulo ? dividend : part.pool().integer(0);
        if (part.op() == Op::modulo && facts.proves(equal(part, 0))) return part.pool().integer(0);
    }
    return part;
}

}  // namespace

Value Environment::merged(Value value) const {
    const std::vector<Value>& symbols = value.symbols();
    for (const auto& [symbol, replacement] : merges_) {
        if (std::ranges::find(symbols, symbol) != symbols.end()) value = substitute(value, symbol, replacement);
    }
    return value;
}

bool Environment::merge(Value difference) {
    const Value symbol = solvable_symbol(difference);
    if (!symbol || merges_.size() >= max_merges) return false;
    Pool& pool = symbol.pool();
    const Value replacement =
        Polynomial::of(difference).coefficient_of(symbol) > 0 ? symbol - difference : symbol + difference;
    for (auto& entry : merges_) entry.second = substitute(entry.second, symbol, replacement);
    merges_.emplace_back(symbol, replacement);
    for (Value& fact : facts_) {
        fact = substitute(fact, symbol, replacement);
        is_contradictory_ |= fact.as_bool() == false;
    }
    std::erase_if(facts_, [](Value fact) { return fact.op() == Op::constant; });
    const Range range = symbol.range();
    if (range.low != -infinity) record(greater_equal(replacement, pool.integer(range.low)));
    if (range.high != infinity) record(less_equal(replacement, pool.integer(range.high)));
    return true;
}

void Environment::record(Value fact) {
    is_contradictory_ |= fact.as_bool() == false;
    if (fact.op() == Op::constant) return;
    std::erase(facts_, fact);
    if (facts_.size() >= max_facts) facts_.erase(facts_.begin());
    facts_.push_back(fact);
}

void Environment::assume(Value condition) {
    condition = merged(truth_of(condition));
    if (condition.op() == Op::logical_and) {
        for (const Value part : condition.operands()) assume(part);
    } else if (condition.op() != Op::zero || !merge(condition.operands()[0])) {
        record(condition);
    }
}

bool Environment::proves(Value condition) const { return refutes(facts_, negation(merged(condition))); }

Answer Environment::decide(Value condition) const {
    if (is_contradictory_ || proves(condition)) return Answer::proved;
    return proves(negation(condition)) ? Answer::disproved : Answer::unknown;
}

Answer Environment::require(Value condition) {
    const Answer answer = decide(condition);
    if (answer != Answer::unknown) return answer;
    if (merged(condition).depends_on_data() && deferred_.size() < max_facts) deferred_.push_back(condition);
    assume(condition);
    return answer;
}

Value Environment::simplify(Value value) const {
    return rewrite(merged(value), [&](Value part) { return settle(*this, part); });
}

Range Environment::range(Value value) const { return bound(facts_, merged(value + 0)); }

bool Environment::is_unreachable() const {
    if (is_contradictory_) return true;
    std::vector<Value> earlier = facts_;
    for (std::size_t checked = 0; checked < max_facts_checked && !earlier.empty(); ++checked) {
        const Value last = earlier.back();
        earlier.pop_back();
        if (refutes(earlier, last)) return true;
    }
    return false;
}

std::vector<Value> Environment::facts() const {
    std::vector<Value> all;
    for (const auto& [symbol, replacement] : merges_) all.push_back(equal(symbol, replacement));
    all.insert(all.end(), facts_.begin(), facts_.end());
    return all;
}

void Environment::join(const Environment& other) {
    if (other.is_contradictory_) return;
    if (is_contradictory_) {
        *this = other;
        return;
    }
    const Environment own = *this;
    std::erase_if(merges_,
                  [&](const auto& entry) { return std::ranges::find(other.merges_, entry) == other.merges_.end(); });
    std::erase_if(facts_, [&](Value fact) { return std::ranges::find(other.facts_, fact) == other.facts_.end(); });
    const auto keep_shared = [&](const Environment& source, const Environment& judge) {
        std::vector<Value> candidates;
        for (const auto& entry : source.merges_) {
            if (std::ranges::find(merges_, entry) == merges_.end())
                candidates.push_back(equal(entry.first, entry.second));
        }
        for (const Value fact : source.facts_) {
            if (std::ranges::find(facts_, fact) == facts_.end()) candidates.push_back(fact);
        }
        candidates.resize(std::min(candidates.size(), max_joined_facts));
        for (const Value fact : candidates) {
            if (judge.proves(fact)) assume(fact);
        }
    };
    keep_shared(own, other);
    keep_shared(other, own);
    for (const Value assertion : other.deferred_) {
        if (std::ranges::find(deferred_, assertion) == deferred_.end() && deferred_.size() < max_facts)
            deferred_.push_back(assertion);
    }
}

}  // namespace dy2cpp::symbolic
