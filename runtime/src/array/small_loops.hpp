#pragma once

#include "fold.hpp"

namespace dy::nd {

// Below this many elements the vector loop gains little, and the scalar one rounds as NumPy's math functions do.
inline constexpr extent smallest_vector_array = 128;

// As evaluate_into() and reduce_all(). False, with nothing done, unless the operands make one small tile.
bool assign_small(const operand& destination, const expression& source);
bool reduce_small(reduction operation, const expression& source, void* result);

}  // namespace dy::nd
