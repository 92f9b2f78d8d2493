// The rule, in Make's syntax, that tells a build system when to translate again.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "driver/files.hpp"

namespace dy2cpp::driver {

/// Each input also gets an empty rule, so that deleting a module does not stop the build.
std::string depfile_text(const std::vector<fs::path>& targets, const std::set<fs::path>& inputs);

}  // namespace dy2cpp::driver
