#include "driver/bundle.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>

#include "driver/build_flags.hpp"
#include "driver/environment.hpp"
#include "driver/runtime_sources.hpp"
#include "driver/text_template.hpp"

namespace dy2cpp::driver {
namespace {

using Names = RuntimeSources::Names;

/// The text of a build file: the start, Eigen if it is needed, the runtime, and then a library or the programs.
struct BuildSystem {
    std::string_view file;
    std::string_view start;
    std::string_view eigen;
    std::string_view runtime;
    std::string_view library;
    std::string_view program;
    /// Around a string, before each of `escaped` in it, and after each string of a list.
    char quotation_mark;
    std::string_view escaped;
    std::string_view separator;
};

constexpr BuildSystem cmake{
    .file = "CMakeLists.txt",
    .start = R"(cmake_minimum_required(VERSION 3.21)
project(@name@ LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Threads REQUIRED)
set(dependencies Threads::Threads@link_flags@)
)",
    .eigen = R"(if(NOT TARGET Eigen3::Eigen)
  # Eigen is only headers, so the build machine's copy serves a cross-compiler too.
  find_package(Eigen3 REQUIRED NO_MODULE CMAKE_FIND_ROOT_PATH_BOTH)
endif()
list(APPEND dependencies Eigen3::Eigen)
)",
    .runtime = R"(
# These keep arithmetic the same as Python's.
add_compile_options(-fno-fast-math@compile_flags@)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD OFF)

add_library(@name@_runtime STATIC@runtime_sources@)
target_include_directories(@name@_runtime SYSTEM PUBLIC runtime/include)
target_compile_features(@name@_runtime PUBLIC cxx_std_20)
target_link_libraries(@name@_runtime PUBLIC ${dependencies})
)",
    .library = R"(
add_library(@name@ STATIC@sources@)
target_include_directories(@name@ PUBLIC .)
target_link_libraries(@name@ PUBLIC @name@_runtime)
)",
    .program = R"(
add_executable(@program@@sources@)
target_link_libraries(@program@ PRIVATE @name@_runtime)
)",
    .quotation_mark = '"',
    .escaped = "\"\\$;",
    .separator = "",
};

constexpr BuildSystem meson{
    .file = "meson.build",
    .start = R"(project('@name@', 'cpp',
  meson_version: '>=0.63',
  default_options: ['cpp_std=c++20', 'buildtype=release'],
)

dependencies = [dependency('threads')]
)",
    .eigen = R"(dependencies += dependency('eigen3', version: '>=3.4', include_type: 'system')
)",
    .runtime = R"(
# These keep arithmetic the same as Python's.
add_project_arguments('-fno-fast-math',@compile_flags@
  language: 'cpp',
)

includes = include_directories('runtime/include', is_system: true)
runtime = declare_dependency(
  link_with: static_library('@name@_runtime',@runtime_sources@
    include_directories: includes,
    dependencies: dependencies,
  ),
  link_args: [@link_flags@],
  include_directories: includes,
  dependencies: dependencies,
)
)",
    .library = R"(
@name@_dep = declare_dependency(
  link_with: static_library('@name@',@sources@
    dependencies: runtime,
  ),
  include_directories: include_directories('.'),
  dependencies: runtime,
)
meson.override_dependency('@name@', @name@_dep)
)",
    .program = R"(
executable('@program@',@sources@
  dependencies: runtime,
)
)",
    .quotation_mark = '\'',
    .escaped = "'\\",
    .separator = ",",
};

/// CMake or Meson has a target of each of these names.
constexpr std::array<std::string_view, 12> reserved_targets{"all",   "benchmark", "clean",   "coverage",
                                                            "dist",  "help",      "install", "package",
                                                            "phony", "runtime",   "test",    "uninstall"};

std::string target_name(const fs::path& file) {
    std::string name = file.stem();
    const auto is_plain = [](unsigned char character) { return character < 128 && std::isalnum(character) != 0; };
    std::ranges::replace_if(name, std::not_fn(is_plain), '_');
    // A Meson variable cannot start with a digit.
    if (name.empty() || std::isdigit(name.front()) != 0) name.insert(0, 1, '_');
    return std::ranges::find(reserved_targets, name) == reserved_targets.end() ? name : name + '_';
}

std::string source_name(const fs::path& file) { return file.stem().string() + ".cpp"; }

/// One string a line.
std::string list_for(const BuildSystem& system, const Arguments& items) {
    std::string text;
    for (const std::string& item : items) {
        text.append("\n    ") += system.quotation_mark;
        for (const char character : item) {
            if (system.escaped.find(character) != std::string_view::npos) text += '\\';
            text += character;
        }
        (text += system.quotation_mark) += system.separator;
    }
    return text;
}

std::string build_file(const BuildSystem& system, const Request& request, const Names& sources, bool needs_eigen) {
    Arguments runtime_sources;
    for (const std::string& source : sources) runtime_sources.push_back("runtime/" + source);
    Arguments generated;
    for (const std::string& file : request.files) generated.push_back(source_name(file));
    const BuildFlags flags = build_flags(request);
    std::map<std::string_view, std::string> values{{"name", target_name(request.files.front())},
                                                   {"compile_flags", list_for(system, flags.compile)},
                                                   {"link_flags", list_for(system, flags.link)},
                                                   {"runtime_sources", list_for(system, runtime_sources)},
                                                   {"sources", list_for(system, generated)}};

    std::string text = fill_in(system.start, values);
    if (needs_eigen) text += system.eigen;
    text += fill_in(system.runtime, values);
    if (!request.with_main) return text + fill_in(system.library, values);
    for (const std::string& file : request.files) {
        values["program"] = target_name(file);
        values["sources"] = list_for(system, {source_name(file)});
        text += fill_in(system.program, values);
    }
    return text;
}

fs::path bundled_runtime(const Request& request) { return fs::path(request.output) / "runtime"; }

}  // namespace

std::vector<OutputFile> bundle_files(const Request& request, const std::vector<std::string>& headers) {
    const RuntimeSources runtime(runtime_folder());
    const Names sources = runtime.sources_for(runtime.reached_by(headers));
    const Names needed = runtime.with_includes(sources);
    // The caller's own code may want a header that the generated code does not, such as dy/eigen.hpp.
    Names copied = needed;
    copied.merge(runtime.headers_served_by(sources));

    std::vector<OutputFile> files;
    const auto add = [&files](fs::path path, OutputKind kind, const std::string& text) {
        files.push_back({std::move(path), generated_mark(kind) + ". Do not edit.\n" + text, kind});
    };
    for (const std::string& name : copied) {
        add(bundled_runtime(request) / name, OutputKind::cpp, read_file(runtime.path(name)));
    }
    if (const fs::path licence = runtime_folder().parent_path() / "LICENSE"; is_file(licence)) {
        add(bundled_runtime(request) / "LICENSE", OutputKind::script, '\n' + read_file(licence));
    }
    for (const BuildSystem* system : {&cmake, &meson}) {
        add(fs::path(request.output) / system->file, OutputKind::script,
            build_file(*system, request, sources, runtime.includes_eigen(needed)));
    }
    return files;
}

std::vector<fs::path> stale_bundle_files(const Request& request, const std::vector<OutputFile>& current) {
    std::vector<fs::path> stale;
    if (!is_folder(bundled_runtime(request))) return stale;
    for (const fs::path& file : fs::recursive_directory_iterator(bundled_runtime(request))) {
        if (!is_file(file) || std::ranges::find(current, file, &OutputFile::path) != current.end()) continue;
        if (read_file(file).starts_with(generated_mark(OutputKind::cpp) + ". ")) stale.push_back(file);
    }
    return stale;
}

}  // namespace dy2cpp::driver
