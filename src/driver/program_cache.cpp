#include "driver/program_cache.hpp"

#include <sstream>

#include "driver/environment.hpp"
#include "driver/native_build.hpp"
#include "driver/translation.hpp"

namespace dy2cpp::driver {
namespace {

/// How the same request was last met.
struct Record {
    std::string build_identity;
    std::string executable;
    std::string inputs;

    static Record read(const fs::path& path) {
        std::istringstream fields(read_file(path));
        Record record;
        std::getline(fields, record.build_identity, '\0');
        std::getline(fields, record.executable, '\0');
        record.inputs.assign(std::istreambuf_iterator<char>(fields), {});
        return record;
    }

    void write(const fs::path& path) const {
        write_atomically(path, build_identity + '\0' + executable + '\0' + inputs);
    }
};

Digest request_key(const Request& request) {
    Digest key;
    key.add(size_and_time(own_executable())).add(runtime_folder().string());
    key.add(fs::current_path().string()).add_all(request.files);
    for (const fs::path& folder : import_path(request.files.front(), request)) key.add(folder.string());
    return key;
}

std::optional<fs::path> unchanged_executable(const fs::path& record_path, const Cache& cache, const Request& request) {
    if (!is_file(record_path)) return std::nullopt;
    const Record record = Record::read(record_path);
    if (!is_file(record.executable) || !InputLog::still_holds(record.inputs)) return std::nullopt;
    if (record.build_identity != NativeBuild(cache, request).identity().hex()) return std::nullopt;
    mark_as_used(fs::path(record.executable).parent_path());
    return record.executable;
}

}  // namespace

std::optional<fs::path> cached_program(const Request& request) {
    const Cache cache(cache_folder());
    const fs::path record_path = cache.entry(request_key(request)).path("last-build");
    if (auto executable = unchanged_executable(record_path, cache, request)) return executable;

    Translation translation(request.files.front(), request, EntryPoints::main);
    if (translation.is_refused()) return std::nullopt;
    const NativeBuild build(cache, request);
    // A fixed stem, because not every file name can stand in an #include.
    fs::path executable = build.executable(translation.generate({.stem = "program", .track_lines = true}));
    Record{build.identity().hex(), executable, translation.inputs().serialize()}.write(record_path);
    return executable;
}

}  // namespace dy2cpp::driver
