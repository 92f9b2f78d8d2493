// Demmel and Kahan's QR iteration, which finds even tiny singular values to full relative accuracy.
#include "bidiagonal.hpp"

#include <algorithm>
#include <optional>

namespace dy::linalg {

namespace {

constexpr double tolerance = 98.7 * rounding_error;  // Its power 7/8.

double sign_of(double x) { return std::copysign(1.0, x); }

// The decomposition of [[first, corner], [0, second]].
struct triangle_svd {
    double larger;
    double smaller;
    rotation left;
    rotation right;
};

// The magnitudes only, for |first| >= |second| and a corner that is not zero.
triangle_svd decompose_falling(double first, double corner, double second) {
    if (std::abs(first) < std::abs(corner) * rounding_error) {
        return {std::abs(corner), std::abs(first / corner * second), {1, second / corner}, {first / corner, 1}};
    }
    const double gap = (std::abs(first) - std::abs(second)) / std::abs(first);
    const double slope = corner / first;
    const double sum = std::hypot(2 - gap, slope);
    const double difference = std::hypot(gap, slope);
    const double growth = (sum + difference) / 2;
    const double twice_tangent = (slope / (sum + 2 - gap) + slope / (difference + gap)) * (1 + growth);
    const double length = std::hypot(twice_tangent, 2.0);
    const rotation right{2 / length, twice_tangent / length};
    const rotation left{(right.cos + right.sin * slope) / growth, second / first * right.sin / growth};
    return {std::abs(first) * growth, std::abs(second) / growth, left, right};
}

triangle_svd decompose(double first, double corner, double second) {
    const bool is_rising = std::abs(second) > std::abs(first);
    triangle_svd result =
        is_rising ? decompose_falling(second, corner, first) : decompose_falling(first, corner, second);
    if (is_rising) {
        result = {
            result.larger, result.smaller, {result.right.sin, result.right.cos}, {result.left.sin, result.left.cos}};
    }
    // The largest element gives the sign of the larger value most reliably, and the determinant gives the other.
    const auto [larger, smaller, left, right] = result;
    const double sign = std::abs(corner) > std::max(std::abs(first), std::abs(second))
                            ? sign_of(left.cos * corner * right.sin)
                        : is_rising ? sign_of(left.sin * second * right.sin)
                                    : sign_of(left.cos * first * right.cos);
    return {sign * larger, sign * sign_of(first * second) * smaller, left, right};
}

// A lower bound on the singular values of the first i + 2 rows, from that of the first i + 1.
double next_bound(const band_section& rows, Index i, double bound) {
    return std::abs(rows.diagonal(i + 1)) * (bound / (bound + std::abs(rows.beside(i))));
}

double negligible_size(const band_section& rows) {
    double bound = std::abs(rows.diagonal(0));
    double least = bound;
    for (Index i = 0; i < rows.last() && least > 0; ++i) least = std::min(least, bound = next_bound(rows, i, bound));
    const auto size = static_cast<double>(rows.last() + 1);
    return std::max(tolerance * least / std::sqrt(size), 6 * size * size * smallest_normal);
}

// Splits the rows if they have converged somewhere. Otherwise it estimates their least singular value.
std::optional<double> least_value_unless_split(const band_section& rows) {
    const Index last = rows.last();
    if (std::abs(rows.beside(last - 1)) <= tolerance * std::abs(rows.diagonal(last))) {
        rows.beside(last - 1) = 0;
        return std::nullopt;
    }
    double bound = std::abs(rows.diagonal(0));
    double least = bound;
    for (Index i = 0; i < last; ++i) {
        if (std::abs(rows.beside(i)) <= tolerance * bound) {
            rows.beside(i) = 0;
            return std::nullopt;
        }
        least = std::min(least, bound = next_bound(rows, i, bound));
    }
    return least;
}

void sweep_without_shift(const band_section& rows, matrix& left, matrix& right) {
    rotation inner, outer;
    for (Index i = 0; i < rows.last(); ++i) {
        double length = 0;
        inner = rotation::onto_axis(rows.diagonal(i) * inner.cos, rows.beside(i), length);
        if (i > 0) rows.beside(i - 1) = outer.sin * length;
        outer = rotation::onto_axis(outer.cos * length, rows.diagonal(i + 1) * inner.sin, rows.diagonal(i));
        inner.turn_columns(right, rows.row(i), rows.row(i + 1));
        outer.turn_columns(left, rows.row(i), rows.row(i + 1));
    }
    const double rest = rows.diagonal(rows.last()) * inner.cos;
    rows.diagonal(rows.last()) = rest * outer.cos;
    rows.beside(rows.last() - 1) = rest * outer.sin;
}

void sweep(const band_section& rows, double shift, matrix& left, matrix& right) {
    const double top = rows.diagonal(0);
    double pivot = (std::abs(top) - shift) * (sign_of(top) + shift / top);
    double bulge = rows.beside(0);
    for (Index i = 0; i < rows.last(); ++i) {
        const rotation inner = rotation::onto_axis(pivot, bulge, i > 0 ? rows.beside(i - 1) : pivot);
        inner.turn(rows.diagonal(i), rows.beside(i));
        inner.turn(bulge = 0, rows.diagonal(i + 1));
        const rotation outer = rotation::onto_axis(rows.diagonal(i), bulge, rows.diagonal(i));
        outer.turn(rows.beside(i), rows.diagonal(i + 1));
        if (i + 1 < rows.last()) outer.turn(bulge = 0, rows.beside(i + 1));
        pivot = rows.beside(i);
        inner.turn_columns(right, rows.row(i), rows.row(i + 1));
        outer.turn_columns(left, rows.row(i), rows.row(i + 1));
    }
}

// `size` is that of the whole matrix.
void iterate(const band_section& rows, Index size, matrix& left, matrix& right) {
    const std::optional<double> least = least_value_unless_split(rows);
    if (!least) return;
    const Index last = rows.last();
    double largest = std::abs(rows.diagonal(last));
    for (Index i = 0; i < last; ++i)
        largest = std::max({largest, std::abs(rows.diagonal(i)), std::abs(rows.beside(i))});
    const double shift =
        std::abs(decompose(rows.diagonal(last - 1), rows.beside(last - 1), rows.diagonal(last)).smaller);
    const double share = shift / rows.diagonal(0);
    const bool spoils_least = static_cast<double>(size) * tolerance * (*least / largest) <= rounding_error;
    if (spoils_least || share * share < rounding_error) return sweep_without_shift(rows, left, right);
    sweep(rows, shift, left, right);
}

}  // namespace

void diagonalise(band& bidiagonal, matrix& left, matrix& right) {
    Eigen::VectorXd& diagonal = bidiagonal.diagonal;
    const Index size = diagonal.size();
    const double negligible = negligible_size({bidiagonal, 0, size - 1});
    Index earlier_first = size, turns_left = 30 * size + 30;
    bool is_downward = true;
    for (Index last = size - 1; last > 0;) {
        Index first = last;
        while (first > 0 && std::abs(bidiagonal.beside(first - 1)) > negligible) --first;
        if (last - first == 1) {
            const triangle_svd pair = decompose(diagonal(first), bidiagonal.beside(first), diagonal(last));
            diagonal(first) = pair.larger;
            diagonal(last) = pair.smaller;
            pair.left.turn_columns(left, first, last);
            pair.right.turn_columns(right, first, last);
        }
        if (last - first <= 1) {
            last = first - 1;
            continue;
        }
        if (--turns_left < 0) throw LinAlgError("SVD did not converge");
        // A new block is swept from its larger end. Sweeping upwards is sweeping the transpose downwards.
        if (last < earlier_first) is_downward = std::abs(diagonal(first)) >= std::abs(diagonal(last));
        earlier_first = first;
        if (is_downward) {
            iterate({bidiagonal, first, last}, size, left, right);
        } else {
            iterate({bidiagonal, last, first}, size, right, left);
        }
    }
}

}  // namespace dy::linalg
