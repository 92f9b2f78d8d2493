#include "driver/translation.hpp"

#include <iostream>
#include <sstream>

#include "driver/environment.hpp"
#include "driver/failure.hpp"
#include "optimize/optimize.hpp"
#include "symbolic/shapes.hpp"

namespace dy2cpp::driver {

void report(const Diagnostics& diagnostics) {
    const bool colour = is_interactive() && !variable("NO_COLOR");
    std::ostringstream text;
    for (const Diagnostic& diagnostic : diagnostics) print(text, diagnostic, colour);
    std::cerr << text.str();
}

std::vector<fs::path> import_path(const fs::path& file, const Request& request) {
    // Python looks beside the script itself, not beside a link to it.
    const bool is_link = is_file(file) && fs::is_symlink(file);
    std::vector<fs::path> folders{(is_link ? fs::weakly_canonical(file) : file).parent_path()};
    for (const std::string& folder : request.import_folders) {
        if (!is_folder(folder)) throw Failure(ExitStatus::usage, "-I " + quote(folder) + " is not a folder");
        folders.emplace_back(folder);
    }
    return folders;
}

Translation::Translation(const fs::path& file, const Request& request, EntryPoints entry_points)
    : request_(request), loader_(import_path(file, request), runtime_folder() / "python/dylib", inputs_) {
    types::LoadedModule main = loader_.load_main(file);
    if (!has_errors(main.diagnostics)) {
        const types::Options options{.module_name = file.stem(),
                                     .with_main = entry_points != EntryPoints::exports,
                                     .with_exports = entry_points != EntryPoints::main,
                                     .exports = request.exports};
        program_ = types::infer(*main.tree, loader_, options, main.diagnostics);
    }
    if (program_) symbolic::infer_shapes(*program_, main.diagnostics);
    if (has_errors(main.diagnostics)) program_.reset();
    report(main.diagnostics);
}

const ir::Program& Translation::optimized() {
    symbolic::insert_entry_guards(*program_);
    optimize::run(*program_, {.threads = request_.threads});
    return *program_;
}

emit::Output Translation::generate(emit::Options options) {
    if (request_.threads) options.extra_headers.emplace_back("dy/threads.hpp");
    if (request_.blas) options.extra_headers.emplace_back("dy/blas.hpp");
    return emit::generate(optimized(), options);
}

}  // namespace dy2cpp::driver
