// Turns off the warnings that are about the Python program's own logic, which a translation must keep as it is:
// `x == x`, `n | 4` as a condition, a function that only calls itself. Only generated source files include it.
#pragma once

#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wbool-compare"
// g++ 12 takes the frame of a static coroutine in a header for a type that other files share.
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif
