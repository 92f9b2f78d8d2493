// The structs of values: named tuples, and unions of classes that have members in common.
#pragma once

#include "emit/code.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

void define_value_struct(Symbols& symbols, const ir::Type& type, Lines& out);

/// Defines the member of such a struct that passes its calls on to `function`.
void define_value_method(Symbols& symbols, const ir::Function& function, Lines& out);

}  // namespace dy2cpp::emit
