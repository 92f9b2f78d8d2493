// Declarations of the functions that a header or a struct lists.
#pragma once

#include <vector>

#include "emit/code.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

/// The parameters that C++ declares. A member's `self` is not one, and only an exported function keeps those that
/// have one value.
std::vector<ir::Variable*> declared_parameters(const ir::Function& function);

/// A constant for a header, which has neither the literal suffixes nor the conversions that function bodies use.
std::string default_text(TypeTable& types, const ir::Expr& value, const ir::Type& parameter);

/// Declares the functions of one namespace or struct. Exported ones come with their comments and defaults.
void declare_functions(Symbols& symbols, const std::vector<const ir::Function*>& functions, Lines& out);

}  // namespace dy2cpp::emit
