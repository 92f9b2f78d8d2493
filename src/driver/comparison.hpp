// Where a translated program's run differs from Python's.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "driver/process.hpp"

namespace dy2cpp::driver {

/// With a tolerance, spacing is ignored, and floats may differ by that ratio or, where three or more decimals are
/// printed, by one unit in the last.
bool lines_match(std::string_view python, std::string_view native, std::optional<double> rtol);

struct Comparison {
    bool agrees = true;
    /// The first difference, or a summary of what agreed. It ends in a line end.
    std::string report;
};

/// Compares standard output, then the type of an uncaught exception, then the exit status.
Comparison compare_runs(const Finished& python, const Finished& native, std::optional<double> rtol);

}  // namespace dy2cpp::driver
