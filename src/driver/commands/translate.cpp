#include <algorithm>
#include <iterator>

#include "driver/bundle.hpp"
#include "driver/commands/commands.hpp"
#include "driver/depfile.hpp"
#include "driver/environment.hpp"
#include "driver/outputs.hpp"
#include "driver/translation.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// A build system may not know of the support header, and then learns of a change in it only through the source.
void add_generated(std::vector<emit::File> files, const fs::path& folder, std::vector<OutputFile>& outputs) {
    std::vector<fs::path> paths;
    for (const emit::File& file : files) paths.push_back(folder / file.name);
    for (emit::File& file : files) {
        OutputFile& output = outputs.emplace_back(OutputFile{folder / file.name, std::move(file.text)});
        if (output.path.extension() == ".cpp") output.rewritten_with = paths;
    }
}

OutputFile depfile(const Request& request, const std::set<fs::path>& inputs) {
    std::vector<fs::path> targets;
    for (const fs::path file : request.files) {
        for (const char* extension : {".hpp", ".cpp"}) targets.push_back(request.output / file.stem() += extension);
    }
    if (!request.depfile_target.empty()) targets = {request.depfile_target};
    return {request.depfile, depfile_text(targets, inputs), OutputKind::depfile};
}

}  // namespace

ExitStatus translate(const Request& request) {
    if (request.depfile.empty() && !request.depfile_target.empty()) {
        throw Failure(ExitStatus::usage, "--depfile-target needs --depfile");
    }
    std::vector<OutputFile> outputs;
    std::vector<std::string> headers;
    std::set<fs::path> inputs{own_executable()};
    bool is_refused = false;
    for (const fs::path file : request.files) {
        const std::string stem = file.stem();
        require_includable(stem);
        Translation translation(file, request, request.with_main ? EntryPoints::both : EntryPoints::exports);
        is_refused = is_refused || translation.is_refused();
        if (is_refused) continue;
        emit::Output output = translation.generate({.stem = stem, .line_directives = request.line_directives});
        add_generated(std::move(output.files), request.output, outputs);
        headers.insert(headers.end(), output.headers.begin(), output.headers.end());
        inputs.merge(translation.inputs().files_read());
    }
    if (is_refused) return ExitStatus::refused;

    std::vector<fs::path> stale;
    if (request.bundle) {
        std::ranges::move(bundle_files(request, headers), std::back_inserter(outputs));
        stale = stale_bundle_files(request, outputs);
    }
    if (!request.depfile.empty()) outputs.push_back(depfile(request, inputs));
    write_outputs(std::move(outputs), inputs);
    for (const fs::path& file : stale) fs::remove(file);
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
