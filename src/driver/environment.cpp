#include "driver/environment.hpp"

#include <unistd.h>

#include <boost/program_options/parsers.hpp>
#include <cstdlib>

#include "configuration.hpp"
#include "driver/failure.hpp"

namespace dy2cpp::driver {
namespace {

fs::path find_runtime() {
    const fs::path prefix = own_executable().parent_path().parent_path();
    std::vector<fs::path> candidates{prefix / "share/dy2cpp/runtime", prefix / "runtime", DY2CPP_SOURCE_RUNTIME};
    if (const auto chosen = variable("DY2CPP_RUNTIME")) candidates = {fs::absolute(*chosen)};
    for (const fs::path& candidate : candidates) {
        if (is_folder(candidate / "include/dy")) return candidate;
    }
    throw Failure(ExitStatus::usage, "the runtime is not in " + quote(candidates.front()) + "; set DY2CPP_RUNTIME");
}

}  // namespace

std::string_view version() { return DY2CPP_VERSION; }

std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::vector<std::string> variable_words(const char* name) {
    try {
        return boost::program_options::split_unix(variable(name).value_or(""), " \t\n");
    } catch (const std::runtime_error& error) {
        throw Failure(ExitStatus::usage, "cannot split $" + std::string(name) + " into words: " + error.what());
    }
}

fs::path own_executable() { return fs::read_symlink("/proc/self/exe"); }

const fs::path& runtime_folder() {
    static const fs::path folder = find_runtime();
    return folder;
}

fs::path eigen_folder() {
    const fs::path folder = variable("DY2CPP_EIGEN").value_or(DY2CPP_EIGEN_FOLDER);
    if (!is_file(folder / "Eigen/Core")) {
        throw Failure(ExitStatus::usage, "Eigen is not in " + quote(folder) + "; install it, or set DY2CPP_EIGEN");
    }
    return fs::absolute(folder);
}

fs::path cache_folder() {
    if (const auto folder = variable("DY2CPP_CACHE")) return fs::absolute(*folder);
    if (const auto caches = variable("XDG_CACHE_HOME")) return fs::absolute(*caches) / "dy2cpp";
    if (const auto home = variable("HOME")) return fs::absolute(*home) / ".cache/dy2cpp";
    throw Failure(ExitStatus::usage, "there is no home folder to keep the cache in; set DY2CPP_CACHE");
}

bool is_interactive() { return ::isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb"; }

}  // namespace dy2cpp::driver
