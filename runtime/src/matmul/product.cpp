#include "product.hpp"

#include <Eigen/Core>

namespace dy::nd {

namespace {

template <class T, int Order>
using matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Order>;

template <class T, int Order>
using matrix_map = Eigen::Map<const matrix<T, Order>, Eigen::Unaligned, Eigen::OuterStride<>>;

// Calls `function` with an Eigen map of the matrix, or of a copy if neither its rows nor its columns are dense.
template <class T, class Function>
void with_map(const matrix_view<T>& view, const Function& function) {
    const bool dense_rows = view.column_stride == 1 || view.columns == 1;
    const bool dense_columns = view.row_stride == 1 || view.rows == 1;
    if (dense_rows && (view.row_stride >= view.columns || view.rows == 1)) {
        const extent stride = view.rows == 1 ? view.columns : view.row_stride;
        return function(matrix_map<T, Eigen::RowMajor>(view.data, view.rows, view.columns, stride));
    }
    if (dense_columns && view.column_stride >= view.rows) {
        return function(matrix_map<T, Eigen::ColMajor>(view.data, view.rows, view.columns, view.column_stride));
    }
    matrix<T, Eigen::RowMajor> dense(view.rows, view.columns);
    for (extent row = 0; row < view.rows; ++row) {
        for (extent column = 0; column < view.columns; ++column) dense(row, column) = view(row, column);
    }
    function(matrix_map<T, Eigen::RowMajor>(dense.data(), view.rows, view.columns, view.columns));
}

}  // namespace

template <class T>
void large_product(const matrix_view<T>& a, const matrix_view<T>& b, T* result) {
    Eigen::Map<matrix<T, Eigen::RowMajor>> product(result, a.rows, b.columns);
    product.setZero();
    with_map(a, [&]<class Left>(const Left& left) {
        with_map(b, [&]<class Right>(const Right& right) {
            // The operator would also instantiate the products for small matrices, which the caller has covered.
            using kernel = Eigen::internal::generic_product_impl<Left, Right, Eigen::DenseShape, Eigen::DenseShape,
                                                                 Eigen::GemmProduct>;
            kernel::scaleAndAddTo(product, left, right, T(1));
        });
    });
}

template void large_product(const matrix_view<float>&, const matrix_view<float>&, float*);
template void large_product(const matrix_view<double>&, const matrix_view<double>&, double*);

}  // namespace dy::nd
