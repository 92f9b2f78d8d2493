// Parsing stops at the first error, because what follows a syntax error cannot be trusted.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "diagnostics/diagnostic.hpp"

namespace dy2cpp::syntax {

/// Never leaves `parse`.
struct SyntaxError {
    Diagnostic diagnostic;
};

[[noreturn]] inline void fail(SourceRange range, std::string message, std::string help = {}) {
    throw SyntaxError{{range, std::move(message), std::move(help)}};
}

inline std::string in_quotes(std::string_view text) { return std::string("'").append(text).append("'"); }

}  // namespace dy2cpp::syntax
