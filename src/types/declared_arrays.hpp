#pragma once

#include "types/intrinsics.hpp"

namespace dy2cpp::types {

/// The dtype and rank that the user declares for the value being computed; each is None if it is left open.
Value declared_array_of_statement(Typer& t, const Values& arguments);

}  // namespace dy2cpp::types
