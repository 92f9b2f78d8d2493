// Tuples that hold tuples like themselves, to any depth. Their type would grow without end, so it is folded into one
// that names only the leaves:
//
//     tree = (tree, "leaf")        (str, str), then (str | (str, str), str), ... becomes N = tuple[str | N, ...]
#pragma once

#include "types/type.hpp"

namespace dy2cpp::types {

/// A `var_tuple` whose `items[0]` is the type of its leaves; its items are those or tuples like itself.
bool is_nested_tuple(const Type* type);

/// The type of any one item of a tuple, of any kind.
const Type* any_item(TypeTable& types, const Type* tuple);

/// Whether joining these tuples is a step in a growth that has no end.
bool grows_inward(TypeTable& types, const Type* left, const Type* right);

/// The nested tuple that holds both.
const Type* nest(TypeTable& types, const Type* left, const Type* right);

/// A tuple of run-time length that can hold the items of `tuple`.
const Type* as_var_tuple(TypeTable& types, const Type* tuple);

}  // namespace dy2cpp::types
