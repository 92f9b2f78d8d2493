// The callers' one assertion. They avoid doctest, which would double the time that they take to compile.
#pragma once

#include <cstdio>
#include <cstdlib>

#define CHECK(...)                                                             \
    if (!(__VA_ARGS__)) {                                                      \
        std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__); \
        std::exit(1);                                                          \
    }

template <class Exception, class Action>
bool throws(Action action) {
    try {
        action();
    } catch (const Exception&) {
        return true;
    }
    return false;
}
