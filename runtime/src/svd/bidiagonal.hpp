#pragma once

#include "../linalg/rotation.hpp"

namespace dy::linalg {

// Makes an upper bidiagonal matrix diagonal, and turns the columns of `left` and `right` with it. The singular values
// that remain are in no order, and may be negative.
void diagonalise(band& bidiagonal, matrix& left, matrix& right);

}  // namespace dy::linalg
