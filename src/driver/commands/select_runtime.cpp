// A build system must name its sources before anything is translated, yet the parts of the runtime that hold Eigen's
// decompositions take minutes to compile. So it names a stand-in for every source of the runtime, and this fills them
// in: one that the generated code needs includes the real source, and the others stay empty.

#include "driver/commands/commands.hpp"
#include "driver/environment.hpp"
#include "driver/outputs.hpp"
#include "driver/runtime_sources.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// Adds the runtime headers that a generated file includes, itself or through its neighbours.
void collect_headers(const fs::path& file, std::set<fs::path>& visited, std::vector<std::string>& headers) {
    if (!visited.insert(fs::weakly_canonical(file)).second) return;
    for (const std::string& included : included_names(read_file(file))) {
        if (included.starts_with("dy/")) {
            headers.push_back(included);
        } else if (const fs::path neighbour = file.parent_path() / included; is_file(neighbour)) {
            collect_headers(neighbour, visited, headers);
        }
    }
}

}  // namespace

ExitStatus select_runtime(const Request& request) {
    require_includable(runtime_folder());
    std::set<fs::path> visited;
    std::vector<std::string> headers;
    for (const std::string& file : request.files) collect_headers(file, visited, headers);

    const RuntimeSources runtime(runtime_folder());
    const RuntimeSources::Names needed = runtime.sources_for(runtime.reached_by(headers));
    std::vector<OutputFile> outputs;
    for (const std::string& source : runtime.sources_for(runtime.all())) {
        const std::string text =
            needed.contains(source) ? "#include \"" + runtime.path(source).string() + "\"\n" : "// Not needed.\n";
        outputs.push_back({fs::path(request.output) / source, generated_mark(OutputKind::cpp) + ".\n" + text});
    }
    write_outputs(std::move(outputs));
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
