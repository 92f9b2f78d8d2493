// Passing Eigen objects to translated functions and reading their results, without copies.
#pragma once

#include <Eigen/Core>
#include <type_traits>

#include "dy/array.hpp"

namespace dy {

// A matrix, vector, map or block, in either storage order. Vector types give one axis, and the rest two.
template <class Dense>
requires requires(Dense& dense) {
    dense.data();
    dense.innerStride();
}
auto view(Dense&& dense) {
    if constexpr (std::remove_reference_t<Dense>::IsVectorAtCompileTime) {
        return view(dense.data(), {dense.size()}, {dense.innerStride()});
    } else {
        return view(dense.data(), {dense.rows(), dense.cols()}, {dense.rowStride(), dense.colStride()});
    }
}

// An expression such as `a * b` has no elements in memory, so it is evaluated into a new array.
template <class Expression>
requires(!requires(const Expression& dense) {
    dense.data();
}) auto view(const Eigen::DenseBase<Expression>& expression) {
    const typename Expression::PlainObject value = expression.derived();
    return view(value).copy();
}

// These maps do not keep the array alive.
template <class T>
auto as_eigen(const array<T, 1>& vector) {
    using map = Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, 1>, Eigen::Unaligned, Eigen::InnerStride<>>;
    return map(vector.data(), vector.shape(0), Eigen::InnerStride<>(vector.stride(0)));
}

template <class T>
auto as_eigen(const array<T, 2>& matrix) {
    using strides = Eigen::Stride<Eigen::Dynamic, Eigen::Dynamic>;
    using map =
        Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>, Eigen::Unaligned, strides>;
    return map(matrix.data(), matrix.shape(0), matrix.shape(1), strides(matrix.stride(0), matrix.stride(1)));
}

}  // namespace dy
