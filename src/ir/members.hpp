// Questions about the members of classes, which both the optimiser and the emitter ask.
#pragma once

#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::ir {

/// `roots` and the types in their arguments and fields, at any depth.
std::vector<const Type*> reachable_types(std::vector<const Type*> roots);

/// The statement of a constructor or factory that allocates its object, and assigns or returns it; otherwise null.
const Stmt* own_allocation(const Function& function);

}  // namespace dy2cpp::ir
