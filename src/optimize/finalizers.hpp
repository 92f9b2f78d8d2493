// Dropping a suspended generator runs its `finally` blocks, so the lifetime of some variables can be observed.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

class Finalizers {
public:
    explicit Finalizers(const ir::Program& program);

    /// Whether any generator has a handler.
    bool exist() const { return !generator_types_.empty(); }
    /// Whether dropping a value of this type may run Python code, or close a file.
    bool may_run_for(const ir::Type& type);
    /// Whether the variable must keep its value for as long as Python's would.
    bool pins(const ir::Variable& variable) { return variable.is_named && may_run_for(*variable.type); }

private:
    bool holds_resource(const ir::Type& type, std::unordered_set<const ir::Type*>& seen) const;

    /// Empty if no generator has a handler.
    std::unordered_set<const ir::Type*> generator_types_;
    std::unordered_map<const ir::Type*, bool> answers_;
};

}  // namespace dy2cpp::optimize
