// The commonest use of a mask: alone, with a flag for each element of a dense array. It needs no list of offsets.
#pragma once

#include "internal.hpp"

namespace dy::nd {

extent count_true(const bool* flags, extent size);

// The flags, if the index is just such a mask and both are in C order; otherwise null.
const bool* whole_mask(const any_array& array, subscripts index);

any_array gather_masked(const any_array& array, const bool* flags);
// False, with nothing stored, unless `values` is a scalar, or a vector apart from `array` with one for each place.
bool scatter_masked(const any_array& array, const bool* flags, const any_array& values);

}  // namespace dy::nd
