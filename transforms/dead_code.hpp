// The first half of the `returns` pass.
#pragma once

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

/// Afterwards only the last statement of a block can fail to fall through.
void remove_dead_code(ast::Module& module, ast::FunctionDef& function);

}  // namespace dy2cpp::transforms
