// Eigenvalues and eigenvectors of complex matrices.
#pragma once

#include <Eigen/Eigenvalues>

#include "dense.hpp"

namespace dy::linalg {

template <class T>
void eigh(const array<T, 2>& a, const array<double, 1>& values, const array<T, 2>& vectors) {
    if (a.size() == 0) return;
    const int options = vectors.size() > 0 ? Eigen::ComputeEigenvectors : Eigen::EigenvaluesOnly;
    const Eigen::SelfAdjointEigenSolver<dense<T>> solver(to_dense(a), options);
    if (solver.info() != Eigen::Success) throw LinAlgError("Eigenvalues did not converge");
    as_eigen(values) = solver.eigenvalues();
    if (vectors.size() > 0) as_eigen(vectors) = solver.eigenvectors();
}

template <class T, class Complex>
void eig(const array<T, 2>& a, const array<Complex, 1>& values, const array<Complex, 2>& vectors) {
    if (a.size() == 0) return;
    const dense<T> matrix = to_dense(a);
    if (!matrix.allFinite()) throw LinAlgError("Array must not contain infs or NaNs");
    const Eigen::ComplexEigenSolver<dense<T>> solver(matrix, vectors.size() > 0);
    if (solver.info() != Eigen::Success) throw LinAlgError("Eigenvalues did not converge");
    as_eigen(values) = solver.eigenvalues();
    if (vectors.size() == 0) return;
    dense<Complex> columns = solver.eigenvectors();
    // As in LAPACK, a complex vector is turned so that its largest component is real.
    for (auto column : columns.colwise()) {
        Eigen::Index largest = 0;
        const double size = column.cwiseAbs().maxCoeff(&largest);
        if (column(largest).imag() == 0) continue;
        column *= std::conj(column(largest)) / size;
        column(largest) = size;
    }
    as_eigen(vectors) = columns;
}

}  // namespace dy::linalg
