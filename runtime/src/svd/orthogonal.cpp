// QR and singular value decompositions of real matrices.
#include "../linalg/orthogonal.hpp"

#include <algorithm>

#include "bidiagonal.hpp"
#include "dy/svd.hpp"

namespace dy::linalg {

namespace {

// Beyond this LAPACK divides and conquers, and so does Eigen.
constexpr Index largest_iterated_size = 25;

// A matrix as left * band * right^T. Both factors have orthonormal columns.
struct factors {
    matrix left;
    band middle;
    matrix right;
};

// `a` is not wide, and the left factor gets `width` columns.
factors bidiagonalise(matrix a, Index width) {
    const Index rows = a.rows(), size = a.cols();
    factors result{matrix::Identity(rows, width), {Eigen::VectorXd(size), Eigen::VectorXd(size - 1)}, {}};
    Eigen::VectorXd left_scales(size), right_scales(size - 1), workspace(rows);
    matrix right_vectors(size, size);
    for (Index i = 0; i < size; ++i) {
        const Index rest = size - i - 1;
        a.col(i).tail(rows - i).makeHouseholderInPlace(left_scales(i), result.middle.diagonal(i));
        if (rest == 0) break;
        a.bottomRightCorner(rows - i, rest)
            .applyHouseholderOnTheLeft(a.col(i).tail(rows - i - 1), left_scales(i), workspace.data());
        right_vectors.col(i) = a.row(i).transpose();
        right_vectors.col(i).tail(rest).makeHouseholderInPlace(right_scales(i), result.middle.beside(i));
        a.bottomRightCorner(rows - i - 1, rest)
            .applyHouseholderOnTheRight(right_vectors.col(i).tail(rest - 1), right_scales(i), workspace.data());
    }
    result.right = matrix::Identity(size, size);
    Eigen::householderSequence(a, left_scales).applyThisOnTheLeft(result.left);
    Eigen::householderSequence(right_vectors, right_scales)
        .setLength(size - 1)
        .setShift(1)
        .applyThisOnTheLeft(result.right);
    return result;
}

// Makes factors of a^T, whose band is upper bidiagonal, into such factors of a.
void transpose(factors& parts) {
    parts.left.swap(parts.right);
    band& middle = parts.middle;
    for (Index i = 0; i < middle.beside.size(); ++i) {
        const rotation turn = rotation::onto_axis(middle.diagonal(i), middle.beside(i), middle.diagonal(i));
        turn.turn(middle.beside(i) = 0, middle.diagonal(i + 1));
        turn.turn_columns(parts.left, i, i + 1);
    }
}

// A much longer than wide matrix is first made triangular.
factors reduce(const matrix& a, Index width) {
    const bool is_wide = a.cols() > a.rows();
    const matrix tall = is_wide ? matrix(a.transpose()) : a;
    const Index size = tall.cols();
    if (tall.rows() < size * 11 / 6) {
        factors result = bidiagonalise(tall, width);
        if (is_wide) transpose(result);
        return result;
    }
    const Eigen::HouseholderQR<matrix> qr(tall);
    const matrix triangle = qr.matrixQR().topRows(size).triangularView<Eigen::Upper>();
    factors result = bidiagonalise(is_wide ? matrix(triangle.transpose()) : triangle, size);
    matrix& longer = is_wide ? result.right : result.left;
    matrix extended = matrix::Identity(tall.rows(), width);
    extended.topLeftCorner(size, size) = longer;
    qr.householderQ().applyThisOnTheLeft(extended);
    longer = extended;
    return result;
}

void exchange(factors& parts, Index i, Index j) {
    std::swap(parts.middle.diagonal(i), parts.middle.diagonal(j));
    parts.left.col(i).swap(parts.left.col(j));
    parts.right.col(i).swap(parts.right.col(j));
}

// LAPACK sorts three times over, by selection. That decides the order of equal values, as in a diagonal covariance.
void sort_descending(factors& parts) {
    const Index size = parts.middle.diagonal.size();
    double* const begin = parts.middle.diagonal.data();
    for (Index i = 0; i < size; ++i) {
        if (begin[i] < 0) (size == 1 ? parts.left : parts.right).col(i) *= -1;
        begin[i] = std::abs(begin[i]);
    }
    for (Index last = size - 1; last > 0; --last) {
        Index least = 0;
        for (Index i = 1; i <= last; ++i) least = begin[i] <= begin[least] ? i : least;
        exchange(parts, least, last);
    }
    for (Index i = 0; i < size; ++i) exchange(parts, i, std::min_element(begin + i, begin + size) - begin);
    for (Index i = 0; i < size; ++i) exchange(parts, i, std::max_element(begin + i, begin + size) - begin);
}

}  // namespace

template void qr(const array<double, 2>&, const array<double, 2>&, const array<double, 2>&);

void svd(const array<double, 2>& a, const array<double, 2>& u, const array<double, 1>& values,
         const array<double, 2>& vh) {
    if (a.size() == 0 || values.size() > largest_iterated_size) return svd<double>(a, u, values, vh);
    const matrix given = to_dense(a);
    if (!given.allFinite()) throw LinAlgError("SVD did not converge");
    const double scale = scale_of(given);
    factors parts = reduce(given / scale, std::max({values.size(), u.shape(1), vh.shape(0)}));
    diagonalise(parts.middle, parts.left, parts.right);
    sort_descending(parts);
    as_eigen(values) = parts.middle.diagonal * scale;
    if (u.size() == 0) return;
    as_eigen(u) = parts.left;
    as_eigen(vh) = parts.right.transpose();
}

}  // namespace dy::linalg
