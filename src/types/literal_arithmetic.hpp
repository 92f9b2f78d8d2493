// Arithmetic on int literals alone is done in 128 bits, so that only its result has to fit.
//
//     2**63 - 1        9223372036854775807
#pragma once

#include "types/typer.hpp"

namespace dy2cpp::types {

std::optional<Value> literal_integer(Typer& t, const ast::Expr& expression);

}  // namespace dy2cpp::types
