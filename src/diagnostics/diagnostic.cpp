// Prints a diagnostic as compilers do:
//
//     area.py:3:12: error: name 'hieght' is not defined
//         3 |     return hieght * width
//           |            ^~~~~~
//     help: did you mean 'height'?
#include "diagnostics/diagnostic.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <ostream>

namespace dy2cpp {
namespace {

// A longer line is quoted only around the start of the range. Both are in code points.
constexpr std::size_t quoted_length = 160;
constexpr std::size_t quoted_lead = 60;

struct Palette {
    std::string_view strong, error, note, marker, reset;
};
constexpr Palette ansi{"\033[1m", "\033[1;31m", "\033[1;36m", "\033[1;32m", "\033[0m"};

/// One code point of a source line, as a terminal should show it.
struct Glyph {
    std::size_t offset;
    std::string_view text;
    std::size_t width;
};

Glyph glyph_for(UChar32 code, std::size_t offset, std::string_view text) {
    if (code == '\t') return {offset, "    ", 4};
    // Control characters in a source file must not reach the terminal.
    if (code < 0 || u_iscntrl(code)) return {offset, "\uFFFD", 1};
    if (u_charType(code) == U_NON_SPACING_MARK) return {offset, text, 0};
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return {offset, text, width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2U : 1U};
}

std::vector<Glyph> split_into_glyphs(std::string_view line) {
    std::vector<Glyph> glyphs;
    for (std::size_t next = 0; next < line.size();) {
        const std::size_t offset = next;
        UChar32 code = 0;
        U8_NEXT(line.data(), next, line.size(), code);
        glyphs.push_back(glyph_for(code, offset, line.substr(offset, next - offset)));
    }
    return glyphs;
}

void quote_line(std::ostream& out, const SourceRange& range, Position position, const Palette& palette) {
    const std::vector<Glyph> glyphs = split_into_glyphs(range.file->line_text(position.line));
    if (glyphs.empty()) return;
    const std::size_t caret = std::min(static_cast<std::size_t>(position.column - 1), glyphs.size());
    const std::size_t first = glyphs.size() > quoted_length && caret > quoted_lead ? caret - quoted_lead : 0;
    const std::size_t last = std::min(glyphs.size(), first + quoted_length);

    std::string quoted = first > 0 ? "..." : "";
    std::size_t indent = quoted.size();
    std::size_t underlined = 0;
    for (std::size_t i = first; i < last; ++i) {
        quoted += glyphs[i].text;
        if (i < caret) {
            indent += glyphs[i].width;
        } else if (range.begin + (glyphs[i].offset - glyphs[caret].offset) < range.end) {
            underlined += glyphs[i].width;
        }
    }
    if (last < glyphs.size()) quoted += "...";

    const std::string number = std::to_string(position.line);
    const std::string gutter(std::max<std::size_t>(number.size(), 5), ' ');
    out << gutter.substr(number.size()) << number << " | " << quoted << '\n';
    out << gutter << " | " << std::string(indent, ' ') << palette.marker << '^'
        << std::string(underlined > 0 ? underlined - 1 : 0, '~') << palette.reset << '\n';
}

void print_entry(std::ostream& out, const SourceRange& range, Diagnostic::Severity severity, std::string_view message,
                 const Palette& palette) {
    const Position position = range.file != nullptr ? range.file->position(range.begin) : Position{};
    out << palette.strong;
    if (range.file != nullptr) {
        out << range.file->path() << ':' << position.line << ':' << position.column << ": ";
    } else {
        out << "dy2cpp: ";
    }
    const bool is_error = severity == Diagnostic::Severity::error;
    out << (is_error ? palette.error : palette.note) << (is_error ? "error: " : "note: ") << palette.reset
        << palette.strong << message << palette.reset << '\n';
    if (range.file != nullptr) quote_line(out, range, position, palette);
}

}  // namespace

bool has_errors(const Diagnostics& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Diagnostic::Severity::error; });
}

void print(std::ostream& out, const Diagnostic& diagnostic, bool colour) {
    const Palette palette = colour ? ansi : Palette{};
    print_entry(out, diagnostic.range, diagnostic.severity, diagnostic.message, palette);
    for (const Note& note : diagnostic.notes) {
        print_entry(out, note.range, Diagnostic::Severity::note, note.message, palette);
    }
    if (!diagnostic.help.empty()) out << palette.marker << "help: " << palette.reset << diagnostic.help << '\n';
}

}  // namespace dy2cpp
