// Gaussian elimination of a small system on the stack, where Eigen's solver would spend its time allocating.
#pragma once

#include <cmath>
#include <utility>

#include "dy/linalg.hpp"

namespace dy::linalg {

inline constexpr int largest_small_system = 8;

// Pivots on the largest element of each column, as the general solver does.
inline void solve_small(const array<double, 2>& a, const array<double, 2>& b, const array<double, 2>& x) {
    const auto size = static_cast<int>(a.shape(0));
    const auto width = size + static_cast<int>(b.shape(1));
    double augmented[largest_small_system][2 * largest_small_system];
    double* rows[largest_small_system];
    for (int i = 0; i < size; ++i) {
        rows[i] = augmented[i];
        for (int j = 0; j < width; ++j) rows[i][j] = j < size ? a.unchecked(i, j) : b.unchecked(i, j - size);
    }
    for (int k = 0; k < size; ++k) {
        int pivot = k;
        for (int i = k + 1; i < size; ++i) {
            if (std::abs(rows[i][k]) > std::abs(rows[pivot][k])) pivot = i;
        }
        std::swap(rows[k], rows[pivot]);
        if (rows[k][k] == 0) throw LinAlgError("Singular matrix");
        for (int i = k + 1; i < size; ++i) {
            const double factor = rows[i][k] / rows[k][k];
            for (int j = k + 1; j < width; ++j) rows[i][j] -= factor * rows[k][j];
        }
    }
    for (int k = size - 1; k >= 0; --k) {
        for (int j = size; j < width; ++j) {
            const double value = x.unchecked(k, j - size) = rows[k][j] / rows[k][k];
            for (int i = 0; i < k; ++i) rows[i][j] -= value * rows[i][k];
        }
    }
}

}  // namespace dy::linalg
