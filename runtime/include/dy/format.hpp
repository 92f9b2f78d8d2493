// Numbers and strings as text: repr, and the format specification mini-language.
#pragma once

#include <cstdint>

#include "dy/str.hpp"

namespace dy {

str repr(std::int64_t value);
inline str repr(int value) { return repr(std::int64_t{value}); }
/// The shortest text that reads back as the same value.
str repr(double value);

/// `type_name` is for error messages.
str format(std::int64_t value, const str& spec, const char* type_name = "int");
inline str format(int value, const str& spec) { return format(std::int64_t{value}, spec); }
str format(double value, const str& spec);
str format(const str& value, const str& spec);

}  // namespace dy
