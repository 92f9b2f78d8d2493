// What turns a folder of generated files into a project that builds without dy2cpp.
#pragma once

#include <string>
#include <vector>

#include "driver/outputs.hpp"
#include "driver/request.hpp"

namespace dy2cpp::driver {

/// The parts of the runtime that `headers` call for, `CMakeLists.txt` and `meson.build`, all in the output folder.
std::vector<OutputFile> bundle_files(const Request& request, const std::vector<std::string>& headers);

/// Runtime files that an earlier bundle in the same folder had, and that are not among `current`.
std::vector<fs::path> stale_bundle_files(const Request& request, const std::vector<OutputFile>& current);

}  // namespace dy2cpp::driver
