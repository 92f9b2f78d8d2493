// Remembers how the user wrote a number that is folded, so that the C++ can say the same.
//
//     step = 2 * np.pi / COUNT        0.19634954084936207, spelled `step`, which is `2 * pi / COUNT`
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

// Each gives back its last argument, spelled if it is a number that is known.
Value spelled_by_local(Typer& t, const ast::Name& name, Value value);
Value spelled_by_global(Typer& t, const Slot& slot, Value value);
Value spelled_by_operator(Typer& t, ast::UnaryOperator op, Value operand, Value result);
Value spelled_by_operator(Typer& t, ast::BinaryOperator op, Value left, Value right, Value result);

}  // namespace dy2cpp::types
