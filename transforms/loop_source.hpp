// Between the iterable of a `for` and the LoopSource that stands for it.
#pragma once

#include "syntax/ast.hpp"
#include "transforms/builder.hpp"
#include "transforms/builtin_names.hpp"

namespace dy2cpp::transforms {

/// Takes apart calls of `range`, `enumerate`, `zip` and `reversed` whose arguments are written in the plain way.
/// The result means what the calls do: each evaluates all its operands before it starts to iterate over any.
ast::LoopSource take_apart(ast::Expr* iterable, const BuiltinNames& builtins);

/// The expression that `source` stands for.
ast::Expr* put_together(const ast::LoopSource& source, const Builder& builder);

}  // namespace dy2cpp::transforms
