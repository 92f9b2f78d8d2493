// The manual page, in roff, from the tables of commands and options.

#include <iostream>

#include "driver/commands/commands.hpp"
#include "driver/environment.hpp"
#include "driver/text_template.hpp"
#include "driver/usage.hpp"

namespace dy2cpp::driver::commands {
namespace {

constexpr std::string_view page = R"roff(.TH DY2CPP 1 "" "dy2cpp @version@" "User Commands"
.SH NAME
dy2cpp \- translate Python to C++
.SH SYNOPSIS
.B dy2cpp
.RI [ COMMAND ] " FILE.py" ...
.RI [ OPTIONS ]
.SH DESCRIPTION
.B dy2cpp
translates ordinary Python into readable, static C++20 that links a small runtime and needs no interpreter.
A program behaves as it does in CPython 3.12, or is refused at the line that cannot be translated.
.SH COMMANDS
@commands@.SH OPTIONS
Options may stand anywhere before \fB\-\-\fR.
@options@.SH ENVIRONMENT
.TP
.BR CXX ", " CXXFLAGS ", " LDFLAGS
The compiler (default: c++), more flags for compiling and linking, and more for linking alone.
.TP
.B DY2CPP_CACHE
The folder for compiled programs (default: $XDG_CACHE_HOME/dy2cpp, or ~/.cache/dy2cpp).
.TP
.B DY2CPP_RUNTIME
The runtime's folder (default: ../share/dy2cpp/runtime from the executable).
.TP
.B DY2CPP_EIGEN
The folder that holds Eigen/.
.TP
.B DY2CPP_BLAS
The flags that link a BLAS, for \-\-blas (default: \-lblas).
.TP
.B NO_COLOR
If set, diagnostics have no colour.
.SH EXIT STATUS
.TP
.B 0
Done. Once its program has started, \fBrun\fR exits with the program's status.
.TP
.B 1
The source is refused, or \fBverify\fR found a difference.
.TP
.B 2
Wrong usage, or a file that cannot be read or written.
.TP
.B 3
A bug in dy2cpp, or a C++ compiler that failed.
.SH SEE ALSO
The manual, which starts at tutorial.md, is in share/doc/dy2cpp/docs under the installation prefix.
)roff";

std::string escaped(std::string_view text) {
    std::string result;
    for (const char character : text) {
        switch (character) {
            case '-': result += "\\-"; break;
            case '\\': result += "\\e"; break;
            case '\'': result += "\\(aq"; break;
            default: result += character;
        }
    }
    return result;
}

std::string bold(const std::string& text) { return "\\fB" + escaped(text) + "\\fR"; }

/// `\&` keeps a summary that starts with a full stop from being read as a request.
std::string entry(const std::string& term, const std::string& summary) {
    return ".TP\n" + term + "\n\\&" + escaped(summary) + '\n';
}

std::string option_entry(const Option& option, const Usage& usage) {
    std::string term = (option.short_form.empty() ? "" : bold(option.short_form) + ", ") + bold("--" + option.name);
    if (!option.value.empty()) term += " \\fI" + escaped(option.value) + "\\fR";
    std::string takers;
    for (const Command& command : usage.commands) {
        if (command.takes(option.name)) takers += (takers.empty() ? "" : ", ") + command.name;
    }
    return entry(term, option.summary + (takers.empty() ? "" : " [" + takers + ']'));
}

}  // namespace

ExitStatus print_man_page(const Request& /*request*/) {
    const Usage usage = describe_usage();
    std::string commands;
    for (const Command& command : usage.commands) commands += entry(bold(command.synopsis()), command.summary);
    std::string options;
    for (const Option& option : usage.options_of(nullptr)) options += option_entry(option, usage);
    std::cout << fill_in(page, {{"version", std::string(version())}, {"commands", commands}, {"options", options}});
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
