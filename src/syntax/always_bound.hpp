// Whether a function's variable has a value wherever it is read, in its closures too.
//
//     count = 0              `count` has, since nothing mentions it before this line and nothing deletes it
//     def step():
//         nonlocal count
//         count += 1
#pragma once

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// False if that is not plain to see.
bool is_always_bound(const ast::Symbol& symbol);

}  // namespace dy2cpp::syntax
