#include "driver/environment.hpp"

#include <unistd.h>

#include <boost/program_options/parsers.hpp>
#include <cstdlib>

#include "configuration.hpp"
#include "driver/failure.hpp"

namespace dy2cpp::driver {
namespace {

fs::path prefix() { return own_executable().parent_path().parent_path(); }

fs::path find_runtime() {
    std::vector<fs::path> candidates{prefix() / "share/dy2cpp/runtime", prefix() / "runtime", DY2CPP_SOURCE_RUNTIME};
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
    // The machine that dy2cpp was built on may have kept it somewhere else than this one.
    std::vector<fs::path> candidates{DY2CPP_EIGEN_FOLDER, prefix() / "include/eigen3", "/usr/local/include/eigen3",
                                     "/usr/include/eigen3"};
    if (const auto chosen = variable("DY2CPP_EIGEN")) candidates = {fs::absolute(*chosen)};
    for (const fs::path& candidate : candidates) {
        if (is_file(candidate / "Eigen/Core")) return candidate;
    }
    throw Failure(ExitStatus::usage,
                  "Eigen is not in " + quote(candidates.front()) + "; install it, or set DY2CPP_EIGEN");
}

fs::path cache_folder() {
    if (const auto folder = variable("DY2CPP_CACHE")) return fs::absolute(*folder);
    if (const auto caches = variable("XDG_CACHE_HOME")) return fs::absolute(*caches) / "dy2cpp";
    if (const auto home = variable("HOME")) return fs::absolute(*home) / ".cache/dy2cpp";
    throw Failure(ExitStatus::usage, "there is no home folder to keep the cache in; set DY2CPP_CACHE");
}

bool is_interactive() { return ::isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb"; }

}  // namespace dy2cpp::driver
