// Finds modules on disk as Python's import system does, then parses and lowers them.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "driver/input_log.hpp"
#include "types/infer.hpp"

namespace dy2cpp::driver {

class FileModuleLoader final : public types::ModuleLoader {
public:
    /// User modules are looked for in `folders`, in order. `library` is the `dylib` package.
    FileModuleLoader(std::vector<fs::path> folders, fs::path library, InputLog& inputs);

    types::LoadedModule load_main(const fs::path& file);
    types::LoadedModule load_user(const std::string& name) override;
    types::LoadedModule load_library(const std::string& name) override;
    types::LoadedModule load_text(const std::string& description, const std::string& text) override;

private:
    struct Location {
        /// Empty for a package without `__init__.py`, and for a module that is not there.
        fs::path file;
        /// Where a package's submodules are.
        std::vector<fs::path> folders;
    };

    Location search(const std::vector<fs::path>& folders, const std::string& name);
    Location locate_user(const std::string& name);
    Location locate_library(const std::string& name);
    types::LoadedModule load(const Location& location, bool is_library);
    types::LoadedModule parse_and_lower(const std::string& path, std::string_view bytes, bool is_library);

    std::vector<fs::path> folders_;
    fs::path library_;
    InputLog& inputs_;
    std::map<std::string, types::LoadedModule> user_modules_;
    std::map<std::string, types::LoadedModule> library_modules_;
    std::vector<std::unique_ptr<ast::Module>> trees_;
};

}  // namespace dy2cpp::driver
