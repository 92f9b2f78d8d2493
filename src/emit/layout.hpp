// Breaks a long statement into lines, at its outermost structure first.
//
//     total = f(first(a, b), second(c, d));    ->    total = f(
//                                                        first(a, b),
//                                                        second(c, d));
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dy2cpp::emit {

constexpr std::size_t max_line_width = 120;
constexpr std::size_t indent_width = 4;

/// Appends the lines. `statement` may have line breaks only between the statements of a lambda.
void lay_out(std::string_view statement, std::size_t indent, std::vector<std::string>& lines);

}  // namespace dy2cpp::emit
