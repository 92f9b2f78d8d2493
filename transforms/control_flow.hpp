// Where control can go, as far as the syntax shows. None of these looks inside a nested function or class.
#pragma once

#include <functional>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

/// The block that `statement` repeats, or null if it is not a loop.
ast::Block* loop_body(ast::Stmt& statement);

/// Whether a statement of `block`, at any depth, passes `test`.
bool contains(const ast::Block& block, const std::function<bool(const ast::Stmt&)>& test);
bool contains(const ast::Block& block, ast::Kind kind);

/// Whether `block` holds a `return`, or a `break` or `continue` for a loop around it.
bool jumps_out(const ast::Block& block);

/// False only if control is sure not to reach whatever follows.
bool falls_through(ast::Stmt& statement);
bool falls_through(const ast::Block& block);

}  // namespace dy2cpp::transforms
