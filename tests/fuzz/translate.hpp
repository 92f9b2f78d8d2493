// Every stage, on text in memory. A refusal is a good result; an exception or a crash is a bug.
#pragma once

#include <sstream>

#include "driver/environment.hpp"
#include "driver/module_loader.hpp"
#include "emit/emit.hpp"
#include "optimize/optimize.hpp"
#include "syntax/parse.hpp"
#include "transforms/pipeline.hpp"

namespace dy2cpp::fuzz {

/// Parses the library once for all runs, and finds no module of the user's.
class Loader final : public types::ModuleLoader {
public:
    types::LoadedModule load_user(const std::string& /*name*/) override { return {}; }
    types::LoadedModule load_library(const std::string& name) override {
        static driver::InputLog inputs;
        static driver::FileModuleLoader library({}, driver::runtime_folder() / "python/dylib", inputs);
        return library.load_library(name);
    }
    types::LoadedModule load_text(const std::string& description, const std::string& text) override {
        return texts_.load_text(description, text);
    }

private:
    driver::InputLog inputs_;
    driver::FileModuleLoader texts_{{}, {}, inputs_};
};

inline void translate(std::string_view source, const types::Options& options) {
    Diagnostics diagnostics;
    Loader loader;
    const std::unique_ptr<ast::Module> tree = syntax::parse("input.py", source, false, diagnostics);
    if (!has_errors(diagnostics)) {
        transforms::lower(*tree);
        if (const auto program = types::infer(*tree, loader, options, diagnostics)) {
            optimize::run(*program);
            emit::generate(*program, {.stem = "input", .track_lines = true});
        }
    }
    std::ostringstream messages;
    for (const Diagnostic& diagnostic : diagnostics) print(messages, diagnostic, false);
}

}  // namespace dy2cpp::fuzz
