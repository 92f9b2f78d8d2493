// Links linalg::eigh and linalg::eig for real matrices.
#pragma once

#include "dy/linalg.hpp"

namespace dy::linalg {

// With LAPACK's signs and order, for up to 25 rows.
void eigh(const array<double, 2>& a, const array<double, 1>& values, const array<double, 2>& vectors);

// The same, for up to 75 rows. Only a program that calls this needs to include <complex>.
template <class Complex>
void eig(const array<double, 2>& a, const array<Complex, 1>& values, const array<Complex, 2>& vectors);

}  // namespace dy::linalg
