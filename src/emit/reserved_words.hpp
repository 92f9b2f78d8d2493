// Names that mean something already in a C++ file.
#pragma once

#include <string_view>

namespace dy2cpp::emit {

/// A keyword or a macro: unusable anywhere.
bool is_reserved(std::string_view name);
/// Unusable in the global namespace.
bool is_in_c_library(std::string_view name);
/// Whether `std` or `dy` may have a function of this name, which an unqualified call could find through its arguments.
bool may_be_found_by_argument(std::string_view name);

}  // namespace dy2cpp::emit
