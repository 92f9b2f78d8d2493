// Gives one symbol to each thing that a program can look up, such as `len(xs)` or `self.rows`, for as long as it cannot
// change, and remembers how to look it up again.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "optimize/guards/path_state.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

/// The symbolic type of a bool, an integer or a `double`. Other values are known only by identity.
std::optional<symbolic::Type> number_type(const ir::Type& type);
/// Of a bool or an integer type.
symbolic::Range range_of(const ir::Type& type);
bool is_int64(const ir::Type& type);

struct Reading {
    enum class Kind : std::uint8_t {
        length,    ///< of a sequence
        size,      ///< of an array, along the axis `index`
        writable,  ///< whether an array is
        tag,       ///< which member of its alternatives a value is
        member,    ///< the value as the member `index`
        part,      ///< item `index` of a fixed tuple
        item,      ///< the item of a sequence at `index`
        slot,      ///< a field or a global
    };

    Kind kind = Kind::slot;
    /// What is looked into; empty for a global.
    symbolic::Value subject = {};
    const ir::Type* subject_type = nullptr;
    symbolic::Value index = {};
    /// For a member, part, item or slot: an expression that reads it.
    const ir::Expr* node = nullptr;
};

class Readings {
public:
    Readings(Context& context, symbolic::Pool& pool);

    /// A new symbol for any value of the type.
    symbolic::Value unknown(const ir::Type& type);
    /// The same for the value of a variable that may never have been bound, so that a guard must not look into it.
    symbolic::Value unknown_or_unbound(const ir::Type& type);
    bool may_be_unbound(symbolic::Value value) const { return unbound_.contains(value); }

    /// Empty for the length of something other than a sequence.
    symbolic::Value read(const Reading& reading, PathState& state);
    /// From a store, or from how a new value was made.
    void define(const Reading& reading, const PathState& state, symbolic::Value value);
    /// How to get the value in this state; null if it is no reading, or may have changed.
    const Reading* source_of(symbolic::Value value, const PathState& state);

private:
    using Key = std::tuple<Reading::Kind, std::size_t, std::size_t, const ir::Slot*, const Moment*>;

    Key key_of(const Reading& reading, const Moment* now);
    symbolic::Value new_symbol(const Reading& reading);
    void relate_to_earlier_length(const Reading& reading, symbolic::Value length, PathState& state);

    Context& context_;
    symbolic::Pool& pool_;
    /// Dropping a generator may run its `finally` block, which no effect accounts for.
    bool has_finalizers_ = false;
    std::map<Key, symbolic::Value> values_;
    std::unordered_map<symbolic::Value, std::pair<Reading, Key>> sources_;
    std::unordered_set<symbolic::Value> unbound_;
};

}  // namespace dy2cpp::optimize
