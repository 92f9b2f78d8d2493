// Values as C++ source text that gives them back exactly.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "emit/code.hpp"

namespace dy2cpp::emit {

Code integer_literal(std::int64_t value);
Code float_literal(double value);
/// For a finite value.
Code single_literal(float value);
/// UTF-8, in which surrogates are allowed.
std::string text_literal(std::string_view text);
std::string bytes_literal(std::string_view bytes);
/// One line of a docstring, without anything that would end a `//` comment, continue it, or draw a warning.
std::string comment_text(std::string_view line);

/// Takes the first character off `text`, which is UTF-8 and not empty.
char32_t take_code_point(std::string_view& text);

}  // namespace dy2cpp::emit
