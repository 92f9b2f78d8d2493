// A power of ints is a float if the exponent is negative, so its type is `int | float` unless the text rules that out.
//
//     [2 ** (i + 1) for i in range(n)]        list[int], and so an array of int64
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

/// The value of `node`, if it is a power of ints whose exponent is made of lengths, loop counters and literals.
std::optional<Value> natural_power(Typer& t, const ast::Binary& node, Value base, Value exponent);

}  // namespace dy2cpp::types
