#include "driver/command_line.hpp"

#include <algorithm>
#include <boost/program_options.hpp>
#include <cmath>
#include <iomanip>
#include <iostream>

#include "diagnostics/diagnostic.hpp"
#include "driver/commands/commands.hpp"
#include "driver/environment.hpp"

namespace dy2cpp::driver {
namespace {

namespace po = boost::program_options;
using Words = std::vector<std::string>;

enum class Operands { none, one_file, files, file_and_arguments };

struct Command {
    /// A word, or an option that acts alone.
    std::string name;
    Operands operands;
    Words options;
    std::string summary;
    ExitStatus (*run)(const Request&);
};

/// The first is the default.
const std::vector<Command>& all_commands() {
    using enum Operands;
    static const std::vector<Command> table{
        {"translate",
         files,
         {"output", "main", "export", "import-path"},
         "write FILE.hpp and FILE.cpp (the default command)",
         commands::translate},
        {"build",
         one_file,
         {"output", "native", "import-path", "jobs"},
         "translate, then compile an executable with $CXX and $CXXFLAGS",
         commands::build},
        {"run", file_and_arguments, {"native", "import-path", "jobs"}, "build into the cache, then run", commands::run},
        {"check", files, {"types", "export", "import-path"}, "report errors, and write nothing", commands::check},
        {"lower", one_file, {"passes", "list"}, "print the program after the transforms, as Python", commands::lower},
        {"verify",
         file_and_arguments,
         {"python", "rtol", "native", "import-path", "jobs"},
         "run under Python and natively, and show the first difference",
         commands::verify},
        {"--cflags",
         none,
         {"cflags", "native"},
         "print the flags for compiling translated code",
         commands::print_compile_flags},
        {"--libs",
         none,
         {"libs", "native", "jobs"},
         "compile the runtime, and print the flags for linking it",
         commands::print_link_flags},
    };
    return table;
}

[[noreturn]] void wrong_usage(const std::string& message) {
    throw Failure(ExitStatus::usage, message + "\nTry 'dy2cpp --help'.");
}

po::options_description describe_options(Request& request) {
    const auto set_passes = [&request](const std::string& passes) { request.passes = passes; };
    const auto set_rtol = [&request](double rtol) {
        if (!std::isfinite(rtol) || rtol < 0) wrong_usage("--rtol must be a number that is not negative");
        request.rtol = rtol;
    };
    const auto set_jobs = [&request](int jobs) {
        if (jobs < 1) wrong_usage("--jobs must be at least 1");
        request.jobs = jobs;
    };
    po::options_description options;
    auto add = options.add_options();
    add("output,o", po::value(&request.output)->value_name("PATH"),
        "the folder for translate (default: .), or the executable for build (default: ./FILE)");
    add("import-path,I", po::value(&request.import_folders)->value_name("DIR"),
        "also look for imported modules here; may be repeated");
    add("export", po::value(&request.exports)->value_name("SIGNATURE"),
        "export a function, as in 'step(float64[n, 3], int)'; may be repeated");
    add("main", po::bool_switch(&request.with_main), "emit the __main__ block as main()");
    add("native", po::bool_switch(&request.native), "target this processor, and allow fused multiply-add");
    add("jobs,j", po::value<int>()->value_name("N")->notifier(set_jobs),
        "compilers to run at once (default: one for each processor)");
    add("types", po::bool_switch(&request.show_types), "print the inferred signatures");
    add("passes", po::value<std::string>()->value_name("A,B|none")->notifier(set_passes), "run only these transforms");
    add("list", "name the transforms, in order");
    add("python", po::value(&request.python)->value_name("PATH"), "the interpreter to compare with (default: python3)");
    add("rtol", po::value<double>()->value_name("RATIO")->notifier(set_rtol), "let floats differ by this ratio");
    add("cflags", "");
    add("libs", "");
    add("help,h", "print this help; after a command, the help for that command");
    add("version", "print the version");
    return options;
}

bool takes(const Command& command, const std::string& option) {
    return std::ranges::find(command.options, option) != command.options.end();
}

const Command* find_command(const std::string& name) {
    const auto command = std::ranges::find(all_commands(), name, &Command::name);
    return command != all_commands().end() ? &*command : nullptr;
}

std::string synopsis(const Command& command) {
    switch (command.operands) {
        case Operands::one_file: return command.name + " FILE.py";
        case Operands::files: return command.name + " FILE.py...";
        case Operands::file_and_arguments: return command.name + " FILE.py [-- ARGS]";
        case Operands::none: break;
    }
    return command.name;
}

/// For one command, or for all if `command` is null.
void print_help(const Command* command, const po::options_description& options) {
    if (command != nullptr) {
        std::cout << "Usage: dy2cpp " << synopsis(*command) << "\n  " << command->summary << "\n\n";
    } else {
        std::cout << "dy2cpp translates Python to C++.\n\nUsage: dy2cpp [COMMAND] FILE.py [OPTIONS]\n\nCommands:\n";
        for (const Command& each : all_commands()) {
            std::cout << "  " << std::left << std::setw(28) << synopsis(each) << each.summary << '\n';
        }
        std::cout << '\n';
    }
    po::options_description shown("Options", 100);
    for (const auto& option : options.options()) {
        if (!option->description().empty() && (command == nullptr || takes(*command, option->long_name()))) {
            shown.add(option);
        }
    }
    std::cout << shown
              << "\nExit status: 0 done, 1 the source is refused or verify found a difference, 2 wrong usage or a"
                 "\nfile that cannot be read or written, 3 a bug in dy2cpp or a failed C++ compiler.\n";
}

/// Takes the command's name off the operands. Null if none is named.
const Command* take_command(Words& operands, const Words& given_options) {
    if (const Command* command = operands.empty() ? nullptr : find_command(operands.front())) {
        operands.erase(operands.begin());
        return command;
    }
    for (const std::string& option : given_options) {
        if (const Command* command = find_command("--" + option)) return command;
    }
    if (!operands.empty() && !fs::path(operands.front()).has_extension() && !fs::exists(operands.front())) {
        Words names;
        for (const Command& command : all_commands()) names.push_back(command.name);
        const std::optional<std::string> meant = closest_name(operands.front(), names);
        wrong_usage(quote(operands.front()) + " is neither a command nor a file" +
                    (meant ? "; did you mean '" + *meant + "'?" : ""));
    }
    return nullptr;
}

void check_operands(const Command& command, const Words& files) {
    if (command.operands == Operands::none) {
        if (!files.empty()) wrong_usage(command.name + " takes no file");
    } else if (files.empty()) {
        wrong_usage("no input file");
    } else if (files.size() > 1 && command.operands != Operands::files) {
        const bool has_arguments = command.operands == Operands::file_and_arguments;
        wrong_usage(command.name + " takes one file" + (has_arguments ? "; put its arguments after '--'" : ""));
    }
}

/// Stores the options' values and the operands in `request`, and returns the names of the options.
Words parse(const Words& arguments, const po::options_description& options, Request& request) {
    try {
        // Abbreviations would break as soon as an option is added.
        const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        const po::parsed_options parsed = po::command_line_parser(arguments).options(options).style(style).run();
        po::variables_map values;
        po::store(parsed, values);
        po::notify(values);
        request.files = po::collect_unrecognized(parsed.options, po::include_positional);
        Words names;
        for (const po::option& option : parsed.options) {
            if (!option.string_key.empty()) names.push_back(option.string_key);
        }
        return names;
    } catch (const po::error& error) {
        wrong_usage(error.what());
    }
}

}  // namespace

ExitStatus execute(const Words& arguments) {
    Request request;
    const po::options_description options = describe_options(request);
    const auto separator = std::ranges::find(arguments, "--");
    const Words given = parse({arguments.begin(), separator}, options, request);
    const auto is_given = [&given](const char* option) { return std::ranges::find(given, option) != given.end(); };
    const Command* named = take_command(request.files, given);

    if (is_given("help")) {
        print_help(named, options);
        return ExitStatus::done;
    }
    if (is_given("version")) {
        std::cout << "dy2cpp " << version() << '\n';
        return ExitStatus::done;
    }

    const Command& command = named != nullptr ? *named : all_commands().front();
    for (const std::string& option : given) {
        if (!takes(command, option)) wrong_usage(command.name + " does not take --" + option);
    }
    if (is_given("list")) return commands::list_passes(request);
    if (separator != arguments.end()) {
        Words& rest = command.operands == Operands::file_and_arguments ? request.program_arguments : request.files;
        rest.insert(rest.end(), separator + 1, arguments.end());
    }
    check_operands(command, request.files);
    return command.run(request);
}

}  // namespace dy2cpp::driver
