// How Python spells its operators and reserved words, and how tightly each operator binds.
#pragma once

#include <optional>
#include <string_view>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// From loosest to tightest. An expression needs parentheses where its place demands a tighter level than its own.
// clang-format off
enum class Precedence : std::uint8_t {
    walrus, yield, tuple, lambda, conditional, logical_or, logical_and, logical_not, comparison, bit_or, bit_xor,
    bit_and, shift, sum, product, sign, power, await, atom,
};
// clang-format on

Precedence precedence(ast::BinaryOperator op);
Precedence precedence(const ast::Expr& expression);
inline Precedence tighter(Precedence level) { return static_cast<Precedence>(static_cast<int>(level) + 1); }

std::string_view spelling(ast::UnaryOperator op);
std::string_view spelling(ast::BinaryOperator op);
std::string_view spelling(ast::CompareOperator op);

std::optional<ast::UnaryOperator> unary_operator(std::string_view text);
std::optional<ast::BinaryOperator> binary_operator(std::string_view text);
std::optional<ast::CompareOperator> compare_operator(std::string_view text);

/// Soft keywords, such as `match`, are not keywords.
bool is_keyword(std::string_view word);

}  // namespace dy2cpp::syntax
