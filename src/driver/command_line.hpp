// Words to a command and its request.
#pragma once

#include <string>
#include <vector>

#include "driver/failure.hpp"

namespace dy2cpp::driver {

/// Does what the arguments, without the program's name, ask for. Wrong usage is a Failure.
ExitStatus execute(const std::vector<std::string>& arguments);

}  // namespace dy2cpp::driver
