// Keeps the Python line that a function is on, to note it in the exceptions that pass through.
//
//     int line = 3;
//     try { line = 4; f(); line = 5; g(); } catch (const dy::Error& error) { error.note_line("x.py", line); throw; }
//
// The variable is read only in handlers, so a C++ compiler moves the assignments off the normal path.
#pragma once

#include <string>

#include "emit/code.hpp"
#include "emit/emit.hpp"
#include "emit/names.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::emit {

class LineTracker {
public:
    LineTracker(const ir::Function& function, const Options& options, NameScope& names);

    bool is_active() const { return first_line_ != 0; }
    void declare(Lines& out) const;
    /// Adds the assignment that the statement needs first, if any.
    void update(const ir::Stmt& statement, Lines& out);
    /// Under `--line-directives`, attributes the code that follows to this place, if it is the user's.
    void mark(SourceRange range, Lines& out) const;
    void end_marks(Lines& out) const;
    /// `condition` with that assignment inside it, for where there is no room for a statement.
    std::string around(const ir::Stmt& branch, const std::string& condition);
    /// To be called where paths meet.
    void forget() { current_line_ = 0; }
    /// Adds the note to the exception that a handler has caught as `error`.
    void note(const std::string& error, Lines& out) const;

private:
    int line_of(const ir::Stmt& statement) const;
    std::string assignment_for(const ir::Stmt& statement);

    const SourceFile* file_;
    bool has_directives_;
    int first_line_ = 0;
    int current_line_ = 0;
    /// Empty if only one line can raise.
    std::string variable_;
};

}  // namespace dy2cpp::emit
