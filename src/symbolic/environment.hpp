// What is known at one point of a program, and what follows from it.
//
//     facts.assume(both(greater_equal(i, 1), less(i, n - 1)));
//     facts.decide(less(i + 1, n))        proved
//     facts.decide(equal(i, n))           disproved
//     facts.decide(less(2 * i, n))        unknown
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

enum class Answer : std::uint8_t { proved, disproved, unknown };

/// Copy it at a branch, and `join` the copies where paths meet. Every operation has a bounded cost: old facts are
/// forgotten and hard questions are `unknown`.
class Environment {
public:
    /// From a branch, a loop's test, an assertion or a check that has passed. An equality merges a symbol with what it
    /// equals, and the older symbol stays.
    void assume(Value condition);
    /// Where the facts contradict each other no run arrives, and the answer may be any of the three, but it is
    /// `disproved` only if the condition could not also be proved.
    Answer decide(Value condition) const;
    /// Half the work of `decide`.
    bool proves(Value condition) const;
    /// Decides a check, and assumes it from here on unless it is disproved. One that is unknown and depends on data is
    /// added to `deferred`.
    Answer require(Value condition);
    /// The assertions that can only be made at run time, where their fresh symbols get values.
    const std::vector<Value>& deferred() const { return deferred_; }

    /// The same value, with merged symbols replaced and every `min`, `max`, choice and condition that the facts settle
    /// folded.
    Value simplify(Value value) const;
    /// Of an int or a bool.
    Range range(Value value) const;
    /// Whether the facts are known to contradict each other.
    bool is_unreachable() const;

    /// Keeps what also holds in `other`.
    void join(const Environment& other);
    /// Oldest first. Equalities that merged a symbol come before the rest.
    std::vector<Value> facts() const;

private:
    Value merged(Value value) const;
    bool merge(Value difference);
    void record(Value fact);

    std::vector<Value> facts_;
    /// A symbol and its replacement, in which no merged symbol occurs.
    std::vector<std::pair<Value, Value>> merges_;
    std::vector<Value> deferred_;
    bool is_contradictory_ = false;
};

}  // namespace dy2cpp::symbolic
