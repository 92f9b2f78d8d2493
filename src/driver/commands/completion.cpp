// Completion scripts for bash, zsh and fish, from the tables of commands and options.

#include <iostream>

#include "driver/commands/commands.hpp"
#include "driver/text_template.hpp"
#include "driver/usage.hpp"

namespace dy2cpp::driver::commands {
namespace {

constexpr std::string_view bash_script = R"sh(# Completion for dy2cpp in bash.
_dy2cpp() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word commands='@commands@' options='@options@' pattern='*.py'
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
@cases@        --) commands='' options='' pattern='*' && break ;;
        esac
    done
    case $previous in
    @folder_options@) mapfile -t COMPREPLY < <(compgen -d -- "$current") ;;
    @path_options@) mapfile -t COMPREPLY < <(compgen -f -- "$current") ;;
    @other_options@) COMPREPLY=() ;;
    *)
        if [[ $current == -* ]]; then
            mapfile -t COMPREPLY < <(compgen -W "$options" -- "$current")
        else
            mapfile -t COMPREPLY < <(compgen -f -X "!$pattern" -o plusdirs -- "$current"
                compgen -W "$commands" -- "$current")
        fi
        ;;
    esac
}
complete -o filenames -F _dy2cpp dy2cpp
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef dy2cpp
local word
local -a commands=(@commands@)
local -a options=(@options@)
local pattern='*.py'
for word in ${words[2,CURRENT-1]}; do
    case $word in
@cases@    esac
done
_arguments -S $options "*: :{_describe command commands; _files -g '$pattern'}"
)sh";

enum class Value { none, folder, path, other };

Value value_of(const Option& option) {
    if (option.value.empty()) return Value::none;
    if (option.value == "DIR") return Value::folder;
    return option.value == "PATH" ? Value::path : Value::other;
}

std::vector<std::string> spellings(const Option& option) {
    if (option.short_form.empty()) return {"--" + option.name};
    return {option.short_form, "--" + option.name};
}

std::string pattern_of(const Command& command) {
    return command.operands == Operands::generated_files ? "*.cpp" : "*.py";
}

void append(std::string& list, const std::string& item, std::string_view separator = " ") {
    if (!list.empty()) list += separator;
    list += item;
}

/// All three shells read a quotation mark outside the quotes, after a backslash.
std::string single_quoted(std::string_view text) {
    std::string result = "'";
    for (const char character : text) result += character == '\'' ? "'\\''" : std::string(1, character);
    return result + '\'';
}

std::string bash_options(const Usage& usage, const Command* command) {
    std::string words;
    for (const Option& option : usage.options_of(command)) append(words, "--" + option.name);
    return words;
}

std::string for_bash(const Usage& usage) {
    std::string commands;
    std::string options = bash_options(usage, nullptr);
    std::string cases;
    for (const Command& command : usage.commands) {
        append(command.is_option() ? options : commands, command.name);
        cases += "        " + command.name + ") commands='' options='" + bash_options(usage, &command) +
                 " --help' pattern='" + pattern_of(command) + "' ;;\n";
    }
    std::map<Value, std::string> by_value;
    for (const Option& option : usage.options) {
        for (const std::string& spelling : spellings(option)) append(by_value[value_of(option)], spelling, " | ");
    }
    return fill_in(bash_script, {{"commands", commands},
                                 {"options", options},
                                 {"cases", cases},
                                 {"folder_options", by_value[Value::folder]},
                                 {"path_options", by_value[Value::path]},
                                 {"other_options", by_value[Value::other]}});
}

/// Such as `'*--import-path[where to look]:DIR:_files -/'`.
std::string zsh_option(const std::string& spelling, const Option& option) {
    std::string text = '*' + spelling + '[';
    for (const char character : option.summary) {
        if (character == '[' || character == ']') text += '\\';
        text += character;
    }
    text += ']';
    switch (value_of(option)) {
        case Value::folder: text += ":DIR:_files -/"; break;
        case Value::path: text += ":PATH:_files"; break;
        case Value::other: text += ':' + option.value + ": "; break;
        case Value::none: break;
    }
    return single_quoted(text);
}

std::string zsh_options(const Usage& usage, const Command* command) {
    std::string words;
    for (const Option& option : usage.options_of(command)) {
        for (const std::string& spelling : spellings(option)) append(words, zsh_option(spelling, option), "\n        ");
    }
    return words;
}

std::string for_zsh(const Usage& usage) {
    std::string commands;
    std::string options = zsh_options(usage, nullptr);
    std::string cases;
    for (const Command& command : usage.commands) {
        if (command.is_option()) {
            append(options, zsh_option(command.name, {"", "", "", command.summary}), "\n        ");
            continue;
        }
        append(commands, single_quoted(command.name + ':' + command.summary), "\n        ");
        cases += "    " + command.name + ") commands=() pattern='" + pattern_of(command) + "' options=(" +
                 zsh_options(usage, &command) + ") ;;\n";
    }
    return fill_in(zsh_script, {{"commands", commands}, {"options", options}, {"cases", cases}});
}

std::string for_fish(const Usage& usage) {
    std::string script = "# Completion for dy2cpp in fish.\n";
    for (const Command& command : usage.commands) {
        const std::string word = command.is_option() ? "-l " + command.name.substr(2) : "-a " + command.name;
        script +=
            "complete -c dy2cpp -n __fish_use_subcommand " + word + " -d " + single_quoted(command.summary) + '\n';
    }
    for (const Option& option : usage.options_of(nullptr)) {
        std::string others;
        for (const Command& command : usage.commands) {
            if (!command.is_option() && !command.takes(option.name)) append(others, command.name);
        }
        script += "complete -c dy2cpp -l " + option.name;
        if (!option.short_form.empty()) script += " -s " + option.short_form.substr(1);
        if (!others.empty()) script += " -n 'not __fish_seen_subcommand_from " + others + '\'';
        if (value_of(option) != Value::none) script += value_of(option) == Value::other ? " -x" : " -r";
        script += " -d " + single_quoted(option.summary) + '\n';
    }
    return script;
}

}  // namespace

ExitStatus print_completion(const Request& request) {
    const std::map<std::string, std::string (*)(const Usage&)> shells{
        {"bash", for_bash}, {"zsh", for_zsh}, {"fish", for_fish}};
    const auto shell = shells.find(request.shell);
    if (shell == shells.end()) throw Failure(ExitStatus::usage, "--completion takes bash, zsh or fish");
    std::cout << shell->second(describe_usage());
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
