// Sorting arrays along their last axis. NaN sorts last.
#pragma once

#include "dy/array.hpp"

namespace dy::nd {

// The array must be in C order, and of int64, uint64, float64 or complex128: every other type widens to one of those.
void sort_rows(const any_array& rows);

// The positions that sort each row. Equal elements keep their order.
any_array argsort_rows(const any_array& rows);

}  // namespace dy::nd
