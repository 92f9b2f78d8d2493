// What translated programs cannot show: the C++ interface, and the paths that only large arrays take.
#include "dy/array.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "dy/eigen.hpp"
#include "dy/matmul.hpp"

namespace {

using vector = dy::array<double, 1>;
using matrix = dy::array<double, 2>;
namespace nd = dy::nd;

matrix counting(std::int64_t rows, std::int64_t columns) {
    matrix result = matrix::empty({rows, columns});
    for (std::int64_t i = 0; i < result.size(); ++i) result.data()[i] = static_cast<double>(i);
    return result;
}

std::string text(const nd::any_array& array) { return std::string(nd::to_text(array, {}, " ", 0, 0)); }

}  // namespace

TEST_CASE("indices are checked, and count from the end when negative") {
    const matrix a = counting(2, 3);
    CHECK(a(1, -1) == 5);
    CHECK_THROWS_WITH_AS(a(0, 3), "index 3 is out of bounds for axis 1 with size 3", dy::IndexError);
    CHECK_THROWS_AS(a(INT64_MIN, 0), dy::IndexError);
    CHECK_THROWS_AS(matrix::zeros({INT64_MAX, 2}), dy::ValueError);
}

TEST_CASE("views share elements and have an identity of their own") {
    const matrix a = counting(3, 4);
    const matrix corner = a.view<2>(nd::from(1), nd::slice({}, {}, -2));
    corner.set(0, 0, -1);
    CHECK(text(corner) == "[[-1.  5.]\n [11.  9.]]");
    CHECK(a(1, 3) == -1);
    CHECK(a == matrix(a));
    CHECK(a.view<2>(nd::all) != a);
}

TEST_CASE("reshape copies only when no strides fit") {
    const matrix a = counting(4, 6);
    const matrix left = a.view<2>(nd::all, nd::until(4));
    CHECK(nd::reshape(left, {2, 2, 2, 2}).memory.buffer == nd::any_array(a).memory.buffer);
    CHECK(nd::reshape(left, {2, 8}).memory.buffer != nd::any_array(a).memory.buffer);
    CHECK(vector(nd::reshape(a.view<2>(nd::all, nd::slice({}, {}, 2)), -1)).stride(0) == 2);
}

TEST_CASE("large loops broadcast, and follow the memory order of their inputs") {
    const matrix a = counting(37, 1500);
    const matrix column = counting(37, 1);
    const matrix sum = dy::map<matrix>([](double x, double y, double z) { return x + y * z; }, a, column, 0.5);
    const matrix turned = dy::map<matrix>([](double x) { return -x; }, a.transposed());
    CHECK(turned.stride(0) == 1);
    int wrong = 0;
    for (std::int64_t i = 0; i < 37; ++i) {
        for (std::int64_t j = 0; j < 1500; ++j)
            wrong += sum(i, j) != a(i, j) + column(i, 0) / 2 || turned(j, i) != -a(i, j);
    }
    CHECK(wrong == 0);
    CHECK_THROWS_AS(dy::map<matrix>([](double x, double y) { return x + y; }, a, a.transposed()), dy::ValueError);
}

TEST_CASE("assignment reads overlapping inputs first") {
    const vector a = counting(1, 500).row(0);
    dy::assign(
        a.view<1>(nd::from(1)), [](double x) { return 2 * x; }, a.view<1>(nd::until(-1)));
    CHECK(a(499) == 996);
}

TEST_CASE("a fused sum rounds as the sum of the stored array does") {
    const matrix a = counting(3, 7001);
    const auto kernel = [](double x) { return 1 / (x + 3); };
    const matrix stored = dy::map<matrix>(kernel, a);
    CHECK(dy::reduce<dy::by::sum, double>(kernel, a) == dy::reduce<dy::by::sum, double>(dy::identity, stored));
    for (const std::int64_t axis : {0, 1}) {
        const vector fused = dy::reduce_along<dy::by::sum, vector>(axis, kernel, a);
        CHECK(fused(-1) == dy::reduce_along<dy::by::sum, vector>(axis, dy::identity, stored)(-1));
    }
    CHECK(text(dy::reduce_along<dy::by::max, matrix>(1, dy::identity, a)) == "[[ 7000.]\n [14001.]\n [21002.]]");
}

TEST_CASE("large products agree with Eigen's for every layout") {
    const matrix a = counting(30, 30);
    const matrix layouts[] = {a, a.transposed(), a.view<2>(nd::slice({}, {}, -1))};
    for (const matrix& left : layouts) {
        for (const matrix& right : layouts) {
            const matrix product = dy::matmul(left, right);
            CHECK(dy::as_eigen(product) == dy::as_eigen(left).lazyProduct(dy::as_eigen(right)));
        }
        CHECK(dy::matmul(left, a.row(2))(1) == dy::as_eigen(left).row(1).dot(dy::as_eigen(a).row(2)));
    }
}

TEST_CASE("C++ memory is borrowed without a copy") {
    Eigen::MatrixXd points = Eigen::MatrixXd::Zero(4, 3);
    const matrix borrowed = dy::view(points);
    const matrix kept = borrowed.owned();
    borrowed.set(2, 1, 7);
    CHECK(points(2, 1) == 7);
    CHECK(kept(2, 1) == 0);
    CHECK(dy::view(points.row(2))(1) == 7);

    const std::vector<int> constants{1, 2, 3, 4, 5, 6};
    CHECK(dy::view(constants.data(), {2, 3})(1, 0) == 4);
    CHECK_THROWS_AS(dy::view(constants).set(0, 9), dy::ValueError);
}
