// What dy2cpp takes from the machine that it runs on.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/files.hpp"

namespace dy2cpp::driver {

std::string_view version();

/// Nothing if the environment variable is unset or empty.
std::optional<std::string> variable(const char* name);

/// The variable's words, split at spaces outside quotes. No shell is involved, so nothing is expanded.
std::vector<std::string> variable_words(const char* name);

fs::path own_executable();

/// Holds `include/`, `src/` and `python/`.
const fs::path& runtime_folder();

/// Holds `Eigen/`.
fs::path eigen_folder();

fs::path cache_folder();

/// Whether standard error is a terminal that understands escape sequences.
bool is_interactive();

}  // namespace dy2cpp::driver
