// The stages, in order, on one main file.
#pragma once

#include <memory>

#include "driver/module_loader.hpp"
#include "driver/request.hpp"
#include "emit/emit.hpp"

namespace dy2cpp::driver {

/// Prints the diagnostics to standard error.
void report(const Diagnostics& diagnostics);

/// Where the modules that `file` imports are looked for.
std::vector<fs::path> import_path(const fs::path& file, const Request& request);

enum class EntryPoints { main, exports, both };

class Translation {
public:
    /// Parses, lowers and types the program, and reports the diagnostics.
    Translation(const fs::path& file, const Request& request, EntryPoints entry_points);

    bool is_refused() const { return program_ == nullptr; }
    const ir::Program& program() const { return *program_; }
    const InputLog& inputs() const { return inputs_; }

    /// Call one of these two, once. `generate` also optimises.
    const ir::Program& optimized();
    emit::Output generate(emit::Options options);

private:
    Request request_;
    InputLog inputs_;
    /// Owns the sources that the program's ranges point into.
    FileModuleLoader loader_;
    std::unique_ptr<ir::Program> program_;
};

}  // namespace dy2cpp::driver
