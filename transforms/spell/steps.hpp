// The steps of spell_out, one a file. spell_out.cpp lists the order.
#pragma once

#include <string_view>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms::spell {

void restore_definition_names(ast::Module& module);
void spell_comprehensions(ast::Module& module);
void spell_exits(ast::Module& module);
void spell_loops(ast::Module& module);
void merge_lookups(ast::Module& module);
void hide_generated_variables(ast::Module& module);
void define_helpers(ast::Module& module);

/// Python text that defines every helper that is not a built-in.
extern const std::string_view prelude_text;

}  // namespace dy2cpp::transforms::spell
