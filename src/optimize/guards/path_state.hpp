// What is known on the way to one statement: the symbolic value of each variable, facts, and which writes came before.
#pragma once

#include <cstddef>
#include <deque>
#include <utility>
#include <vector>

#include "ir/ir.hpp"
#include "optimize/effects.hpp"
#include "symbolic/environment.hpp"

namespace dy2cpp::optimize {

/// A state of the heap: an earlier one, after writes to some places. Two reads of a place give the same value if the
/// same moment last wrote it.
struct Moment {
    const Moment* previous = nullptr;
    Locations written;
    std::size_t depth = 0;

    /// This moment or an earlier one, since which neither place was written.
    const Moment* last_change(std::size_t first, std::size_t second) const;
};

class History {
public:
    /// Nothing is known of what came before.
    const Moment* start();
    const Moment* after(const Moment* previous, const Locations& written);
    /// Where two paths from one start meet.
    const Moment* join(const Moment* left, const Moment* right);

private:
    std::deque<Moment> moments_;
};

struct PathState {
    /// Only variables that are assigned on every path, and only the most recent ones, so that a copy is cheap. The
    /// value of anything but a number is a symbol that stands for its identity.
    std::vector<std::pair<ir::Variable*, symbolic::Value>> variables;
    symbolic::Environment facts;
    const Moment* memory = nullptr;
    bool is_reached = true;

    /// Empty if it is not known.
    symbolic::Value value_of(const ir::Variable* variable) const;
    void assign(ir::Variable* variable, symbolic::Value value);
    void forget(const ir::Variable* variable);
};

}  // namespace dy2cpp::optimize
