// The factorisations with orthogonal factors.
#pragma once

#include <Eigen/QR>
#include <Eigen/SVD>

#include "dense.hpp"

namespace dy::linalg {

template <class T>
void qr(const array<T, 2>& a, const array<T, 2>& q, const array<T, 2>& r) {
    dense<T> basis = dense<T>::Identity(q.shape(0), q.shape(1));
    if (a.size() > 0) {
        const Eigen::HouseholderQR<dense<T>> factors(to_dense(a));
        factors.householderQ().applyThisOnTheLeft(basis);
        as_eigen(r) = dense<T>(factors.matrixQR().topRows(r.shape(0)).template triangularView<Eigen::Upper>());
    }
    as_eigen(q) = basis;
}

template <class T>
void svd(const array<T, 2>& a, const array<T, 2>& u, const array<double, 1>& values, const array<T, 2>& vh) {
    if (a.size() == 0) {
        as_eigen(u).setIdentity();
        as_eigen(vh).setIdentity();
        return;
    }
    unsigned options = 0;
    if (u.size() > 0) {
        options |= u.shape(1) > values.size() ? Eigen::ComputeFullU : Eigen::ComputeThinU;
        options |= vh.shape(0) > values.size() ? Eigen::ComputeFullV : Eigen::ComputeThinV;
    }
    // Eigen 5 would have the options as a template argument, which means compiling all this once for each choice.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    const Eigen::BDCSVD<dense<T>> factors(to_dense(a), options);
#pragma GCC diagnostic pop
    if (factors.info() != Eigen::Success) throw LinAlgError("SVD did not converge");
    as_eigen(values) = factors.singularValues();
    if (u.size() == 0) return;
    as_eigen(u) = factors.matrixU();
    as_eigen(vh) = factors.matrixV().adjoint();
}

}  // namespace dy::linalg
