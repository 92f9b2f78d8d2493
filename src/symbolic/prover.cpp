// Turns facts into linear inequalities. Whatever is not linear is a variable, tied to its operands by what is true of
// its operation; an `or` is split into cases.
//
//     q = n // 2           2 * q <= n <= 2 * q + 1
//     m = min(a, b)        m <= a and m <= b and (m >= a or m >= b)
//     i < k, and i * n     (k - i - 1) * n >= 0, if n >= 0
#include "symbolic/prover.hpp"

#include <algorithm>

#include "symbolic/inequalities.hpp"
#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr std::size_t max_relevant_facts = 20;
constexpr std::size_t max_atoms = 24;
constexpr std::size_t max_multiplied_rows = 8;
constexpr std::size_t max_split_depth = 8;
/// Of the alternatives that share no symbol with the question.
constexpr std::size_t max_remote_splits = 2;
constexpr int max_cases = 48;

bool has(const std::vector<Value>& values, Value value) { return std::ranges::find(values, value) != values.end(); }

/// The facts that share a symbol with `subject`, then those that share one with them, and so on.
std::vector<Value> relevant_facts(const std::vector<Value>& facts, Value subject) {
    std::vector<Value> symbols = subject.symbols();
    std::vector<Value> result;
    for (std::size_t next = 0; next < symbols.size(); ++next) {
        for (auto fact = facts.rbegin(); fact != facts.rend() && result.size() < max_relevant_facts; ++fact) {
            if (!has(fact->symbols(), symbols[next]) || has(result, *fact)) continue;
            result.push_back(*fact);
            for (const Value symbol : fact->symbols()) {
                if (!has(symbols, symbol)) symbols.push_back(symbol);
            }
        }
    }
    return result;
}

/// Everything that is assumed in one case.
class Case {
public:
    Inequalities linear;
    /// Each holds conditions of which one is true.
    std::vector<std::vector<Value>> alternatives;

    bool is_contradictory() const { return is_contradictory_ || linear.is_contradictory(); }

    void assume(Value condition) {
        const std::vector<Value>& operands = condition.operands();
        if (condition.op() == Op::logical_and) {
            for (const Value operand : operands) assume(operand);
        } else if (condition.op() == Op::logical_or) {
            alternatives.push_back(operands);
        } else if (condition.op() == Op::non_negative || condition.op() == Op::zero) {
            linear.add(Polynomial::of(operands[0]));
            if (condition.op() == Op::zero) linear.add(Polynomial::of(-operands[0]));
        } else if (condition.op() == Op::logical_not && operands[0].op() == Op::zero) {
            const Value difference = operands[0].operands()[0];
            alternatives.push_back({less(difference, 0), greater(difference, 0)});
        } else {
            assume_opaque(condition);
        }
    }

private:
    /// A bool symbol, or a statement about floats.
    void assume_opaque(Value condition) {
        is_contradictory_ |= condition.as_bool() == false || has(opaque_, negation(condition));
        for (const Value other : opaque_)
            is_contradictory_ |= forms_cycle(condition, other) || forms_cycle(other, condition);
        opaque_.push_back(condition);
    }

    /// Whether `a < x` and `x < b` hold although `a < b` cannot.
    static bool forms_cycle(Value first, Value second) {
        const auto is_order = [](Value test) { return test.op() == Op::less || test.op() == Op::less_equal; };
        if (!is_order(first) || !is_order(second) || first.operands()[1] != second.operands()[0]) return false;
        const Op implied = first.op() == Op::less ? Op::less : second.op();
        return compare(implied, first.operands()[0], second.operands()[1]).as_bool() == false;
    }

    std::vector<Value> opaque_;
    bool is_contradictory_ = false;
};

class Prover {
public:
    Prover(const std::vector<Value>& facts, Value subject) {
        collect_atoms(subject);
        if (subject.type() == Type::boolean) root_.assume(subject);
        for (const Value fact : relevant_facts(facts, subject)) {
            root_.assume(fact);
            collect_atoms(fact);
        }
        if (!atoms_.empty()) root_.linear.propagate();
        for (const Value atom : atoms_) describe(atom);
        drop_remote_alternatives(subject);
    }

    bool finds_contradiction() { return is_impossible(root_, 0); }

    Range range_of(Value integer) {
        const Value result = integer.pool().symbol("", integer.range());
        root_.assume(equal(result, integer));
        root_.linear.eliminate(result);
        return root_.linear.range(Polynomial::of(result));
    }

private:
    void drop_remote_alternatives(Value subject) {
        const auto is_near = [&](Value condition) {
            return std::ranges::any_of(condition.symbols(),
                                       [&](Value symbol) { return has(subject.symbols(), symbol); });
        };
        std::size_t remote = 0;
        std::vector<std::vector<Value>> kept;
        for (std::vector<Value>& conditions : root_.alternatives) {
            if (std::ranges::any_of(conditions, is_near) || ++remote <= max_remote_splits)
                kept.push_back(std::move(conditions));
        }
        root_.alternatives = std::move(kept);
    }

    /// Operands come before the operations on them.
    void collect_atoms(Value value) {
        if (value.operands().empty() || has(atoms_, value)) return;
        for (const Value operand : value.operands()) collect_atoms(operand);
        if (value.type() == Type::integer && value.op() != Op::sum && atoms_.size() < max_atoms)
            atoms_.push_back(value);
    }

    Range known_range(Value value) const {
        return value.type() == Type::integer ? root_.linear.range(Polynomial::of(value)) : value.range();
    }

    void describe(Value atom) {
        const std::vector<Value>& operands = atom.operands();
        std::vector<Range> ranges;
        for (const Value operand : operands) ranges.push_back(known_range(operand));
        // An operation that may raise can stand in a branch that is not taken, where it must not rule anything out.
        const Range narrowed = intersection(range_of_operation(atom.op(), operands, ranges), atom.range());
        if (!narrowed.is_empty()) root_.linear.restrict(atom, narrowed);
        switch (atom.op()) {
            case Op::floor_divide:
            case Op::modulo: return describe_division(atom, ranges[0], ranges[1]);
            case Op::minimum:
            case Op::maximum: return describe_extreme(atom);
            case Op::product: return describe_product(atom);
            case Op::bit_and:
                for (std::size_t i = 0; i < 2; ++i) {
                    if (ranges[i].low >= 0) root_.assume(less_equal(atom, operands[i]));
                }
                return;
            case Op::select:
                return root_.assume(select(operands[0], equal(atom, operands[1]), equal(atom, operands[2])));
            default: return;
        }
    }

    void describe_division(Value atom, const Range& dividends, const Range& divisors) {
        if (divisors.low <= 0) return;
        const Value dividend = atom.operands()[0];
        const Value divisor = atom.operands()[1];
        if (dividends.low >= 0) root_.assume(less_equal(atom, dividend));
        const Value rest = dividend - floor_divide(dividend, divisor) * divisor;
        if (atom.op() == Op::floor_divide) return root_.assume(both(greater_equal(rest, 0), less(rest, divisor)));
        root_.assume(less(atom, divisor));
        root_.assume(equal(atom, rest));
    }

    void describe_extreme(Value atom) {
        std::vector<Value> is_reached;
        for (const Value operand : atom.operands()) {
            const Value gap = atom.op() == Op::minimum ? operand - atom : atom - operand;
            root_.assume(greater_equal(gap, 0));
            is_reached.push_back(less_equal(gap, 0));
        }
        root_.assume(connect(Op::logical_or, is_reached));
    }

    /// Multiplies what is known of each factor by the rest of the product, less its lower bound.
    void describe_product(Value atom) {
        for (const Value factor : atom.operands()) {
            const Value rest = without_factors(atom, factor);
            const Integer least = std::min<Integer>(known_range(rest).low, 1);
            if (least < 0) continue;
            const Range own = known_range(factor);
            std::vector<Polynomial> rows;
            if (own.low >= 0) rows.push_back({{{factor, 1}}, -own.low});
            if (own.high < INT32_MAX) rows.push_back({{{factor, -1}}, own.high});
            for (const Polynomial& row : root_.linear.rows()) {
                const bool is_linear =
                    std::ranges::none_of(row.terms, [](const Term& term) { return term.monomial.op() == Op::product; });
                if (is_linear && row.coefficient_of(factor) != 0 && rows.size() < max_multiplied_rows)
                    rows.push_back(row);
            }
            const Polynomial excess = Polynomial::of(rest - atom.pool().integer(least));
            for (const Polynomial& row : rows) {
                if (std::optional<Polynomial> product = multiplied(row, excess)) root_.linear.add(std::move(*product));
            }
        }
    }

    bool is_impossible(const Case& assumed, std::size_t depth) {
        if (assumed.is_contradictory()) return true;
        if (++cases_ > max_cases) return false;
        Inequalities remaining = assumed.linear;
        remaining.eliminate();
        if (remaining.is_contradictory()) return true;
        if (depth >= std::min(assumed.alternatives.size(), max_split_depth)) return false;
        return std::ranges::all_of(assumed.alternatives[depth], [&](Value alternative) {
            Case narrower = assumed;
            narrower.assume(alternative);
            return is_impossible(narrower, depth + 1);
        });
    }

    Case root_;
    std::vector<Value> atoms_;
    int cases_ = 0;
};

}  // namespace

bool refutes(const std::vector<Value>& facts, Value claim) {
    if (const std::optional<bool> truth = claim.as_bool()) return !*truth;
    if (claim.op() == Op::logical_or)
        return std::ranges::all_of(claim.operands(), [&](Value part) { return refutes(facts, part); });
    if (has(facts, claim)) return false;
    return has(facts, negation(claim)) || Prover(facts, claim).finds_contradiction();
}

Range bound(const std::vector<Value>& facts, Value integer) {
    return integer.op() == Op::constant ? integer.range() : Prover(facts, integer).range_of(integer);
}

}  // namespace dy2cpp::symbolic
