// What is known at one point of one path through the program.
#pragma once

#include <memory>
#include <optional>

#include "symbolic/environment.hpp"
#include "symbolic/shapes/datum_map.hpp"
#include "symbolic/shapes/footprints.hpp"
#include "symbolic/shapes/symbols.hpp"

namespace dy2cpp::symbolic::shapes {

/// Globals, fields and the contents of containers. A global is a place in the object `Reference{}`.
class Heap {
public:
    Datum get(Place place, const Reference& owner) const { return entries_.get(key(place, owner)); }
    /// Notes what a place was found to hold.
    void remember(Place place, const Reference& owner, Datum datum) {
        entries_.set(key(place, owner), std::move(datum));
    }
    /// A write, which also hits whatever may be the same object.
    void store(Place place, const Reference& owner, Datum datum);
    void forget(Place place);
    bool intersect(const Heap& other, const DatumMap::Combine& combine) {
        return entries_.intersect(other.entries_, combine);
    }

private:
    static constexpr int id_bits = 24;
    static constexpr int owner_bits = id_bits + 4;
    static constexpr int place_bits = 20;

    static std::uint64_t key(Place place, const Reference& owner) {
        return std::uint64_t{place} << owner_bits | std::uint64_t{owner.may_alias} << id_bits | owner.id;
    }

    DatumMap entries_{place_bits + owner_bits};
};

/// A branch that the facts did not decide, and the way that this path took.
struct Fork {
    std::shared_ptr<const Fork> earlier;
    Value condition;
    SourceRange range;
    std::size_t depth = 0;
};

/// How the path came to be where it is.
struct Route {
    std::shared_ptr<const Fork> last_fork;
    /// It depends on a test that the pass cannot see through, which may be what keeps wrong shapes away.
    bool is_doubtful = false;

    /// What one of the latest forks says of the very same condition.
    std::optional<bool> outcome_of(Value condition) const;
};

/// A bool that says nothing about any number. Such a one is kept on the route alone, which is cheaper than a fact.
bool is_flag(Value condition);

struct State {
    static constexpr int variable_bits = 24;

    bool is_live = true;
    DatumMap locals{variable_bits};
    Heap heap;
    Environment facts;
    Route route;

    void take_fork(Value condition, SourceRange range);
    /// Where paths meet. Values that differ become a choice on the condition that parted them, if there is one.
    void join(State&& other);
    /// For the head of a loop: drops what does not hold at the end of a turn too. True if that was anything.
    bool widen(const State& after_turn);
};

}  // namespace dy2cpp::symbolic::shapes
