// Errors as data. Every stage collects them; only the driver prints them.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/source.hpp"

namespace dy2cpp {

struct Note {
    SourceRange range;
    std::string message;
};

struct Diagnostic {
    enum class Severity { error, note };

    SourceRange range;
    std::string message;
    /// What to write instead.
    std::string help = {};
    /// Related places, such as the calls that led here, innermost first.
    std::vector<Note> notes = {};
    Severity severity = Severity::error;
};

using Diagnostics = std::vector<Diagnostic>;

bool has_errors(const Diagnostics& diagnostics);

/// Prints `file:line:col: error: message`, the underlined source line, the notes and the help.
void print(std::ostream& out, const Diagnostic& diagnostic, bool colour);

/// The candidate that `name` is most likely a misspelling of.
std::optional<std::string> closest_name(std::string_view name, const std::vector<std::string>& candidates);

}  // namespace dy2cpp
