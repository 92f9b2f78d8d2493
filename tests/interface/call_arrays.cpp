#include <dy/eigen.hpp>
#include <span>
#include <vector>

#include "arrays.hpp"
#include "check.hpp"

using namespace arrays;

namespace {

void eigen_objects() {
    Eigen::MatrixXd points(2, 3);
    points << 1, 2, 3, 5, 6, 7;
    const Eigen::Matrix<double, 2, 3, Eigen::RowMajor> by_rows = points;
    const dy::array<double, 1> centre = centroid(dy::view(points));
    const Eigen::VectorXd copy = dy::as_eigen(centre);
    CHECK(centre(2) == 5 && centre.shape(0) == 3 && copy(0) == 3 && centroid(dy::view(by_rows))(1) == 4);
    CHECK(trace(dy::view(by_rows.rightCols(2))) == 9 && trace(dy::view(points.transpose())) == 7);

    scale(dy::view(points.block(0, 1, 2, 2)), 10);
    scale(dy::view(points.row(1)), 2);
    CHECK(points(0, 0) == 1 && points(0, 1) == 20 && points(1, 0) == 10 && points(1, 2) == 140);
    CHECK(throws<dy::ValueError>([&] { scale(dy::view(by_rows), 2); }));

    const double numbers[] = {1, 2, 3, 4};
    CHECK(trace(dy::view(Eigen::Map<const Eigen::Matrix2d>(numbers))) == 5);
    // An expression has no memory of its own, so it is evaluated.
    CHECK(trace(dy::view(by_rows * by_rows.transpose())) == 124);
}

void other_buffers() {
    std::vector<double> values{1, 2, 3};
    scale(dy::view(values), 2);
    scale(dy::view(std::span(values).first(1)), 5);
    CHECK(values == std::vector<double>{10, 4, 6});
    const std::vector<float> singles{0.5F, 0.25F};
    const float plain[] = {1, 2};
    CHECK(total(dy::view(singles)) == 0.75F && total(dy::view(plain)) == 3);

    std::uint8_t padded[] = {0, 1, 9, 2, 3, 9};
    const std::size_t rows = 2, step = 3;
    const int columns = 2;
    invert(dy::view(padded, {rows, columns}, {step, 1}));
    CHECK(padded[0] == 255 && padded[2] == 9 && padded[4] == 252);
}

void kept_buffers() {
    std::vector<double> values{1, 2, 3, 4};
    const dy::array<double, 1> row = first_row(dy::view(values.data(), {2, 2}));
    const auto window = dy::make<Window>(dy::view(values.data(), {2}));
    CHECK(window->push(dy::view(values)) == 2 && values[3] == 3);
    values.assign(4, 100);
    CHECK(row(1) == 2 && window->weights(1) == 2 && window->push(dy::view(values)) == 2);

    const auto own = dy::array<double, 1>::of({2}, {1, 1});
    CHECK(dy::make<Window>(own)->weights.data() == own.data());
}

}  // namespace

void call_arrays() {
    eigen_objects();
    other_buffers();
    kept_buffers();
}
