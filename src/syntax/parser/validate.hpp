// The rules that CPython's compiler adds to its grammar, apart from those about names, which scopes.hpp checks.
#pragma once

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// Also bounds the depth of the tree, so it must be the first recursive pass.
void validate(const ast::Block& module_body);

void validate_patterns(const ast::Match& match);

/// No statement can bind this name.
void reject_debug_constant(std::string_view name, SourceRange range);

}  // namespace dy2cpp::syntax
