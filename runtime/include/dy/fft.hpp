// Discrete Fourier transforms, in O(n log n) for every length.
#pragma once

#include "dy/array/complex.hpp"

namespace dy {

// Transforms each row in place, without scaling. The rows must be dense.
void fft_rows(const array<std::complex<double>, 2>& rows, bool inverse);

}  // namespace dy
