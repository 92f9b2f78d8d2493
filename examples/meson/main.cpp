// Passes a std::vector to translated NumPy code, without a copy.

#include <iostream>
#include <vector>

#include "control.hpp"

int main() {
    std::vector<double> temperatures{15.0, 19.0, 22.5};
    const dy::array<double, 1> power = control::power(dy::view(temperatures), 21.0);
    for (std::int64_t room = 0; room < power.shape(0); ++room) {
        std::cout << "room " << room << ": " << power(room) << '\n';
    }
}
