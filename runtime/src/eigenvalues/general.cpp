// Eigenvalues of any real matrix: balance it, reduce it to Schur's form, and read the vectors off that.
#include <Eigen/Eigenvalues>

#include "dy/eigenvalues.hpp"
#include "schur.hpp"

namespace dy::linalg {

namespace {

using complex = std::complex<double>;

// Parlett and Reinsch's balancing: a similar matrix, whose rows and columns have norms of about the same size.
struct balanced {
    explicit balanced(matrix given) : a(std::move(given)), origins(a.rows()), scales(Eigen::VectorXd::Ones(a.rows())) {
        for (Index i = 0; i < a.rows(); ++i) origins(i) = i;
        while (isolate_rows()) {
        }
        while (isolate_columns()) {
        }
        while (equalise_norms()) {
        }
    }

    matrix a;
    Eigen::Matrix<Index, Eigen::Dynamic, 1> origins;
    Eigen::VectorXd scales;

private:
    void exchange(Index i, Index j) {
        a.row(i).swap(a.row(j));
        a.col(i).swap(a.col(j));
        std::swap(origins(i), origins(j));
    }

    bool is_alone(Index place, bool in_row) const {
        for (Index i = first_; i < end_; ++i) {
            if (i != place && (in_row ? a(place, i) : a(i, place)) != 0) return false;
        }
        return true;
    }

    // A row or column with nothing beside its diagonal element shows an eigenvalue, and is moved out of the way.
    bool isolate_rows() {
        const Index before = end_;
        for (Index i = end_ - 1; i >= 0; --i) {
            if (is_alone(i, true)) exchange(i, --end_);
        }
        return end_ != before;
    }

    bool isolate_columns() {
        const Index before = first_;
        for (Index i = first_; i < end_; ++i) {
            if (is_alone(i, false)) exchange(i, first_++);
        }
        return first_ != before;
    }

    bool equalise_norms() {
        bool has_changed = false;
        for (Index i = first_; i < end_; ++i) {
            const double column = a.col(i).segment(first_, end_ - first_).norm();
            const double row = a.row(i).segment(first_, end_ - first_).norm();
            if (column == 0 || row == 0) continue;
            double factor = 1;
            while (column * factor < row / factor / 2) factor *= 2;
            while (column * factor / 2 >= row / factor) factor /= 2;
            if (column * factor + row / factor >= 0.95 * (column + row)) continue;
            scales(i) *= factor;
            a.row(i) /= factor;
            a.col(i) *= factor;
            has_changed = true;
        }
        return has_changed;
    }

    Index first_ = 0;
    Index end_ = a.rows();
};

bool starts_pair(const matrix& schur, Index row) {
    return row >= 0 && row + 1 < schur.rows() && schur(row + 1, row) != 0;
}

// Of a pair, this is the one with a positive imaginary part.
complex eigenvalue_at(const matrix& schur, Index row) {
    if (!starts_pair(schur, row)) return schur(row, row);
    return {schur(row, row), std::sqrt(std::abs(schur(row, row + 1))) * std::sqrt(std::abs(schur(row + 1, row)))};
}

// By back substitution. A repeated eigenvalue is moved a little, so that nothing is divided by zero.
Eigen::VectorXcd schur_eigenvector(const matrix& schur, Index place) {
    const complex value = eigenvalue_at(schur, place);
    const double least = std::max(epsilon * std::abs(value), 1e-150);
    const auto nonzero = [&](complex divisor, double size) { return std::abs(divisor) < size ? size : divisor; };
    Eigen::VectorXcd x = Eigen::VectorXcd::Zero(place + (starts_pair(schur, place) ? 2 : 1));
    x(place) = 1;
    if (starts_pair(schur, place)) {
        const double above = schur(place, place + 1), below = schur(place + 1, place);
        x(place + 1) = {0, value.imag() / above};
        if (std::abs(above) < std::abs(below)) x *= -value.imag() / below;
    }
    const auto remainder = [&](Index row) {
        complex sum = 0;
        for (Index column = row + 1; column < x.size(); ++column) sum -= schur(row, column) * x(column);
        return sum;
    };
    for (Index row = place - 1; row >= 0; --row) {
        const complex lower = remainder(row), d = schur(row, row) - value;
        if (starts_pair(schur, row - 1)) {
            const complex upper = remainder(--row), a = schur(row, row) - value;
            const double b = schur(row, row + 1), c = schur(row + 1, row);
            const complex determinant = nonzero(a * d - b * c, least * std::abs(b));
            x(row) = (upper * d - b * lower) / determinant;
            x(row + 1) = (a * lower - c * upper) / determinant;
        } else {
            x(row) = lower / nonzero(d, least);
        }
        if (std::abs(x(row)) > 1e100) x /= std::abs(x(row));
    }
    return x;
}

// Of length one, and turned by less than a right angle so that its largest component is real.
void normalise(Eigen::VectorXcd& x) {
    Index largest = 0;
    x.cwiseAbs2().maxCoeff(&largest);
    double length = 0;
    const rotation turn = rotation::onto_axis(x(largest).real(), x(largest).imag(), length);
    if (turn.sin != 0) x *= complex(turn.cos, -turn.sin);
    x(largest) = length;
    x *= 1 / x.norm();
}

}  // namespace

template <class Complex>
void eig(const array<double, 2>& a, const array<Complex, 1>& values, const array<Complex, 2>& vectors) {
    if (a.size() == 0) return;
    const matrix given = to_dense(a);
    if (!given.allFinite()) throw LinAlgError("Array must not contain infs or NaNs");
    const double scale = scale_of(given);
    const balanced similar(given / scale);
    const Eigen::HessenbergDecomposition<matrix> reduction(similar.a);
    matrix schur = reduction.matrixH();
    matrix basis = vectors.size() > 0 ? matrix(reduction.matrixQ()) : matrix(0, given.cols());
    to_schur_form(schur, basis);

    Eigen::VectorXcd vector(basis.rows());
    for (Index place = 0; place < schur.rows(); ++place) {
        const bool is_conjugate = starts_pair(schur, place - 1);
        values(place) = is_conjugate ? std::conj(values(place - 1)) : eigenvalue_at(schur, place) * scale;
        if (vectors.size() == 0) continue;
        if (!is_conjugate) {
            const Eigen::VectorXcd x = schur_eigenvector(schur, place);
            for (Index row = 0; row < basis.rows(); ++row) {
                complex sum = 0;
                for (Index i = 0; i < x.size(); ++i) sum += basis(row, i) * x(i);
                vector(similar.origins(row)) = sum * similar.scales(row);
            }
            normalise(vector);
        }
        for (Index row = 0; row < vector.size(); ++row) {
            vectors(row, place) = is_conjugate ? std::conj(vector(row)) : vector(row);
        }
    }
}

template void eig<complex>(const array<double, 2>&, const array<complex, 1>&, const array<complex, 2>&);

}  // namespace dy::linalg
