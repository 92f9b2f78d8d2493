// Finds the comments and blank lines that go with the user's statements and definitions.
//
//     # Predict.                    // Predict.
//     x = move(x)  # metres    ->   x = move(x);  // metres
#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "diagnostics/source.hpp"

namespace dy2cpp::emit {

/// Each text is what follows the `#`.
struct Remarks {
    bool follows_blank_line = false;
    std::vector<std::string_view> above;
    std::string_view beside;
};

/// The comments directly above a definition and its decorators, and the one on its line.
Remarks remarks_on_definition(SourceRange definition);

/// Hands out each comment of one function once, as its statements are written.
class StatementRemarks {
public:
    /// `function` is where the function is named; it has no file for a top level.
    explicit StatementRemarks(SourceRange function) : function_(function) {}

    /// Includes the comments of the statements before it that have left no code.
    Remarks take(SourceRange statement);

private:
    SourceRange function_;
    std::unordered_set<int> taken_lines_;
};

}  // namespace dy2cpp::emit
