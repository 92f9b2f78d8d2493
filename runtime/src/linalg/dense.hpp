#pragma once

#include "dy/eigen.hpp"
#include "dy/linalg.hpp"

namespace dy::linalg {

// Every solver is instantiated for this one kind of matrix.
template <class T>
using dense = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;

template <class T>
dense<T> to_dense(const array<T, 2>& a) {
    return as_eigen(a);
}

}  // namespace dy::linalg
