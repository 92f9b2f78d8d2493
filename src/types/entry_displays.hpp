#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

/// A dict that is written out with literal names, as a record of keywords. If it is not, nothing has been evaluated.
std::optional<Value> entries_as_keywords(Typer& t, const ast::Expr& expression);

}  // namespace dy2cpp::types
