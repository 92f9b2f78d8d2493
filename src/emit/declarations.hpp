// The variables that stand outside functions, and the function that initialises them.
#pragma once

#include "emit/code.hpp"
#include "emit/conversions.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

void define_global(Symbols& symbols, Conversions& conversions, const ir::Global& global, Lines& out);
/// The head of the function that holds a piece of library state, and makes it at first use.
std::string accessor_signature(Symbols& symbols, const ir::Global& global);
void define_accessor(Symbols& symbols, const ir::Global& global, Lines& out);

/// Runs the top level and then makes the module's constants immortal. Nothing, if the top level serves by itself.
void define_initializer(Symbols& symbols, const ir::Program& program, Lines& out);

}  // namespace dy2cpp::emit
