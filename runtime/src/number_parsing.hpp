// What float() and complex() share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dy/str.hpp"

namespace dy::detail {

/// The text without outer space, with other scripts' digits and spaces as ASCII, and with `?` for what is left.
std::string plain_number(const str& text);
/// Removes each underscore that is between two digits.
std::string without_separators(std::string_view text);
/// Takes a signed float from the front of `text`, if it starts with one.
std::optional<double> take_float(std::string_view& text);

}  // namespace dy::detail
