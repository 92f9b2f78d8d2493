// Fills in the C++ pattern of a primitive.
//
//     $0.append($1)    with `*xs` and `a + b`    ->    (*xs).append(a + b)
#pragma once

#include <functional>
#include <string_view>

#include "emit/code.hpp"
#include "emit/conversions.hpp"
#include "emit/type_table.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::emit {

using OperandWriter = std::function<Code(const ir::Expr& operand, Fit fit)>;

/// `pattern` is that of the primitive `node`, or one for the same operands.
Code expand_pattern(std::string_view pattern, const ir::Expr& node, Fit fit, TypeTable& types,
                    const OperandWriter& write_operand);

/// The pattern of the opposite comparison, if `node` is one that has an opposite; otherwise empty.
std::string_view opposite_pattern(const ir::Expr& node);

}  // namespace dy2cpp::emit
