// The flags that translated code and the runtime need. Every way of building takes them from here.
#pragma once

#include "driver/process.hpp"
#include "driver/request.hpp"

namespace dy2cpp::driver {

/// C++20 and threads are needed too, but each build system has its own way to ask for those.
struct BuildFlags {
    Arguments compile;
    Arguments link;
};

BuildFlags build_flags(const Request& request);

}  // namespace dy2cpp::driver
