#include "emit/layout.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>

namespace dy2cpp::emit {
namespace {

using Text = std::string_view;
using Pieces = std::vector<Text>;

constexpr std::size_t npos = Text::npos;
/// However deep the nesting, a line has this much room.
constexpr std::size_t min_room = 60;

/// What a line may end with, from the loosest to the tightest.
constexpr std::array<std::array<Text, 4>, 8> separators{{
    {"; "},
    {", "},
    {" ? ", " : "},
    {" || "},
    {" && "},
    {" == ", " != "},
    {" + ", " - "},
    {" * ", " / "},
}};

/// Calls `visit(offset, depth)` for each character outside literals and template arguments. A bracket has the depth
/// of what surrounds it, and one that closes nothing is skipped.
template <class Visit>
void scan(Text text, Visit visit) {
    int depth = 0;
    int angles = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const char previous = i > 0 ? text[i - 1] : ' ';
        if (c == '"') {
            for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1 : 0;
        } else if (c == '<' && std::isalnum(static_cast<unsigned char>(previous)) != 0) {
            ++angles;
        } else if (angles > 0) {
            angles -= c == '>' && previous != '-' ? 1 : 0;
        } else if (c == ')' || c == ']' || c == '}') {
            if (depth > 0) visit(i, --depth);
        } else {
            visit(i, c == '(' || c == '[' || c == '{' ? depth++ : depth);
        }
    }
}

/// Cuts after each of the loosest separators at `level`. One piece if there is none.
Pieces split(Text text, int level, std::size_t kinds = separators.size()) {
    std::vector<std::size_t> cuts;
    std::size_t loosest = kinds;
    scan(text, [&](std::size_t at, int depth) {
        if (depth != level || Text(" ,;").find(text[at]) == npos) return;
        for (std::size_t kind = 0; kind < kinds && kind <= loosest; ++kind) {
            for (const Text separator : separators[kind]) {
                if (separator.empty() || !text.substr(at).starts_with(separator)) continue;
                if (kind < loosest) cuts.clear();
                loosest = kind;
                cuts.push_back(at + separator.size());
            }
        }
    });
    Pieces pieces;
    std::size_t start = 0;
    for (const std::size_t cut : cuts) {
        pieces.push_back(text.substr(start, cut - 1 - start));
        start = cut;
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

struct Brackets {
    std::size_t open = 0;
    std::size_t close = 0;
};

/// The outermost pair that holds the most. A lambda with lines of its own counts for more than any other.
Brackets widest_brackets(Text text) {
    Brackets widest;
    std::size_t open = 0;
    const std::size_t line_break = text.find('\n');
    scan(text, [&](std::size_t at, int depth) {
        if (depth != 0) return;
        if (Text("([{").find(text[at]) != npos) open = at;
        if (Text(")]}").find(text[at]) == npos || (widest.open < line_break && line_break < widest.close)) return;
        if (at - open > widest.close - widest.open || (open < line_break && line_break < at)) widest = {open, at};
    });
    return widest;
}

/// The statements of a lambda's body. The line breaks of a lambda among them are inside parentheses.
Pieces body_lines(Text body) {
    Pieces lines;
    std::size_t start = 0;
    int parentheses = 0;
    for (std::size_t i = 0; i < body.size(); ++i) {
        if (body[i] == '"') {
            for (++i; i < body.size() && body[i] != '"'; ++i) i += body[i] == '\\' ? 1 : 0;
        } else if (body[i] == '(' || body[i] == ')') {
            parentheses += body[i] == '(' ? 1 : -1;
        } else if (body[i] == '\n' && parentheses == 0) {
            if (i > start) lines.push_back(body.substr(start, i - start));
            start = i + 1;
        }
    }
    if (lines.empty()) lines.push_back(body.substr(0, body.size() - 1));
    return lines;
}

class Layout {
public:
    explicit Layout(std::vector<std::string>& lines) : lines_(lines) {}

    void write(Text text, std::size_t indent) {
        if (fits(text, indent)) return put(text, indent);
        // What continues the head of a block must not line up with its body.
        const std::size_t deeper = indent + (text.ends_with(" {") ? 2 : 1) * indent_width;
        const Brackets brackets = widest_brackets(text);
        const Text head = text.substr(0, brackets.open + 1);
        const bool is_condition = head.ends_with("if (") || head.ends_with("for (") || head.ends_with("while (");
        if (const Pieces pieces = split(text, is_condition ? 1 : 0); pieces.size() > 1) {
            return fill(pieces, indent, deeper);
        }
        const std::size_t value = text.find(" = ") + 3;
        if (text.find(" = ") < text.find_first_of("\"([{") &&
            (fits(text.substr(value), deeper) || !fits(head, indent))) {
            put(text.substr(0, value - 1), indent);
            return write(text.substr(value), deeper);
        }
        if (brackets.close - brackets.open < 2) return put(text, indent);
        if (head.ends_with(" {") && std::isspace(static_cast<unsigned char>(text[head.size()])) != 0) {
            return write_lambda(text, brackets, indent);
        }
        write_arguments(text, brackets, indent, deeper);
    }

private:
    static bool fits(Text text, std::size_t indent) {
        return text.size() + indent <= std::max(max_line_width, indent + min_room) && text.find('\n') == npos;
    }

    void put(Text text, std::size_t indent) { lines_.push_back(std::string(indent, ' ').append(text)); }

    /// Puts as many pieces on a line as fit. One that must be broken has its lines to itself.
    void fill(const Pieces& pieces, std::size_t first_indent, std::size_t indent) {
        std::size_t current = first_indent;
        Text line = pieces[0];
        for (const Text& piece : std::span(pieces).subspan(1)) {
            const Text longer(line.data(), piece.data() + piece.size());
            if (fits(longer, current)) {
                line = longer;
            } else {
                write(line, std::exchange(current, indent));
                line = piece;
            }
        }
        write(line, current);
    }

    void write_arguments(Text text, Brackets brackets, std::size_t indent, std::size_t deeper) {
        const std::size_t first = brackets.open + 1;
        Pieces arguments = split(text.substr(first, brackets.close - first), 0, 2);
        arguments.back() = {arguments.back().data(), text.data() + text.size()};
        const Text with_first = text.substr(0, first + arguments[0].size());
        const auto is_short = [&](Text argument) { return fits(argument, deeper); };
        if (arguments.size() > 1 && fits(with_first, indent) && std::ranges::all_of(arguments, is_short)) {
            arguments[0] = with_first;
            return fill(arguments, indent, deeper);
        }
        put(text.substr(0, first), indent);
        fill(arguments, deeper, deeper);
    }

    void write_lambda(Text text, Brackets braces, std::size_t indent) {
        write(text.substr(0, braces.open + 1), indent);
        const Pieces statements = body_lines(text.substr(braces.open + 1, braces.close - braces.open - 1));
        const std::size_t margin = statements[0].find_first_not_of(' ');
        for (const Text statement : statements) {
            const std::size_t start = statement.find_first_not_of(' ');
            write(statement.substr(start), indent + indent_width + std::max(start, margin) - margin);
        }
        write(text.substr(braces.close), indent);
    }

    std::vector<std::string>& lines_;
};

}  // namespace

void lay_out(std::string_view statement, std::size_t indent, std::vector<std::string>& lines) {
    Layout(lines).write(statement, indent);
}

}  // namespace dy2cpp::emit
