// Entry points for `translate` and `check`: the public functions whose parameter types are known.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

/// Specialises each function that annotations, an export comment or `--export` give types to.
std::vector<Specialisation*> declared_entry_points(Engine& engine, Module& module, Diagnostics& diagnostics);

/// The specialisations of the module's public functions that `example` calls, directly or not.
std::vector<Specialisation*> entry_points_called_by(const Specialisation& example);

}  // namespace dy2cpp::types
