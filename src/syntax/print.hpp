// Syntax trees back to Python. Parentheses come from precedence, so a printed tree parses to the same tree.
#pragma once

#include <string>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// Prints ordinary Python nodes only: IndexedWhile, Exit, Produce, Helper and lowered comprehensions must have been
/// spelled out, or it throws std::logic_error. An empty block prints as `pass`.
/// A generated symbol is spelled after its name, changed so that it collides with nothing and is never mangled.
std::string print_python(const ast::Module& module);

/// One expression on one line, for messages. Generated symbols and helpers appear under their plain names.
std::string print_python(const ast::Expr& expression);

}  // namespace dy2cpp::syntax
