// Bounds on the input, which keep tree-sitter and every recursive pass within their stacks and counters.
#pragma once

#include <cstddef>

namespace dy2cpp::syntax::limits {

// These are CPython's own.
constexpr std::size_t open_brackets = 200;
constexpr std::size_t indentation_levels = 99;
constexpr std::size_t decimal_digits = 4300;
constexpr int nested_format_specs = 2;
constexpr int nested_blocks = 20;
constexpr std::size_t targets_before_star = 255;

/// tree-sitter needs some 70 bytes of memory for each byte of a dense literal.
constexpr std::size_t file_megabytes = 16;
/// Tokens in one expression, with each finished list counted once. tree-sitter counts a node's children in 16 bits.
constexpr std::size_t pending_tokens = 15'000;
constexpr std::size_t tree_depth = 3000;

}  // namespace dy2cpp::syntax::limits
