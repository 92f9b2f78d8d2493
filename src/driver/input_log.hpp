// What a translation depended on, so that `run` can tell when to repeat it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "driver/files.hpp"

namespace dy2cpp::driver {

/// Reads the file system and remembers the answers. Files that were missing count too: one that appears may shadow
/// a module.
class InputLog {
public:
    std::string read(const fs::path& path);
    bool has_file(const fs::path& path);
    bool has_folder(const fs::path& path);

    std::set<fs::path> files_read() const;

    std::string serialize() const;
    /// Whether everything in a serialized log is still as it was.
    static bool still_holds(std::string_view serialized);

private:
    std::map<std::string, std::string> states_;
};

}  // namespace dy2cpp::driver
