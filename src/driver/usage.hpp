// The commands and options as data, and the texts that are made from them.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "driver/failure.hpp"
#include "driver/request.hpp"

namespace dy2cpp::driver {

enum class Operands { none, one_file, files, file_and_arguments, generated_files };

struct Command {
    /// A word, or an option that acts alone.
    std::string name;
    Operands operands;
    /// Their long names.
    std::vector<std::string> options;
    std::string summary;
    ExitStatus (*run)(const Request&);

    bool is_option() const { return name.starts_with('-'); }
    bool takes(const std::string& option) const;
    /// Such as `run FILE.py [-- ARGS]`.
    std::string synopsis() const;
};

struct Option {
    /// Without the hyphens.
    std::string name;
    /// Such as `-o`, or empty.
    std::string short_form;
    /// What the help calls its value. Empty if it takes none.
    std::string value;
    /// Empty for one that is a command.
    std::string summary;
};

struct Usage {
    /// The first is the default.
    const std::vector<Command>& commands;
    std::vector<Option> options;

    /// Those that the command takes, or all if it is null.
    std::vector<Option> options_of(const Command* command) const;
};

Usage describe_usage();

/// For one command, or for all if `command` is null.
void print_help(std::ostream& out, const Usage& usage, const Command* command);

}  // namespace dy2cpp::driver
