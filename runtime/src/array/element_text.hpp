#pragma once

#include <string>
#include <vector>

#include "dy/array/text.hpp"

namespace dy::nd {

// The elements at these addresses, all in one notation and padded to one width.
std::vector<std::string> format_elements(const std::vector<const char*>& elements, dtype type,
                                         const print_options& options, bool is_zero_dimensional);

}  // namespace dy::nd
