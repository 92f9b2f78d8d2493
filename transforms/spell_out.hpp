// The last step before printing a lowered module as Python.
#pragma once

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

/// Replaces IndexedWhile, Exit, Produce and Helper with ordinary nodes, gives every generated variable a name that
/// nothing else has, and defines the helpers in use. Any subset of the passes may have run, or none.
/// Afterwards the module is fit only for printing.
void spell_out(ast::Module& module);

}  // namespace dy2cpp::transforms
