// What the user asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace dy2cpp::driver {

/// The options of all commands. Those that the chosen command does not take keep their defaults.
struct Request {
    std::vector<std::string> files;
    /// What follows `--`, for the program.
    std::vector<std::string> program_arguments;
    std::string output;
    std::vector<std::string> import_folders;
    std::vector<std::string> exports;
    bool with_main = false;
    bool line_directives = false;
    bool bundle = false;
    std::string depfile;
    std::string depfile_target;
    bool native = false;
    bool threads = false;
    bool blas = false;
    /// Zero for one on each processor.
    int jobs = 0;
    bool show_types = false;
    bool show_guards = false;
    std::optional<std::string> passes;
    std::string python = "python3";
    std::optional<double> rtol;
    /// Which one to print completions for.
    std::string shell;
};

}  // namespace dy2cpp::driver
