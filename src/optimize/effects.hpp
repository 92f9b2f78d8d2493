// What an operation may read, write and raise, with calls followed to any depth.
#pragma once

#include <bitset>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

/// A set of mutable places. In a large program several places share a bit, which only makes answers more cautious.
using Locations = std::bitset<512>;

struct Effects {
    Locations reads;
    Locations writes;
    /// As `ir::Primitive::raises`, but never "overflow".
    std::string_view raises;
    bool overflows = false;

    static Effects everything();
    Effects& operator|=(const Effects& other);
    /// Whether a program could tell that the operation was left out.
    bool is_observable() const { return writes.any() || !raises.empty(); }
    /// Whether no program could tell which of the two ran first.
    bool commutes_with(const Effects& other) const;
};

class EffectAnalysis {
public:
    /// Also sets `ir::Function::is_recursive`.
    explicit EffectAnalysis(ir::Program& program);

    /// Of the node alone, apart from its operands.
    Effects of_operation(const ir::Expr& node);
    /// Of the generated code that the node runs: its callee, kernels, generators, and the hashing of keys.
    Effects of_callees(const ir::Expr& node);
    Effects of_tree(ir::Expr* root);
    /// Of the statement and its expressions, apart from the statements nested in it.
    Effects of_statement(const ir::Stmt& statement);
    Effects of_block(const ir::Block& block);

    /// The bit that is written when a global or field is.
    std::size_t location(const ir::Slot& slot) { return bit(slots_, &slot); }
    /// The bit that is written when a container may move or drop an item of this type.
    std::size_t items(const ir::Type& type) { return bit(item_types_, &type); }
    /// The same for whatever is kept inside a native value of this type.
    std::size_t interior(const ir::Type& type) { return bit(opaque_types_, &type); }
    /// The bit that is written when a container of this type may get longer.
    std::size_t growth(const ir::Type& type) { return bit(growing_types_, &type); }
    /// The same for getting shorter.
    std::size_t shrinkage(const ir::Type& type) { return bit(shrinking_types_, &type); }

    /// Every function; outside recursion, a callee comes before its callers.
    const std::vector<ir::Function*>& callees_first() const { return callees_first_; }

private:
    using Bits = std::unordered_map<const void*, std::size_t>;

    /// What a primitive may do through an operand of one type.
    struct Reach {
        Locations invalidated;
        Locations resized;
        std::vector<ir::Function*> generators;
        std::vector<ir::Function*> key_functions;
    };

    std::size_t bit(Bits& bits, const void* key);
    const Reach& reach(const ir::Type& type);
    Locations resized_by(const ir::Expr& node);
    std::vector<ir::Function*> callees(const ir::Expr& node);
    void summarize(const std::vector<ir::Function*>& component, bool is_recursive);

    Bits slots_;
    Bits item_types_;
    Bits opaque_types_;
    Bits growing_types_;
    Bits shrinking_types_;
    std::size_t bits_given_ = 0;
    std::unordered_map<const ir::Type*, Reach> reaches_;
    std::unordered_map<const ir::Type*, std::vector<ir::Function*>> generators_;
    std::unordered_map<const ir::Function*, Effects> summaries_;
    std::vector<ir::Function*> callees_first_;
    /// To whoever resumes a generator, a yield is only the end of the call.
    bool ignores_yields_ = false;
};

}  // namespace dy2cpp::optimize
