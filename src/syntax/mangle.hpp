// Private names: inside `class Stack`, Python reads `__items` as `_Stack__items`.
#pragma once

#include <string>
#include <string_view>

namespace dy2cpp::syntax {

inline bool is_private(std::string_view name) { return name.starts_with("__") && !name.ends_with("__"); }

/// `class_name` is that of the innermost class around the name, and empty outside classes.
inline std::string mangle(std::string_view class_name, std::string_view name) {
    const std::size_t first_letter = class_name.find_first_not_of('_');
    if (!is_private(name) || first_letter == std::string_view::npos) return std::string(name);
    return std::string("_").append(class_name.substr(first_letter)).append(name);
}

}  // namespace dy2cpp::syntax
