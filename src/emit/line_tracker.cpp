#include "emit/line_tracker.hpp"

#include <filesystem>

#include "emit/line_directives.hpp"
#include "emit/literals.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

LineTracker::LineTracker(const Function& function, const Options& options, NameScope& names)
    : file_(function.range.file), has_directives_(options.line_directives && !function.is_library) {
    if (!options.track_lines || function.is_library) return;
    bool has_several = false;
    for_each_statement(function.body, [&](const Stmt& statement) {
        if (file_ == nullptr && statement.range.in_user_code()) file_ = statement.range.file;
        const int line = line_of(statement);
        if (first_line_ == 0) first_line_ = line;
        has_several |= line != 0 && line != first_line_;
    });
    if (has_several) variable_ = names.claim("python_line");
    current_line_ = first_line_;
}

int LineTracker::line_of(const Stmt& statement) const {
    return statement.can_raise && statement.range.file == file_ ? statement.range.line() : 0;
}

void LineTracker::declare(Lines& out) const {
    if (!variable_.empty()) out.add("int " + variable_ + " = " + std::to_string(first_line_) + ";");
}

std::string LineTracker::assignment_for(const Stmt& statement) {
    const int line = variable_.empty() ? 0 : line_of(statement);
    if (line == 0 || line == current_line_) return "";
    current_line_ = line;
    return variable_ + " = " + std::to_string(line);
}

void LineTracker::mark(SourceRange range, Lines& out) const {
    if (has_directives_ && range.in_user_code()) out.directive(line_marker(range));
}

void LineTracker::end_marks(Lines& out) const {
    if (has_directives_) out.directive(end_of_marked_lines());
}

void LineTracker::update(const Stmt& statement, Lines& out) {
    mark(statement.range, out);
    if (const std::string assignment = assignment_for(statement); !assignment.empty()) out.add(assignment + ";");
}

std::string LineTracker::around(const Stmt& branch, const std::string& condition) {
    const std::string assignment = assignment_for(branch);
    return assignment.empty() ? condition : "(" + assignment + ", " + condition + ")";
}

void LineTracker::note(const std::string& error, Lines& out) const {
    if (!is_active()) return;
    const std::string file = text_literal(std::filesystem::path(file_->path()).filename().string());
    out.add(error + ".note_line(" + file + ", " + (variable_.empty() ? std::to_string(first_line_) : variable_) + ");");
}

}  // namespace dy2cpp::emit
