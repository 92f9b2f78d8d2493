#pragma once

#include "../linalg/rotation.hpp"

namespace dy::linalg {

// Makes a Hessenberg matrix triangular, and turns the columns of `basis` with it. A pair of complex eigenvalues remains
// as a block of two rows, with equal elements on its diagonal.
void to_schur_form(matrix& hessenberg, matrix& basis);

}  // namespace dy::linalg
