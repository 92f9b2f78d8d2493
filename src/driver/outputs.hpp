// Writing what the user asked for, without harming what is already there.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "driver/files.hpp"

namespace dy2cpp::driver {

/// Decides how to tell that dy2cpp wrote a file. A `script` has comments that start with `#`.
enum class OutputKind { cpp, script, depfile, executable };

struct OutputFile {
    fs::path path;
    std::string contents;
    OutputKind kind = OutputKind::cpp;
    /// Other outputs. If one of them changes, this gets a new time stamp too.
    std::vector<fs::path> rewritten_with = {};
};

/// What C++ or a script must start with.
std::string generated_mark(OutputKind kind);

/// Throws a Failure for a name that cannot stand in an `#include`.
void require_includable(const fs::path& name);

/// Nothing is replaced until everything has been written. A file that would not change is left untouched. One of
/// `inputs`, or a file that dy2cpp did not write, is a Failure.
void write_outputs(std::vector<OutputFile> outputs, const std::set<fs::path>& inputs = {});

}  // namespace dy2cpp::driver
