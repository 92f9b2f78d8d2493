// Francis's QR iteration with double shifts.
#include "schur.hpp"

#include <array>

namespace dy::linalg {

namespace {

// Two conjugate shifts, or one real shift twice.
using shift_pair = std::complex<double>;
using triple = std::array<double, 3>;

// Ahues and Tisseur's test of the element left of h(row, row).
bool is_negligible(const matrix& h, Index row) {
    const double below = std::abs(h(row, row - 1)), above = std::abs(h(row - 1, row));
    const double tiny = smallest_normal * static_cast<double>(h.rows()) / epsilon;
    if (below <= tiny) return true;
    double neighbours = std::abs(h(row - 1, row - 1)) + std::abs(h(row, row));
    if (neighbours == 0) {
        neighbours =
            (row > 1 ? std::abs(h(row - 1, row - 2)) : 0) + (row + 1 < h.rows() ? std::abs(h(row + 1, row)) : 0);
    }
    const double gap = std::abs(h(row - 1, row - 1) - h(row, row));
    return below <= epsilon * neighbours && below * above <= std::max(tiny, epsilon * std::abs(h(row, row)) * gap);
}

// The eigenvalues of [[a, b], [c, d]]; if they are real, the one nearer to d.
shift_pair shifts_of(double a, double b, double c, double d) {
    const double mean = (a + d) / 2;
    const double deficit = (a - mean) * (d - mean) - b * c;
    const double root = std::sqrt(std::abs(deficit));
    if (deficit >= 0) return {mean, root};
    return std::abs(mean + root - d) <= std::abs(mean - root - d) ? mean + root : mean - root;
}

// Every tenth turn without progress takes an arbitrary shift, to break a cycle.
shift_pair choose_shifts(const matrix& h, Index first, Index last, int turn) {
    if (turn % 10 != 0) return shifts_of(h(last - 1, last - 1), h(last - 1, last), h(last, last - 1), h(last, last));
    const Index row = turn % 20 == 0 ? last - 1 : first + 1;
    const double size = std::abs(h(row, row - 1)) + std::abs(h(row + 1, row));
    const double centre = 0.75 * size + (turn % 20 == 0 ? h(last, last) : h(first, first));
    return shifts_of(centre, -0.4375 * size, size, centre);
}

// The direction of the first column of (h - shift)(h - conj(shift)), for the block that starts at `row`.
triple first_column(const matrix& h, Index row, shift_pair shift) {
    const double excess = h(row, row) - shift.real(), below = h(row + 1, row);
    const double scale = std::abs(excess) + shift.imag() + std::abs(below);
    return {below / scale * h(row, row + 1) + excess * (excess / scale) + shift.imag() * (shift.imag() / scale),
            below / scale * (excess + h(row + 1, row + 1) - shift.real()), below / scale * h(row + 2, row + 1)};
}

// A sweep may start below the top of its block, where two elements in a row are small.
bool may_start_at(const matrix& h, Index row, const triple& column) {
    const double diagonal = std::abs(h(row - 1, row - 1)) + std::abs(h(row, row)) + std::abs(h(row + 1, row + 1));
    return std::abs(h(row, row - 1)) * (std::abs(column[1]) + std::abs(column[2])) <=
           epsilon * std::abs(column[0]) * diagonal;
}

// I - scale * v * v^T with v[0] = 1, which takes a vector to (length, 0, 0).
struct reflection {
    explicit reflection(const triple& x) : length(x[0]) {
        if (x[1] == 0 && x[2] == 0) return;
        length = -std::copysign(std::hypot(x[0], x[1], x[2]), x[0]);
        scale = (length - x[0]) / length;
        v = {1, x[1] / (x[0] - length), x[2] / (x[0] - length)};
    }

    void apply(double* x, Index stride, Index count) const {
        const double amount = scale * (x[0] + v[1] * x[stride] + (count > 2 ? v[2] * x[2 * stride] : 0));
        x[0] -= amount;
        x[stride] -= amount * v[1];
        if (count > 2) x[2 * stride] -= amount * v[2];
    }

    double length;
    double scale = 0;
    triple v = {1, 0, 0};
};

void sweep(matrix& h, Index first, Index last, shift_pair shift, matrix& basis) {
    Index start = last - 2;
    while (start > first && !may_start_at(h, start, first_column(h, start, shift))) --start;
    for (Index k = start; k < last; ++k) {
        const Index count = std::min<Index>(3, last - k + 1);
        const reflection mirror(k == start ? first_column(h, k, shift)
                                           : triple{h(k, k - 1), h(k + 1, k - 1), count > 2 ? h(k + 2, k - 1) : 0});
        if (k > start) {
            for (Index i = 0; i < count; ++i) h(k + i, k - 1) = i == 0 ? mirror.length : 0;
        } else if (start > first) {
            h(k, k - 1) *= 1 - mirror.scale;
        }
        for (Index column = k; column < h.cols(); ++column) mirror.apply(&h(k, column), 1, count);
        for (Index row = 0; row <= std::min(k + 3, last); ++row) mirror.apply(&h(row, k), h.rows(), count);
        for (Index row = 0; row < basis.rows(); ++row) mirror.apply(&basis(row, k), basis.rows(), count);
    }
}

void turn_plane(matrix& h, Index row, rotation turn, matrix& basis) {
    for (Index column = row; column < h.cols(); ++column) turn.turn(h(row, column), h(row + 1, column));
    turn.turn_columns(h, row, row + 1);
    turn.turn_columns(basis, row, row + 1);
}

// Makes a block of two rows triangular if its eigenvalues are real, and otherwise makes its diagonal elements equal.
void standardise_pair(matrix& h, Index row, matrix& basis) {
    double &a = h(row, row), &b = h(row, row + 1), &c = h(row + 1, row), &d = h(row + 1, row + 1);
    const double half_gap = (a - d) / 2, discriminant = half_gap * half_gap + b * c;
    if (b == 0) {
        turn_plane(h, row, {0, 1}, basis);
    } else if (discriminant >= 4 * epsilon * std::max({std::abs(half_gap), std::abs(b), std::abs(c)})) {
        const double excess = half_gap + std::copysign(std::sqrt(discriminant), half_gap);
        const double upper = d + excess, lower = d - b / excess * c, length = std::hypot(excess, c);
        turn_plane(h, row, {excess / length, c / length}, basis);
        a = upper;
        d = lower;
    } else {
        if (half_gap != 0) {
            const double length = std::hypot(b + c, a - d), mean = (a + d) / 2;
            const double cos = std::sqrt((1 + std::abs(b + c) / length) / 2);
            turn_plane(h, row, {cos, -half_gap / (length * cos) * std::copysign(1.0, b + c)}, basis);
            a = d = mean;
        }
        if (c == 0 || (b != 0 && std::signbit(b) != std::signbit(c))) return;
        const double length = std::sqrt(std::abs(b + c));
        turn_plane(h, row, {std::sqrt(std::abs(b)) / length, std::sqrt(std::abs(c)) / length}, basis);
    }
    c = 0;
}

}  // namespace

void to_schur_form(matrix& hessenberg, matrix& basis) {
    int turn = 0;
    for (Index last = hessenberg.rows() - 1; last > 0;) {
        Index first = last;
        while (first > 0 && !is_negligible(hessenberg, first)) --first;
        if (first > 0) hessenberg(first, first - 1) = 0;
        if (last - first > 1) {
            if (++turn > 30 * std::max<Index>(10, hessenberg.rows())) throw LinAlgError("Eigenvalues did not converge");
            sweep(hessenberg, first, last, choose_shifts(hessenberg, first, last, turn), basis);
            continue;
        }
        if (last > first) standardise_pair(hessenberg, first, basis);
        last = first - 1;
        turn = 0;
    }
}

}  // namespace dy::linalg
