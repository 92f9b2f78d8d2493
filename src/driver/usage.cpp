#include "driver/usage.hpp"

#include <algorithm>
#include <sstream>

namespace dy2cpp::driver {
namespace {

constexpr std::size_t summary_column = 30;
constexpr std::size_t line_width = 100;

/// A term, and beside it a summary that is wrapped between words.
void print_row(std::ostream& out, const std::string& term, const std::string& summary) {
    std::string line = "  " + term;
    std::istringstream words(summary);
    for (std::string word; words >> word;) {
        if (line.size() + 1 + word.size() > line_width) {
            out << line << '\n';
            line.clear();
        }
        line.resize(std::max(line.size() + 1, summary_column), ' ');
        line += word;
    }
    out << line << '\n';
}

}  // namespace

bool Command::takes(const std::string& option) const { return std::ranges::find(options, option) != options.end(); }

std::string Command::synopsis() const {
    switch (operands) {
        case Operands::one_file: return name + " FILE.py";
        case Operands::files: return name + " FILE.py...";
        case Operands::file_and_arguments: return name + " FILE.py [-- ARGS]";
        case Operands::generated_files: return name + " FILE.cpp...";
        case Operands::none: break;
    }
    return name;
}

std::vector<Option> Usage::options_of(const Command* command) const {
    std::vector<Option> chosen;
    for (const Option& option : options) {
        if (!option.summary.empty() && (command == nullptr || command->takes(option.name))) chosen.push_back(option);
    }
    return chosen;
}

void print_help(std::ostream& out, const Usage& usage, const Command* command) {
    if (command != nullptr) {
        out << "Usage: dy2cpp " << command->synopsis() << "\n  " << command->summary << '\n';
    } else {
        out << "dy2cpp translates Python to C++.\n\nUsage: dy2cpp [COMMAND] FILE.py [OPTIONS]\n\nCommands:\n";
        for (const Command& each : usage.commands) print_row(out, each.synopsis(), each.summary);
    }
    out << "\nOptions:\n";
    for (const Option& option : usage.options_of(command)) {
        const std::string first = option.short_form.empty() ? "" : option.short_form + ", ";
        print_row(out, first + "--" + option.name + ' ' + option.value, option.summary);
    }
    out << "\nExit status: 0 done, 1 the source is refused or verify found a difference, 2 wrong usage or a"
           "\nfile that cannot be read or written, 3 a bug in dy2cpp or a failed C++ compiler.\n";
}

}  // namespace dy2cpp::driver
