// The sizes in jaxtyping's annotations, such as `Float64[np.ndarray, "n 3"]`.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

/// For the function's parameters and its result. A shape with a variable number of axes declares nothing.
std::vector<ir::DeclaredShape> annotated_shapes(Engine& engine, const Function& function);

}  // namespace dy2cpp::types
