// A Python value that is known at translation time.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace dy2cpp::constants {

struct Value;

using None = std::monostate;

struct Bytes {
    std::string content;
};

struct Tuple {
    std::vector<Value> items;
};

/// Only ever a result: it says what a new list starts with.
struct List {
    std::vector<Value> items;
};

/// The `**kwargs` of a call.
struct Keywords {
    std::vector<std::string> names;
    std::vector<Value> values;
};

/// A str is held as UTF-8.
struct Value {
    std::variant<None, bool, std::int64_t, double, std::string, Bytes, Tuple, List, Keywords> held;

    template <class T>
    const T* as() const {
        return std::get_if<T>(&held);
    }
};

}  // namespace dy2cpp::constants
