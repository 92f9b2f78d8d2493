// Calls two translated libraries, one static and one shared.

#include <dy/eigen.hpp>
#include <iostream>

#include "alarms.hpp"
#include "geometry.hpp"

int main() {
    Eigen::MatrixX2d track{{0, 0}, {3000, 4000}, {3000, 6500}};
    const double distance = geometry::length(dy::view(track));
    std::cout << alarms::describe(distance, 5.0) << '\n';
    try {
        alarms::describe(distance, 0.0);
    } catch (const dy::ValueError& error) {
        std::cout << "ValueError: " << error.what() << '\n';
    }
}
