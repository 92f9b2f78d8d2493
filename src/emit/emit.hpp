// An optimised program to C++ text.
#pragma once

#include <string>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::emit {

struct Options {
    /// Files are named `<stem>.hpp`, `<stem>.cpp` and `<stem>_support.hpp`.
    std::string stem;
    /// Functions note their Python line in exceptions that pass through them. It costs readability, not time.
    bool track_lines = false;
    /// Runtime headers that the source file includes for their effect, such as `dy/threads.hpp`.
    std::vector<std::string> extra_headers = {};
    /// `#line` directives attribute the user's functions to the Python source.
    bool line_directives = false;
};

struct File {
    std::string name;
    std::string text;
};

struct Output {
    /// Exactly one is a `.cpp` file.
    std::vector<File> files;
    /// The runtime headers that the files include, such as `dy/core.hpp`.
    std::vector<std::string> headers;
};

Output generate(const ir::Program& program, const Options& options);

}  // namespace dy2cpp::emit
