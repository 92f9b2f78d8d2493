// Calls the functions of readings.py through the header that dy2cpp generates. Exits with 1 if a result is wrong.

#include <cstdlib>
#include <iostream>
#include <string_view>
#include <vector>

#include "readings.hpp"

namespace {

void expect(bool holds, std::string_view claim) {
    std::cout << (holds ? "ok: " : "FAILED: ") << claim << '\n';
    if (!holds) std::exit(EXIT_FAILURE);
}

}  // namespace

int main() {
    const dy::list<double> smooth = readings::moving_average({1.0, 3.0, 8.0, 4.0}, 2);
    expect(std::vector<double>(smooth.begin(), smooth.end()) == std::vector{2.0, 5.5, 6.0}, "a list comes back");

    expect(readings::first_above(smooth, 5.0) == 1, "int | None is a std::optional");
    expect(!readings::first_above(smooth, 9.0), "None is an empty one");

    try {
        readings::moving_average(smooth, 0);
        expect(false, "a window of 0 is rejected");
    } catch (const dy::ValueError& error) {
        const std::string_view message = error.what();
        expect(message.ends_with("must be positive, not 0"), "a Python exception is a C++ exception");
    }
}
