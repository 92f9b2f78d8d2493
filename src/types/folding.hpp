// Constant folding, beyond what rules.hpp declares: of primitives, and of displays that are used on the spot.
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

// ---------------------------------------------------------------------------------------------------- folding.cpp

/// The result of a primitive whose operands are all constants, if it can be worked out and is of type `result`.
/// `operation` is as `constants::evaluate` takes it.
std::optional<Value> fold_primitive(Typer& t, const std::string& operation, const std::vector<Value>& operands,
                                    const Type* result);
/// How two values compare, if both are constants that have an order.
std::optional<std::strong_ordering> constants_order(const Type* left, const Type* right);
/// Whether it is a bool, int, float, str or bytes, and not an instance of a subclass.
bool is_plain_scalar(const Type* type);

// --------------------------------------------------------------------------------------------- passing_displays.cpp
// Each gives nothing, and has written no code, if the container has to be made after all.

/// The right side of `wanted in display`.
std::optional<Value> searched_display(Typer& t, const ast::Expr& display, const Type* wanted);
/// The right side of `target = display`.
std::optional<Value> unpacked_display(Typer& t, const ast::Expr& display, const ast::Expr& target);
std::optional<Value> subscript_display(Typer& t, const ast::Subscript& node);
/// A call of `callee`, which reaches the library's `function`, with a display as its only argument.
std::optional<Value> call_with_display(Typer& t, Value callee, const Function& function, const ast::Call& node);

}  // namespace dy2cpp::types
