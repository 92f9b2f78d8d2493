#include "dy/os.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>
#include <memory>

#include "../os_error.hpp"
#include "dy/bytes.hpp"

namespace dy::os {
namespace {

using detail::raise_os_error;
using detail::system_name;

str from_system(const char* name) { return decode(name, "utf-8", "surrogateescape"); }

// 0 if there is no such file.
mode_t type_of_file(const str& path) {
    struct stat status;
    return !path.contains(chr(0)) && ::stat(system_name(path).c_str(), &status) == 0 ? status.st_mode & S_IFMT : 0;
}

}  // namespace

str current_directory() {
    char path[PATH_MAX];
    if (!::getcwd(path, sizeof path)) raise_os_error();
    return from_system(path);
}

std::optional<str> environment_variable(const str& name) {
    const char* value = std::getenv(system_name(name).c_str());
    return value ? std::optional(from_system(value)) : std::nullopt;
}

bool exists(const str& path) { return type_of_file(path) != 0; }

bool is_file(const str& path) { return type_of_file(path) == S_IFREG; }

bool is_directory(const str& path) { return type_of_file(path) == S_IFDIR; }

std::int64_t file_size(const str& path) {
    struct stat status;
    if (::stat(system_name(path).c_str(), &status) != 0) raise_os_error(path);
    return status.st_size;
}

list<str> list_directory(const str& path) {
    const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(system_name(path).c_str()), ::closedir);
    if (!directory) raise_os_error(path);
    list<str> names;
    while (const dirent* entry = ::readdir(directory.get())) {
        const str name = from_system(entry->d_name);
        if (name != "." && name != "..") names.append(name);
    }
    return names;
}

void make_directory(const str& path, std::int64_t mode) {
    if (::mkdir(system_name(path).c_str(), static_cast<mode_t>(mode)) != 0) raise_os_error(path);
}

void remove_directory(const str& path) {
    if (::rmdir(system_name(path).c_str()) != 0) raise_os_error(path);
}

void remove_file(const str& path) {
    if (::unlink(system_name(path).c_str()) != 0) raise_os_error(path);
}

}  // namespace dy::os
