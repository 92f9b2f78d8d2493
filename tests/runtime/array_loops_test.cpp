// The loops and products choose among many paths, by size, layout and the number of threads. Each test goes through
// them with whole numbers, for which every order of addition gives the same result as a plain loop.
#include <doctest/doctest.h>

#include <algorithm>
#include <complex>
#include <functional>
#include <vector>

#include "dy/array.hpp"
#include "dy/matmul.hpp"
#include "dy/parallel.hpp"

namespace {

namespace nd = dy::nd;
using std::int64_t;
using vector = dy::array<double, 1>;
using matrix = dy::array<double, 2>;

template <class T = double>
dy::array<T, 2> scrambled(int64_t rows, int64_t columns) {
    static unsigned state = 1;
    auto result = dy::array<T, 2>::empty({rows, columns});
    std::generate_n(result.data(), result.size(), [] { return static_cast<T>((state = state * 69069 + 1) >> 28); });
    return result;
}

// In C order, in Fortran order, with gaps between the rows, and with no dense axis.
template <class T = double>
std::vector<dy::array<T, 2>> layouts(int64_t rows, int64_t columns) {
    return {scrambled<T>(rows, columns), scrambled<T>(columns, rows).transposed(),
            scrambled<T>(rows, columns + 1).template view<2>(nd::all, nd::from(1)),
            scrambled<T>(rows, 2 * columns).template view<2>(nd::slice({}, {}, -1), nd::slice({}, {}, 2))};
}

template <class T, class Expected>
bool holds(const dy::array<T, 2>& actual, const Expected& expected) {
    for (int64_t i = 0; i < actual.shape(0); ++i) {
        for (int64_t j = 0; j < actual.shape(1); ++j) {
            if (actual(i, j) != expected(i, j)) return false;
        }
    }
    return true;
}

// Three shares, last first, stand in for threads.
constexpr dy::detail::thread_team backwards_team{
    [] { return 3; },
    [](int shares, void (*task)(const void*, int), const void* context) {
        while (shares > 0) task(context, --shares);
    },
};

void with_and_without_shares(const std::function<void()>& test) {
    test();
    dy::detail::team = &backwards_team;
    test();
    dy::detail::team = nullptr;
}

void for_each_matrix(const std::function<void(const matrix&)>& test) {
    constexpr int64_t shapes[][2] = {{1, 1}, {3, 2}, {1, 127}, {16, 8}, {700, 3}, {2, 1100}, {37, 21}, {190, 133}};
    with_and_without_shares([&] {
        for (const auto& shape : shapes) {
            for (const matrix& a : layouts(shape[0], shape[1])) {
                INFO(a.shape(0), " by ", a.shape(1), ", strides ", a.stride(0), " and ", a.stride(1));
                test(a);
            }
        }
    });
}

template <class T>
void check_products(int64_t rows, int64_t depth, int64_t columns) {
    INFO(rows, " by ", depth, " by ", columns);
    for (const auto& a : layouts<T>(rows, depth)) {
        for (const auto& b : layouts<T>(depth, columns)) {
            CHECK(holds(dy::matmul(a, b), [&](int64_t i, int64_t j) {
                T sum = 0;
                for (int64_t k = 0; k < depth; ++k) sum += a.unchecked(i, k) * b.unchecked(k, j);
                return sum;
            }));
        }
    }
}

}  // namespace

TEST_CASE("maps and assignments broadcast rows, columns and scalars") {
    for_each_matrix([](const matrix& a) {
        const vector row = scrambled(1, a.shape(1)).row(0);
        const matrix column = scrambled(a.shape(0), 1);
        const auto kernel = [](double x, double y, double z, double scale) { return (x - y) * scale + z; };
        const auto expected = [&](int64_t i, int64_t j) { return kernel(a(i, j), row(j), column(i, 0), 3); };
        CHECK(holds(dy::map<matrix>(kernel, a, row, column, 3.0), expected));
        for (const matrix& destination : layouts(a.shape(0), a.shape(1))) {
            dy::assign(destination, dy::identity, a);
            dy::assign(destination, kernel, destination, row, column, 3.0);
            CHECK(holds(destination, expected));
        }
    });
}

TEST_CASE("a temporary input is overwritten, unless something else can see it") {
    const auto twice = [](double x) { return 2 * x; };
    matrix a = scrambled(20, 20);
    const matrix original = a.copy();
    const double* const place = a.data();
    CHECK(dy::map<matrix>(twice, matrix(a)).data() != place);
    const matrix result = dy::map<matrix>(twice, std::move(a));
    CHECK(result.data() == place);
    CHECK(holds(result, [&](int64_t i, int64_t j) { return 2 * original(i, j); }));
}

TEST_CASE("reductions along each axis, and over both") {
    for_each_matrix([](const matrix& a) {
        const matrix column = scrambled(a.shape(0), 1);
        const matrix down = matrix::zeros({1, a.shape(1)});
        const matrix across = matrix::zeros({a.shape(0), 1});
        double total = 0;
        for (int64_t i = 0; i < a.shape(0); ++i) {
            for (int64_t j = 0; j < a.shape(1); ++j) {
                down(0, j) += a(i, j) * column(i, 0);
                across(i, 0) = std::max(across(i, 0), a(i, j));
                total += a(i, j) * column(i, 0);
            }
        }
        const auto times = [](double x, double y) { return x * y; };
        CHECK(holds(dy::reduce_along<dy::by::sum, matrix>(0, times, a, column), down));
        CHECK(holds(dy::reduce_along<dy::by::max, matrix>(1, dy::identity, a), across));
        CHECK(dy::reduce<dy::by::sum, double>(times, a, column) == total);
    });
}

TEST_CASE("a mask selects the same elements whatever the layout") {
    for_each_matrix([](const matrix& a) {
        for (const double limit : {-1.0, 7.0, 14.0, 15.0}) {
            const matrix before = a.copy();
            const auto mask = dy::map<dy::array<bool, 2>>([](double x, double y) { return x > y; }, a, limit);
            const vector chosen = a.gather<1>(mask);
            a.scatter(dy::map<vector>([](double x) { return -x; }, chosen), mask);
            CHECK(holds(a, [&](int64_t i, int64_t j) { return mask(i, j) ? -before(i, j) : before(i, j); }));
            a.scatter(dy::array<double, 0>::zeros({}), mask);
            CHECK(holds(a, [&](int64_t i, int64_t j) { return mask(i, j) ? 0 : before(i, j); }));
            dy::assign(a, dy::identity, before);
        }
    });
}

TEST_CASE("products of every layout, on both sides of each kernel's edges") {
    constexpr int64_t sizes[][3] = {{3, 3, 3}, {9, 6, 5},    {2, 7, 7},    {1, 70, 1},  {1, 33, 41}, {45, 37, 1},
                                    {2, 0, 3}, {13, 17, 19}, {3, 520, 21}, {8, 9, 141}, {1030, 7, 2}};
    for (const auto& size : sizes) {
        check_products<double>(size[0], size[1], size[2]);
        check_products<float>(size[0], size[1], size[2]);
    }
    dy::detail::team = &backwards_team;
    check_products<double>(40, 130, 60);
    check_products<double>(400, 60, 13);
    check_products<double>(300, 130, 1);
    dy::detail::team = nullptr;
}

TEST_CASE("large complex products") {
    using complex_matrix = dy::array<std::complex<double>, 2>;
    const auto join = [](double real, double imag) { return std::complex<double>(real, imag); };
    const auto a = dy::map<complex_matrix>(join, scrambled(17, 18), scrambled(17, 18));
    const auto b = dy::map<complex_matrix>(join, scrambled(19, 18), scrambled(19, 18)).transposed();
    CHECK(holds(dy::matmul(a, b), [&](int64_t i, int64_t j) { return dy::matmul(a.row(i), b.view<1>(nd::all, j)); }));
}
