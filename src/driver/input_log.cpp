#include "driver/input_log.hpp"

#include <sstream>

#include "driver/digest.hpp"

namespace dy2cpp::driver {
namespace {

constexpr std::string_view file_state = "file";
constexpr std::string_view folder_state = "folder";

/// The state of a path that was only looked for. That of a file that was read is the digest of its contents.
std::string_view kind_of(const fs::path& path) {
    if (is_file(path)) return file_state;
    return is_folder(path) ? folder_state : "missing";
}

std::string digest_of(std::string_view contents) { return Digest().add(contents).hex(); }

bool was_read(const std::string& state) { return state.size() == Digest::hex_length; }

}  // namespace

std::string InputLog::read(const fs::path& path) {
    std::string contents = read_file(path);
    states_[path] = digest_of(contents);
    return contents;
}

bool InputLog::has_file(const fs::path& path) {
    const std::string_view kind = kind_of(path);
    states_.try_emplace(path, kind);
    return kind == file_state;
}

bool InputLog::has_folder(const fs::path& path) {
    const std::string_view kind = kind_of(path);
    states_.try_emplace(path, kind);
    return kind == folder_state;
}

std::set<fs::path> InputLog::files_read() const {
    std::set<fs::path> files;
    for (const auto& [path, state] : states_) {
        if (was_read(state)) files.insert(path);
    }
    return files;
}

std::string InputLog::serialize() const {
    std::string text;
    for (const auto& [path, state] : states_) text.append(path).append(1, '\0').append(state).append(1, '\0');
    return text;
}

bool InputLog::still_holds(std::string_view serialized) {
    std::istringstream fields{std::string(serialized)};
    for (std::string path, state; std::getline(fields, path, '\0') && std::getline(fields, state, '\0');) {
        if (was_read(state) ? !is_file(path) || digest_of(read_file(path)) != state : kind_of(path) != state)
            return false;
    }
    return true;
}

}  // namespace dy2cpp::driver
