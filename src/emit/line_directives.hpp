// `#line` directives, with which debuggers and profilers show the Python. While functions are written, only the
// places where the line changes are marked.
#pragma once

#include <string>

#include "diagnostics/source.hpp"

namespace dy2cpp::emit {

/// A line that attributes the code after it to this place in the Python.
std::string line_marker(SourceRange range);
/// A line after which the code is the generated file's own again.
std::string end_of_marked_lines();

/// Replaces the markers of a whole file by directives. Every line of a long statement gets one.
std::string resolve_line_markers(const std::string& text, const std::string& file_name);

}  // namespace dy2cpp::emit
