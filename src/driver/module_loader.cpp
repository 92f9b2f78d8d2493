#include "driver/module_loader.hpp"

#include <algorithm>
#include <array>

#include "syntax/parse.hpp"
#include "transforms/pipeline.hpp"

namespace dy2cpp::driver {
namespace {

/// CPython has these built in or frozen, so no file on its path can replace them.
constexpr std::array<std::string_view, 8> unshadowable{"abc",       "builtins", "codecs", "io",
                                                       "itertools", "os",       "sys",    "time"};

}  // namespace

FileModuleLoader::FileModuleLoader(std::vector<fs::path> folders, fs::path library, InputLog& inputs)
    : folders_(std::move(folders)), library_(std::move(library)), inputs_(inputs) {}

types::LoadedModule FileModuleLoader::load_main(const fs::path& file) {
    return parse_and_lower(file, inputs_.read(file), false);
}

types::LoadedModule FileModuleLoader::load_user(const std::string& name) {
    if (!user_modules_.contains(name)) user_modules_[name] = load(locate_user(name), false);
    return user_modules_[name];
}

types::LoadedModule FileModuleLoader::load_library(const std::string& name) {
    if (!library_modules_.contains(name)) library_modules_[name] = load(locate_library(name), true);
    return library_modules_[name];
}

types::LoadedModule FileModuleLoader::load_text(const std::string& description, const std::string& text) {
    return parse_and_lower(description, text, true);
}

/// The first package or module wins. Failing that, all plain folders of that name form one namespace package.
FileModuleLoader::Location FileModuleLoader::search(const std::vector<fs::path>& folders, const std::string& name) {
    Location namespace_package;
    if (name.empty()) return namespace_package;
    for (const fs::path& folder : folders) {
        const fs::path package = folder / name;
        if (inputs_.has_file(package / "__init__.py")) return {package / "__init__.py", {package}};
        if (const fs::path file = folder / (name + ".py"); inputs_.has_file(file)) return {file, {}};
        if (inputs_.has_folder(package)) namespace_package.folders.push_back(package);
    }
    return namespace_package;
}

FileModuleLoader::Location FileModuleLoader::locate_user(const std::string& name) {
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
        return search(locate_user(name.substr(0, dot)).folders, name.substr(dot + 1));
    }
    if (std::ranges::find(unshadowable, name) != unshadowable.end()) return {};
    Location location = search(folders_, name);
    // A folder of data that happens to be called `random` does not hide the real module.
    if (location.file.empty() && !locate_library(name).file.empty()) return {};
    return location;
}

FileModuleLoader::Location FileModuleLoader::locate_library(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos) return search({library_}, name);
    return search(locate_library(name.substr(0, dot)).folders, name.substr(dot + 1));
}

types::LoadedModule FileModuleLoader::load(const Location& location, bool is_library) {
    types::LoadedModule module;
    if (!location.file.empty()) {
        // Where dy2cpp is installed must not show in what it writes.
        const fs::path shown = is_library ? location.file.lexically_relative(library_.parent_path()) : location.file;
        module = parse_and_lower(shown, inputs_.read(location.file), is_library);
    }
    module.is_package = !location.folders.empty();
    module.is_found = module.is_found || module.is_package;
    return module;
}

types::LoadedModule FileModuleLoader::parse_and_lower(const std::string& path, std::string_view bytes,
                                                      bool is_library) {
    types::LoadedModule module;
    ast::Module& tree = *trees_.emplace_back(syntax::parse(path, bytes, is_library, module.diagnostics));
    if (!has_errors(module.diagnostics)) transforms::lower(tree);
    module.tree = &tree;
    module.is_found = true;
    return module;
}

}  // namespace dy2cpp::driver
