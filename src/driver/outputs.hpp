// Writing what the user asked for, without harming what is already there.
#pragma once

#include <string>
#include <vector>

#include "driver/files.hpp"

namespace dy2cpp::driver {

struct OutputFile {
    fs::path path;
    std::string contents;
    bool is_executable = false;
};

/// Nothing is replaced until everything has been written. A file that would not change is left untouched, and one
/// that dy2cpp did not write is a Failure.
void write_outputs(std::vector<OutputFile> outputs);

}  // namespace dy2cpp::driver
