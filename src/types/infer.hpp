// Lowered syntax trees to a typed program.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "ir/ir.hpp"
#include "syntax/ast.hpp"

namespace dy2cpp::types {

struct LoadedModule {
    /// Parsed and lowered; null if there is no such module or if it is a folder without `__init__.py`.
    const ast::Module* tree = nullptr;
    bool is_found = false;
    bool is_package = false;
    /// Syntax errors. They are reported only if reachable code imports the module.
    Diagnostics diagnostics;
};

/// Finds modules by absolute dotted name, and keeps them alive.
class ModuleLoader {
public:
    virtual ~ModuleLoader() = default;
    /// Beside the main file, then in the `-I` folders.
    virtual LoadedModule load_user(const std::string& name) = 0;
    /// `math` is `runtime/python/dylib/math.py`.
    virtual LoadedModule load_library(const std::string& name) = 0;
    /// Parses and lowers text that inference wrote, such as the methods of a dataclass, as library code.
    virtual LoadedModule load_text(const std::string& description, const std::string& text) = 0;
};

struct Options {
    /// The main file's name without its folder and suffix.
    std::string module_name;
    /// The `__main__` block is part of the program. Otherwise it only serves as example input.
    bool with_main = false;
    /// Public functions whose parameter types are known become entry points.
    bool with_exports = false;
    /// Signatures from `--export`, such as `step(float64[n, 3], int)`.
    std::vector<std::string> exports;
};

/// Null if `diagnostics` gained an error.
std::unique_ptr<ir::Program> infer(const ast::Module& main, ModuleLoader& loader, const Options& options,
                                   Diagnostics& diagnostics);

}  // namespace dy2cpp::types
