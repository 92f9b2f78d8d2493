// Types where they cross between C++ and Python: arguments, results and callbacks.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

class Typer;
struct Value;

/// A native container with new cells.
const Type* container_of(Engine& engine, Class& cls, const TypeList& contents);
/// What a `Callable` parameter is: a C++ function.
const Type* callback_type(Engine& engine, TypeList parameters, const Type* result);
bool is_callback(const Type* type);

/// A union with its kinds of number replaced by the widest: `int | float | None` is `float | None`.
const Type* with_one_number(Engine& engine, const Type* type);
/// The type in which C++ sees a value. At any depth it has one kind of number, and it is widened to what `declared`
/// promises, if that is not null. Containers that change get their cells from `site`.
const Type* plain_type(Engine& engine, const Type* type, const Type* declared, Site& site);
/// Converts a value to its `plain_type`.
Value to_plain(Typer& t, Value value, const Type* plain);
/// Calls a callback with its arguments converted to the types that it declares.
Value call_back(Typer& t, Value callback, Value arguments);

/// Makes C++ functions of the Python ones in a result, where `declared` says `Callable`.
Value with_callable_functions(Typer& t, Value value, const Type* declared);

/// Equal for types that are the same in C++, and so cannot tell overloads apart.
std::string overload_key(const Type* type);

}  // namespace dy2cpp::types
