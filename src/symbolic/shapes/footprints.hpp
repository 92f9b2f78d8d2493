// What a piece of code may change, for when the pass does not follow it step by step.
#pragma once

#include <cstdint>
#include <set>
#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::symbolic::shapes {

/// A global, one field of all the objects of a layout, or the contents of all the containers of a type.
using Place = std::uint32_t;

struct Footprint {
    /// These three include what callees do.
    std::set<Place> written;
    bool has_arrays = false;
    bool has_slots = false;
    /// These do not.
    bool has_yield = false;
    bool has_sequences = false;
    std::vector<const ir::Variable*> assigned;
    std::vector<const ir::Function*> callees;
    /// One jump or return for each place outside that the code may go to.
    std::vector<const ir::Stmt*> exits;
};

class Footprints {
public:
    explicit Footprints(const ir::Program& program);

    const Footprint& of(const ir::Function& function) const { return functions_.at(&function); }
    /// The body of a loop, an attempt or a kernel.
    const Footprint& of(const ir::Block& block);
    /// The generators that a primitive may run.
    std::vector<const ir::Function*> resumed_by(const ir::Expr& primitive) const;
    /// The functions that run without a call in the IR.
    const std::vector<const ir::Function*>& hooks() const { return hooks_; }

    Place place_of(const ir::Slot& slot) { return number(&slot); }
    Place place_of(const ir::Type& container) { return number(&container); }
    /// It may change at any time: in a `__hash__`, or in the `finally` of a generator that is dropped.
    bool is_volatile(Place place) const { return volatile_.contains(place); }
    /// What C++ code that holds a value of this type can change.
    void add_reachable(const ir::Type& type, std::set<Place>& places);

private:
    Place number(const void* place);
    Footprint scan(const ir::Block& block);
    void scan(const ir::Expr& expression, Footprint& footprint);
    /// True if `footprint` grew.
    bool add_callees(Footprint& footprint) const;
    void find_hooks(const ir::Program& program);

    std::unordered_map<const void*, Place> numbers_;
    std::unordered_map<const ir::Function*, Footprint> functions_;
    std::unordered_map<const ir::Block*, Footprint> blocks_;
    std::unordered_map<const ir::Type*, std::vector<const ir::Function*>> generators_;
    std::vector<const ir::Function*> hooks_;
    std::set<Place> volatile_;
};

}  // namespace dy2cpp::symbolic::shapes
