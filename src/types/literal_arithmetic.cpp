#include "types/literal_arithmetic.hpp"

namespace dy2cpp::types {
namespace {

using Op = ast::BinaryOperator;

bool is_exact(Op op) { return op <= Op::multiply || op == Op::power || op == Op::shift_left; }

__extension__ using Int128 = __int128;

std::optional<Int128> literal_arithmetic(const ast::Expr& expression, int depth) {
    constexpr int max_depth = 4;
    constexpr int max_exponent = 126;
    if (const auto* number = ast::as<ast::Constant>(&expression)) {
        return number->type == ast::Constant::Type::integer ? std::optional<Int128>(number->integer) : std::nullopt;
    }
    if (const auto* sign = ast::as<ast::Unary>(&expression); sign != nullptr && sign->op == ast::UnaryOperator::minus) {
        const auto magnitude = depth < max_depth ? literal_arithmetic(*sign->operand, depth + 1) : std::nullopt;
        Int128 negated = 0;
        return magnitude && !__builtin_sub_overflow(0, *magnitude, &negated) ? std::optional(negated) : std::nullopt;
    }
    const auto* node = ast::as<ast::Binary>(&expression);
    if (node == nullptr || !is_exact(node->op) || depth == max_depth) return std::nullopt;
    const auto left = literal_arithmetic(*node->left, depth + 1);
    const auto right = left ? literal_arithmetic(*node->right, depth + 1) : std::nullopt;
    if (!right) return std::nullopt;

    Int128 result = node->op == Op::power ? 1 : *left;
    bool overflows = false;
    if (node->op == Op::add) overflows = __builtin_add_overflow(result, *right, &result);
    if (node->op == Op::subtract) overflows = __builtin_sub_overflow(result, *right, &result);
    if (node->op == Op::multiply) overflows = __builtin_mul_overflow(result, *right, &result);
    if (node->op == Op::power || node->op == Op::shift_left) {
        overflows = *right < 0 || *right > max_exponent;
        const Int128 factor = node->op == Op::power ? *left : 2;
        for (Int128 i = 0; i < *right && !overflows; ++i) overflows = __builtin_mul_overflow(result, factor, &result);
    }
    return overflows ? std::nullopt : std::optional(result);
}

}  // namespace

std::optional<Value> literal_integer(Typer& t, const ast::Expr& expression) {
    const std::optional<Int128> exact = literal_arithmetic(expression, 0);
    if (!exact || *exact < INT64_MIN || *exact > INT64_MAX) return std::nullopt;
    return t.integer(static_cast<std::int64_t>(*exact));
}

}  // namespace dy2cpp::types
