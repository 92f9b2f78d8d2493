// One function for each pass. Its file opens with an example, and pipeline.cpp lists the order.
#pragma once

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

void mangle_private_names(ast::Module& module);
void lower_asserts(ast::Module& module);
void lower_with_statements(ast::Module& module);
void lower_match_statements(ast::Module& module);
void lower_for_loops(ast::Module& module);
void lower_comprehensions(ast::Module& module);
void lower_returns(ast::Module& module);

}  // namespace dy2cpp::transforms
