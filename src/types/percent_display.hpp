// CPython compiles a literal format of only `%s`, `%r` and `%a`, applied to a tuple display, as an f-string. Each item
// is then converted before the next one is evaluated.
//
//     "%s %r" % (items, f(items))        "%s %s" % (str(items), repr(f(items)))
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

/// Nothing if `node` has another form.
std::optional<Value> evaluate_percent_display(Typer& t, const ast::Binary& node);

}  // namespace dy2cpp::types
