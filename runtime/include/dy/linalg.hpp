// Factorisations of one matrix, into arrays that the caller has allocated. They raise LinAlgError.
//
// Eigen is slow to compile, so they are spread over parts of the runtime, and a program includes the header of each
// part that it needs: this one for the first three on double, dy/svd.hpp, dy/eigenvalues.hpp and dy/complex_linalg.hpp.
#pragma once

#include "dy/array.hpp"

namespace dy::linalg {

template <class T>
void solve(const array<T, 2>& a, const array<T, 2>& b, const array<T, 2>& x);

// Numbers whose product is the determinant.
template <class T>
void determinant_factors(const array<T, 2>& a, const array<T, 1>& factors);

// Reads the lower triangle.
template <class T>
void cholesky(const array<T, 2>& a, const array<T, 2>& lower);

// The shapes of the results say whether they are reduced or complete.
template <class T>
void qr(const array<T, 2>& a, const array<T, 2>& q, const array<T, 2>& r);

// The same holds here, and the vectors are not computed if `u` and `vh` are empty.
template <class T>
void svd(const array<T, 2>& a, const array<T, 2>& u, const array<double, 1>& values, const array<T, 2>& vh);

// Reads the lower triangle. The vectors are not computed if `vectors` is empty.
template <class T>
void eigh(const array<T, 2>& a, const array<double, 1>& values, const array<T, 2>& vectors);

template <class T, class Complex>
void eig(const array<T, 2>& a, const array<Complex, 1>& values, const array<Complex, 2>& vectors);

}  // namespace dy::linalg
