// Plane rotations, for the iterations that find singular values and eigenvalues.
//
// Eigen has such iterations, but the signs and the order of what they find are not LAPACK's, and so not NumPy's. A
// program can see those, in a principal component or in a sample of a multivariate normal distribution. So Eigen only
// reduces a real matrix to a narrow band, and the iterations are ours: they choose each rotation, shift and direction
// as LAPACK does.
#pragma once

#include <cmath>
#include <limits>

#include "dense.hpp"

namespace dy::linalg {

using Eigen::Index;
using matrix = dense<double>;

constexpr double epsilon = std::numeric_limits<double>::epsilon();
constexpr double rounding_error = epsilon / 2;
constexpr double smallest_normal = std::numeric_limits<double>::min();

struct rotation {
    double cos = 1;
    double sin = 0;

    // The one that turns (x, y) into (length, 0). Its cosine is not negative.
    static rotation onto_axis(double x, double y, double& length) {
        length = y == 0 ? x : x == 0 ? std::abs(y) : std::copysign(std::hypot(x, y), x);
        return y == 0 ? rotation{} : rotation{x / length, y / length};
    }

    void turn(double& x, double& y) const {
        const double first = cos * x + sin * y;
        y = cos * y - sin * x;
        x = first;
    }

    void turn_columns(matrix& a, Index first, Index second) const {
        double* x = a.col(first).data();
        double* y = a.col(second).data();
        for (Index row = 0; row < a.rows(); ++row) turn(x[row], y[row]);
    }
};

// A power of two near the largest element. Dividing by it keeps squares in range, and rounds nothing.
inline double scale_of(const matrix& a) {
    const double largest = a.cwiseAbs().maxCoeff();
    return std::isnormal(largest) ? std::ldexp(1.0, std::ilogb(largest)) : 1.0;
}

// A symmetric tridiagonal or an upper bidiagonal matrix.
struct band {
    Eigen::VectorXd diagonal;
    Eigen::VectorXd beside;
};

// Some consecutive rows of a band, counted from either end, so that one sweep serves both directions.
class band_section {
public:
    band_section(band& whole, Index from, Index to) : whole_(whole), from_(from), to_(to) {}

    Index last() const { return std::abs(to_ - from_); }
    Index row(Index i) const { return from_ <= to_ ? from_ + i : from_ - i; }
    double& diagonal(Index i) const { return whole_.diagonal(row(i)); }
    // The element that couples rows i and i + 1.
    double& beside(Index i) const { return whole_.beside(std::min(row(i), row(i + 1))); }

private:
    band& whole_;
    Index from_;
    Index to_;
};

}  // namespace dy::linalg
