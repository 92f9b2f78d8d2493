// A Python file to an executable, with no work at all when nothing has changed.
#pragma once

#include <optional>

#include "driver/files.hpp"
#include "driver/request.hpp"

namespace dy2cpp::driver {

/// The executable for the request's one file, as a path in the cache. Nothing if the source is refused.
std::optional<fs::path> cached_program(const Request& request);

}  // namespace dy2cpp::driver
