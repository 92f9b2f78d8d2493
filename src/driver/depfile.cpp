#include "driver/depfile.hpp"

#include "driver/failure.hpp"

namespace dy2cpp::driver {
namespace {

std::string escaped(const fs::path& path) {
    std::string text;
    for (const char character : path.lexically_normal().string()) {
        if (character == '\n' || character == '\r') {
            throw Failure(ExitStatus::usage, "a depfile cannot name " + quote(path) + ", which has a line end in it");
        }
        if (character == ' ' || character == '\t' || character == '#' || character == ':') text += '\\';
        if (character == '$') text += '$';
        text += character;
    }
    return text;
}

}  // namespace

std::string depfile_text(const std::vector<fs::path>& targets, const std::set<fs::path>& inputs) {
    std::string rule;
    for (const fs::path& target : targets) rule += (rule.empty() ? "" : " ") + escaped(target);
    rule += ':';
    std::string empty_rules;
    for (const fs::path& input : inputs) {
        // Build systems disagree on what a relative path starts from.
        const std::string name =
            escaped(fs::canonical(input.has_parent_path() ? input.parent_path() : ".") / input.filename());
        rule += " \\\n  " + name;
        empty_rules += name + ":\n";
    }
    return rule + '\n' + empty_rules;
}

}  // namespace dy2cpp::driver
