// Turns a branch that only chooses a value back into an expression.
//
//     branch a { r = b } else { r = false }    ->    r = a and b
//     branch c { r = x } else { r = y }        ->    r = select(c, x, y)
#pragma once

#include "ir/factory.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::optimize {

/// The assignment that is all of `arm`, if it sets a generated variable to a value that can be an operand.
ir::Stmt* sole_assignment(const ir::Block& arm);

/// `if_true if condition else if_false`, with `and`, `or` and `not` where they say the same.
ir::Expr* conditional(ir::Factory& make, ir::Expr* condition, ir::Expr* if_true, ir::Expr* if_false);

/// Whether the expression may go inside another. Trees are kept shallow for readers and for C++ compilers.
bool can_be_operand(const ir::Expr& value);

}  // namespace dy2cpp::optimize
