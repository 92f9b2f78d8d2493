// Reasoning from a list of facts, on a fixed budget.
#pragma once

#include <vector>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

/// Whether `claim` was shown to contradict the facts. The last facts are tried first.
bool refutes(const std::vector<Value>& facts, Value claim);
/// A range that holds the int wherever the facts do.
Range bound(const std::vector<Value>& facts, Value integer);

}  // namespace dy2cpp::symbolic
