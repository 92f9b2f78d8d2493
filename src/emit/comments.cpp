#include "emit/comments.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace dy2cpp::emit {
namespace {

/// One line of Python, split at its comment.
struct Line {
    Line(const SourceFile& file, int number) {
        code = file.line_text(number);
        if (code.empty()) return;
        const auto begin = static_cast<std::uint32_t>(code.data() - file.text().data());
        const auto mark = std::ranges::lower_bound(file.comments, begin);
        indent = std::min(code.find_first_not_of(" \t"), code.size());
        if (mark != file.comments.end() && *mark < begin + code.size()) {
            comment = code.substr(*mark - begin + 1);
            code = code.substr(0, *mark - begin);
        }
        code.remove_prefix(indent);
    }

    bool is_blank() const { return code.empty() && !comment; }
    bool is_definition() const {
        return code.starts_with("def ") || code.starts_with("class ") || code.starts_with('@') ||
               code.starts_with("import ") || code.starts_with("from ");
    }

    /// Whether it has a comment that is meant for people rather than tools.
    bool has_prose() const {
        constexpr std::array directives{
            "!",        " -*-",      " noqa",  " type:",         " pylint:",        " fmt:",
            " pragma:", " pyright:", " ruff:", " dy2cpp export", " pythran export", "pythran export"};
        return comment &&
               std::ranges::none_of(directives, [&](const char* start) { return comment->starts_with(start); });
    }

    std::string_view code;
    std::optional<std::string_view> comment;
    std::size_t indent = 0;
};

}  // namespace

Remarks remarks_on_definition(SourceRange definition) {
    Remarks remarks;
    if (!definition.in_user_code()) return remarks;
    if (const Line own(*definition.file, definition.line()); own.has_prose()) remarks.beside = *own.comment;
    for (int number = definition.line() - 1; number > 0; --number) {
        const Line line(*definition.file, number);
        remarks.follows_blank_line = line.is_blank();
        if (line.code.starts_with('@')) continue;
        if (!line.code.empty() || !line.comment) break;
        if (line.has_prose()) remarks.above.push_back(*line.comment);
    }
    std::ranges::reverse(remarks.above);
    return remarks;
}

Remarks StatementRemarks::take(SourceRange statement) {
    Remarks remarks;
    const int first = statement.line();
    const bool is_top_level = function_.end == 0;
    if (!statement.in_user_code() ||
        (!is_top_level && (statement.file != function_.file || first <= function_.line()))) {
        return remarks;
    }
    if (!taken_lines_.insert(first).second) return remarks;
    const Line own(*statement.file, first);
    if (own.is_definition()) return remarks;
    if (own.has_prose()) remarks.beside = *own.comment;

    // The comments on a definition, which may be a constant of the module, are written with it.
    bool is_on_definition = false;
    for (int number = first - 1; number > function_.line() && taken_lines_.insert(number).second; --number) {
        const Line line(*statement.file, number);
        if (line.is_definition() && line.indent < own.indent) break;
        if (!line.code.empty() || line.is_blank()) {
            is_on_definition = line.is_definition() || (is_top_level && !line.is_blank());
        }
        remarks.follows_blank_line |= line.is_blank();
        if (line.has_prose() && line.indent <= own.indent && !is_on_definition) remarks.above.push_back(*line.comment);
    }
    std::ranges::reverse(remarks.above);
    return remarks;
}

}  // namespace dy2cpp::emit
