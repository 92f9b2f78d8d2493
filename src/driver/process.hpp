// Other programs. Arguments go to them as they are, never through a shell.
#pragma once

#include <string>
#include <vector>

#include "driver/files.hpp"

namespace dy2cpp::driver {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments left, const Arguments& right);

struct Finished {
    /// The exit status, or minus the number of the signal that ended the process.
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs `program`, from the PATH if it has no slash, and waits for it. `arguments` starts with its `argv[0]`.
/// Without `input` it reads nothing. Throws std::system_error if the program cannot be started.
Finished run_process(const fs::path& program, const Arguments& arguments, const Descriptor* input = nullptr);

/// Replaces this process.
[[noreturn]] void become(const fs::path& program, const Arguments& arguments);

/// Such as "exit status 1" or "signal 11 (Segmentation fault)".
std::string describe_status(int status);

/// An empty file that lives in memory.
Descriptor anonymous_file();

}  // namespace dy2cpp::driver
