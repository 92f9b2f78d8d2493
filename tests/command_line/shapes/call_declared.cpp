// Prints what the entry guards say of each call.
#include <iostream>
#include <optional>

#include "declared.hpp"
#include "geometry.hpp"

namespace {

dy::array<double, 1> vector(int size) { return dy::array<double, 1>::zeros({size}); }
dy::array<double, 2> matrix(int rows, int columns) { return dy::array<double, 2>::zeros({rows, columns}); }

template <class Call>
void attempt(const Call& call) {
    try {
        call();
        std::cout << "accepted\n";
    } catch (const dy::ValueError& error) {
        std::cout << error.what() << '\n';
    }
}

}  // namespace

int main() {
    attempt([] { geometry::project(matrix(5, 4)); });
    attempt([] { geometry::centroid(matrix(5, 3), vector(4)); });
    attempt([] { geometry::project(matrix(0, 3)); });
    attempt([] { declared::trace(matrix(2, 3)); });
    attempt([] { declared::middle(vector(4), 2); });
    attempt([] { declared::product({vector(2), vector(3)}); });
    attempt([] { declared::count({vector(3), vector(2)}, std::nullopt); });
    attempt([] { declared::count({vector(3)}, vector(4)); });
    attempt([] { declared::trace_of_a_wide_matrix(); });
}
