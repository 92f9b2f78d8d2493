// Python source text for constant values.
#pragma once

#include <string>
#include <string_view>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// Adds the backslashes that `text` needs between two `quote`s. Line ends stay as they are if `keep_line_ends`.
std::string escape(std::string_view text, char quote, bool is_bytes = false, bool keep_line_ends = false);

/// A string takes `preferred_quote` unless the other one needs fewer backslashes.
std::string literal_text(const ast::Constant& constant, char preferred_quote);

/// Between triple quotes, with its lines kept.
std::string docstring_text(std::string_view text);

}  // namespace dy2cpp::syntax
