// Types a call of the library once, and copies its IR to later calls with the same types.
//
//     a * 2.0          typed: overloads, promotion, casts and a kernel, some fifty inlined calls
//     b * 2.0          replayed: the same IR, with b for a and new temporaries
//
// That is right only if typing the call used nothing but the types of its arguments. So they must hold no cell and name
// nothing of the user's, and a call that touched the heap or found anything to report is typed every time.
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

/// The result of `type_call`, which calls `callee`, or of a copy of an earlier such call.
Value replay_or_type(Typer& t, Value callee, const Arguments& arguments, const Action& type_call);

}  // namespace dy2cpp::types
