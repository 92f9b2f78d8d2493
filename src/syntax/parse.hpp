// Bytes to a checked syntax tree with resolved names.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "diagnostics/diagnostic.hpp"
#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// Always returns a module, because diagnostics point into its source. After an error its body is empty.
std::unique_ptr<ast::Module> parse(std::string path, std::string_view bytes, bool is_library, Diagnostics& diagnostics);

}  // namespace dy2cpp::syntax
