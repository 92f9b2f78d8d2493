#include "driver/command_line.hpp"

#include <algorithm>
#include <boost/program_options.hpp>
#include <cmath>
#include <iostream>

#include "diagnostics/diagnostic.hpp"
#include "driver/commands/commands.hpp"
#include "driver/environment.hpp"
#include "driver/usage.hpp"

namespace dy2cpp::driver {
namespace {

namespace po = boost::program_options;
using Words = std::vector<std::string>;

const std::vector<Command>& all_commands() {
    using enum Operands;
    static const std::vector<Command> table{
        {"translate",
         files,
         {"output", "main", "export", "line-directives", "import-path", "native", "threads", "blas", "bundle",
          "depfile", "depfile-target", "print-flags"},
         "write FILE.hpp and FILE.cpp (the default command)",
         commands::translate},
        {"build",
         one_file,
         {"output", "native", "threads", "blas", "import-path", "jobs"},
         "translate, then compile an executable with $CXX and $CXXFLAGS",
         commands::build},
        {"run",
         file_and_arguments,
         {"native", "threads", "blas", "import-path", "jobs"},
         "build into the cache, then run",
         commands::run},
        {"check",
         files,
         {"types", "guards", "export", "import-path"},
         "report errors, and write nothing",
         commands::check},
        {"lower", one_file, {"passes", "list"}, "print the program after the transforms, as Python", commands::lower},
        {"verify",
         file_and_arguments,
         {"python", "rtol", "native", "threads", "blas", "import-path", "jobs"},
         "run under Python and natively, and show the first difference",
         commands::verify},
        {"select-runtime",
         generated_files,
         {"output"},
         "for build systems: write stand-ins for the runtime's sources, empty where the files need none",
         commands::select_runtime},
        {"--cflags",
         none,
         {"cflags", "native", "threads", "blas"},
         "print the flags for compiling translated code",
         commands::print_compile_flags},
        {"--libs",
         none,
         {"libs", "native", "threads", "blas", "jobs"},
         "compile the runtime, and print the flags for linking it",
         commands::print_link_flags},
        {"--completion",
         none,
         {"completion"},
         "print a completion script for bash, zsh or fish",
         commands::print_completion},
        {"--man-page", none, {"man-page"}, "print the manual page, in roff", commands::print_man_page},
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
        "the folder to write in (default: .), or the executable for build (default: ./FILE)");
    add("import-path,I", po::value(&request.import_folders)->value_name("DIR"),
        "also look for imported modules here; may be repeated");
    add("export", po::value(&request.exports)->value_name("SIGNATURE"),
        "export a function, as in 'step(float64[n, 3], int)'; may be repeated");
    add("line-directives", po::bool_switch(&request.line_directives),
        "make debuggers and profilers show the Python lines");
    add("main", po::bool_switch(&request.with_main), "emit the __main__ block as main()");
    add("bundle", po::bool_switch(&request.bundle),
        "also write the runtime, CMakeLists.txt and meson.build, for a folder that builds without dy2cpp");
    add("depfile", po::value(&request.depfile)->value_name("PATH"), "write a Make rule that names every file read");
    add("depfile-target", po::value(&request.depfile_target)->value_name("PATH"),
        "that rule's target (default: the generated files)");
    add("print-flags", "print the compiler and linker flags that the other options call for, and write nothing");
    add("native", po::bool_switch(&request.native), "target this processor, and allow fused multiply-add");
    add("threads", po::bool_switch(&request.threads), "run large array loops, products and prange loops with OpenMP");
    add("blas", po::bool_switch(&request.blas), "hand large matrix products to the system's BLAS");
    add("jobs,j", po::value<int>()->value_name("N")->notifier(set_jobs),
        "compilers to run at once (default: one for each processor)");
    add("types", po::bool_switch(&request.show_types), "print the inferred signatures");
    add("guards", po::bool_switch(&request.show_guards), "list the run-time checks that remain inside loops");
    add("passes", po::value<std::string>()->value_name("A,B|none")->notifier(set_passes), "run only these transforms");
    add("list", "name the transforms, in order");
    add("python", po::value(&request.python)->value_name("PATH"), "the interpreter to compare with (default: python3)");
    add("rtol", po::value<double>()->value_name("RATIO")->notifier(set_rtol), "let floats differ by this ratio");
    add("cflags", "");
    add("libs", "");
    add("completion", po::value(&request.shell)->value_name("SHELL"), "");
    add("man-page", "");
    add("help,h", "print this help; after a command, the help for that command");
    add("version", "print the version");
    return options;
}

const Command* find_command(const std::string& name) {
    const auto command = std::ranges::find(all_commands(), name, &Command::name);
    return command != all_commands().end() ? &*command : nullptr;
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
    } else if (files.size() > 1 && command.operands != Operands::files &&
               command.operands != Operands::generated_files) {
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

Usage describe_usage() {
    Request unused;
    const po::options_description options = describe_options(unused);
    Usage usage{all_commands(), {}};
    for (const auto& option : options.options()) {
        const std::string shortest = option->canonical_display_name(po::command_line_style::allow_dash_for_short);
        usage.options.push_back({option->long_name(), shortest.starts_with('-') ? shortest : "",
                                 option->format_parameter(), option->description()});
    }
    return usage;
}

ExitStatus execute(const Words& arguments) {
    Request request;
    const po::options_description options = describe_options(request);
    const auto separator = std::ranges::find(arguments, "--");
    const Words given = parse({arguments.begin(), separator}, options, request);
    const auto is_given = [&given](const char* option) { return std::ranges::find(given, option) != given.end(); };
    const Command* named = take_command(request.files, given);

    if (is_given("help")) {
        print_help(std::cout, describe_usage(), named);
        return ExitStatus::done;
    }
    if (is_given("version")) {
        std::cout << "dy2cpp " << version() << '\n';
        return ExitStatus::done;
    }

    const Command& command = named != nullptr ? *named : all_commands().front();
    for (const std::string& option : given) {
        if (!command.takes(option)) wrong_usage(command.name + " does not take --" + option);
    }
    if (is_given("list")) return commands::list_passes(request);
    if (is_given("print-flags")) return commands::print_build_flags(request);
    if (separator != arguments.end()) {
        Words& rest = command.operands == Operands::file_and_arguments ? request.program_arguments : request.files;
        rest.insert(rest.end(), separator + 1, arguments.end());
    }
    check_operands(command, request.files);
    return command.run(request);
}

}  // namespace dy2cpp::driver
