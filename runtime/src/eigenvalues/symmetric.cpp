// Eigenvalues of a real symmetric matrix, by the implicit QL iteration with Wilkinson's shift.
#include <Eigen/Eigenvalues>

#include "../linalg/rotation.hpp"
#include "dy/eigenvalues.hpp"

namespace dy::linalg {

namespace {

bool is_decoupled(const band_section& rows, Index i) {
    const double mean = std::sqrt(std::abs(rows.diagonal(i))) * std::sqrt(std::abs(rows.diagonal(i + 1)));
    return std::abs(rows.beside(i)) <= rounding_error * mean + std::sqrt(smallest_normal);
}

// The last row of the block that starts at `first`.
Index end_of_block(const band_section& rows, Index first) {
    Index last = first;
    while (last < rows.last() && !is_decoupled(rows, last)) ++last;
    if (last < rows.last()) rows.beside(last) = 0;
    return last;
}

// Solves a block of two rows. The eigenvalue of larger magnitude comes first.
void solve_pair(band& tridiagonal, Index row, matrix& vectors) {
    double& upper = tridiagonal.diagonal(row);
    double& lower = tridiagonal.diagonal(row + 1);
    const double coupling = tridiagonal.beside(row);
    const bool is_negative = upper + lower < 0, is_rising = upper < lower;
    const double gap = std::hypot(upper - lower, 2 * coupling);
    const double along = upper - lower + (is_rising ? -gap : gap), across = -2 * coupling;
    // Of the two opposite eigenvectors, this is the one whose larger component is positive.
    const double length = std::copysign(std::hypot(along, across), std::abs(along) > std::abs(across) ? along : across);
    rotation turn{across / length, along / length};
    if (is_negative == is_rising) turn = {-turn.sin, turn.cos};
    turn.turn_columns(vectors, row, row + 1);
    const double larger = (upper + lower + (is_negative ? -gap : gap)) / 2;
    lower = upper + lower == 0 ? -larger : upper / larger * lower - coupling / larger * coupling;
    upper = larger;
}

// Chases a bulge from the last row to the first, where an eigenvalue emerges.
void sweep(const band_section& rows, matrix& vectors) {
    const double cotangent = (rows.diagonal(1) - rows.diagonal(0)) / (2 * rows.beside(0));
    const double offset = rows.beside(0) / (cotangent + std::copysign(std::hypot(cotangent, 1.0), cotangent));
    double pivot = rows.diagonal(rows.last()) - rows.diagonal(0) + offset;
    double moved = 0;
    rotation turn{1, 1};
    for (Index i = rows.last() - 1; i >= 0; --i) {
        const double kept = turn.cos * rows.beside(i);
        turn = rotation::onto_axis(pivot, turn.sin * rows.beside(i), i + 1 < rows.last() ? rows.beside(i + 1) : pivot);
        const double below = rows.diagonal(i + 1) - moved;
        const double mixed = (rows.diagonal(i) - below) * turn.sin + 2 * turn.cos * kept;
        moved = turn.sin * mixed;
        rows.diagonal(i + 1) = below + moved;
        pivot = turn.cos * mixed - kept;
        turn.turn_columns(vectors, rows.row(i + 1), rows.row(i));
    }
    rows.diagonal(0) -= moved;
    rows.beside(0) = pivot;
}

void solve_block(band& tridiagonal, const band_section& rows, matrix& vectors) {
    Index turns_left = 30 * tridiagonal.diagonal.size();
    for (Index first = 0; first < rows.last();) {
        const Index last = end_of_block(rows, first);
        if (last - first > 1) {
            if (--turns_left < 0) throw LinAlgError("Eigenvalues did not converge");
            sweep({tridiagonal, rows.row(first), rows.row(last)}, vectors);
            continue;
        }
        if (last > first) solve_pair(tridiagonal, std::min(rows.row(first), rows.row(last)), vectors);
        first = last + 1;
    }
}

void diagonalise(band& tridiagonal, matrix& vectors) {
    const band_section all(tridiagonal, 0, tridiagonal.diagonal.size() - 1);
    for (Index first = 0; first <= all.last();) {
        const Index last = end_of_block(all, first);
        // Eigenvalues emerge at the smaller end.
        const bool is_falling = std::abs(all.diagonal(last)) < std::abs(all.diagonal(first));
        solve_block(tridiagonal, {tridiagonal, is_falling ? last : first, is_falling ? first : last}, vectors);
        first = last + 1;
    }
}

}  // namespace

void eigh(const array<double, 2>& a, const array<double, 1>& values, const array<double, 2>& vectors) {
    if (a.size() == 0) return;
    const matrix given = to_dense(a).triangularView<Eigen::Lower>();
    const double scale = scale_of(given);
    const Eigen::Tridiagonalization<matrix> reduction(given / scale);
    band tridiagonal{reduction.diagonal(), reduction.subDiagonal()};
    matrix basis = vectors.size() > 0 ? matrix(reduction.matrixQ()) : matrix(0, given.cols());
    diagonalise(tridiagonal, basis);
    Eigen::VectorXd& found = tridiagonal.diagonal;
    for (Index first = 0; first < found.size(); ++first) {
        const Index least = std::min_element(found.begin() + first, found.end()) - found.begin();
        std::swap(found(first), found(least));
        basis.col(first).swap(basis.col(least));
    }
    as_eigen(values) = found * scale;
    if (vectors.size() > 0) as_eigen(vectors) = basis;
}

}  // namespace dy::linalg
