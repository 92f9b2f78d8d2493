// The factorisations into triangular matrices.
#pragma once

#include <Eigen/Cholesky>
#include <Eigen/LU>

#include "dense.hpp"
#include "small_solve.hpp"

namespace dy::linalg {

template <class T>
void solve(const array<T, 2>& a, const array<T, 2>& b, const array<T, 2>& x) {
    if (a.size() == 0) return;
    if constexpr (std::is_same_v<T, double>) {
        if (a.shape(0) <= largest_small_system && b.shape(1) <= largest_small_system) return solve_small(a, b, x);
    }
    const Eigen::PartialPivLU<dense<T>> lu(to_dense(a));
    if ((lu.matrixLU().diagonal().array() == T(0)).any()) throw LinAlgError("Singular matrix");
    if (b.size() > 0) as_eigen(x) = dense<T>(lu.solve(to_dense(b)));
}

template <class T>
void determinant_factors(const array<T, 2>& a, const array<T, 1>& factors) {
    if (a.size() == 0) return;
    const Eigen::PartialPivLU<dense<T>> lu(to_dense(a));
    as_eigen(factors) = lu.matrixLU().diagonal();
    if (lu.permutationP().determinant() < 0) factors(0) = -factors(0);
}

template <class T>
void cholesky(const array<T, 2>& a, const array<T, 2>& lower) {
    if (a.size() == 0) return;
    const Eigen::LLT<dense<T>> factor(to_dense(a));
    if (factor.info() != Eigen::Success) throw LinAlgError("Matrix is not positive definite");
    as_eigen(lower) = dense<T>(factor.matrixL());
}

}  // namespace dy::linalg
