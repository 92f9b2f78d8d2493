#include "emit/line_directives.hpp"

#include <filesystem>
#include <sstream>

#include "emit/literals.hpp"

namespace dy2cpp::emit {
namespace {

constexpr std::string_view directive = "#line ";

}  // namespace

std::string line_marker(SourceRange range) {
    // A debugger looks for a relative path from the folder that the compiler ran in.
    std::filesystem::path path = range.file->path();
    if (path.is_absolute()) path = path.lexically_proximate(std::filesystem::current_path());
    return std::string(directive) + std::to_string(range.line()) + " " + text_literal(path.string());
}

std::string end_of_marked_lines() { return std::string(directive) + "0"; }

std::string resolve_line_markers(const std::string& text, const std::string& file_name) {
    std::string result;
    int line_count = 0;
    const auto add = [&](const std::string& line) {
        result += line + '\n';
        ++line_count;
    };
    std::string current;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::string code = line.substr(std::min(line.find_first_not_of(' '), line.size()));
        if (code == end_of_marked_lines()) {
            current.clear();
            add(std::string(directive) + std::to_string(line_count + 2) + " " + text_literal(file_name));
        } else if (code.starts_with(directive)) {
            current = code;
        } else {
            if (!current.empty() && !code.empty() && !code.starts_with("//")) add(current);
            add(line);
        }
    }
    return result;
}

}  // namespace dy2cpp::emit
