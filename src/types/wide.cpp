// Arithmetic that `%` or `&` cuts back in the same expression is computed wide enough to be exact.
//
//     (a * b + c) % m         (Wide(a) * Wide(b) + Wide(c)) % m
//     (h * 31 + c) & mask     wrapping_add(wrapping_mul(h, 31), c) & mask         for a constant mask >= 0
//     a ** b % m              power_mod(a, b, m)
#include "types/literal_arithmetic.hpp"
#include "types/natural_powers.hpp"
#include "types/percent_display.hpp"
#include "types/spelled_constants.hpp"

namespace dy2cpp::types {
namespace {

using Op = ast::BinaryOperator;

/// Adding a constant this small cannot be what a program relies on `%` for.
constexpr std::int64_t small_offset = 1 << 16;

/// An int, or an operation on ints that has not been carried out yet.
struct Pending {
    Value value = {};
    const ast::Binary* node = nullptr;
    std::vector<Pending> operands = {};
};

bool is_int(Typer& t, const Pending& pending) {
    return pending.node != nullptr || t.types.widen(pending.value.type) == t.int_type();
}

Value carry_out(Typer& t, const Pending& pending) {
    if (pending.node == nullptr) return pending.value;
    const At at(t, *pending.node);
    const Value left = carry_out(t, pending.operands[0]);
    return binary(t, pending.node->op, left, carry_out(t, pending.operands[1]));
}

bool may_grow(Op op) {
    return op == Op::add || op == Op::subtract || op == Op::multiply || op == Op::shift_left || op == Op::power;
}

Pending gather(Typer& t, const ast::Expr& expression) {
    const auto* node = ast::as<ast::Binary>(&expression);
    if (node == nullptr || !may_grow(node->op)) return {evaluate(t, expression)};
    const At at(t, *node);
    Pending result{.node = node};
    result.operands.push_back(gather(t, *node->left));
    result.operands.push_back(gather(t, *node->right));
    Pending& left = result.operands[0];
    Pending& right = result.operands[1];
    if (node->op == Op::power || node->op == Op::shift_left) right = {carry_out(t, right)};
    if (!is_int(t, left) || !is_int(t, right)) return {carry_out(t, result)};

    const auto left_constant = left.node == nullptr ? constant_index(left.value.type) : std::nullopt;
    const auto right_constant = right.node == nullptr ? constant_index(right.value.type) : std::nullopt;
    // A negative power is a float. If that is known only at run time, the wide power stops the program.
    const bool is_float = node->op == Op::power && right_constant.value_or(0) < 0;
    const bool is_offset = node->op <= Op::subtract && left.node == nullptr &&
                           right_constant.value_or(small_offset) < small_offset &&
                           right_constant.value_or(0) > -small_offset;
    const bool folds =
        left_constant && right_constant && try_out(t, [&] { return carry_out(t, result); })->has_literal();
    return is_float || is_offset || folds ? Pending{carry_out(t, result)} : result;
}

Value wide_helper(Typer& t, const char* name, std::vector<Value> arguments) {
    return call(t, {t.engine.library_value("builtins.wide", name)}, {std::move(arguments)});
}

Value widened(Typer& t, const Pending& pending) {
    if (pending.node == nullptr) return wide_helper(t, "Wide", {pending.value});
    const At at(t, *pending.node);
    const Value left = widened(t, pending.operands[0]);
    const Op op = pending.node->op;
    return binary(t, op, left, op == Op::power ? pending.operands[1].value : widened(t, pending.operands[1]));
}

Value wrapped(Typer& t, const Pending& pending) {
    static const std::map<Op, const char*> names{{Op::add, "wrapping_add"},
                                                 {Op::subtract, "wrapping_sub"},
                                                 {Op::multiply, "wrapping_mul"},
                                                 {Op::shift_left, "wrapping_shift_left"},
                                                 {Op::power, "wrapping_pow"}};
    if (pending.node == nullptr) return pending.value;
    const Value left = wrapped(t, pending.operands[0]);
    return wide_helper(t, names.at(pending.node->op), {left, wrapped(t, pending.operands[1])});
}

}  // namespace

Value evaluate_binary(Typer& t, const ast::Binary& node) {
    if (const std::optional<Value> number = literal_integer(t, node)) return *number;
    if (const std::optional<Value> text = evaluate_percent_display(t, node)) return *text;
    if (node.op != Op::modulo && node.op != Op::bit_and) {
        const Value left = evaluate(t, *node.left);
        const Value right = evaluate(t, *node.right);
        if (const std::optional<Value> power = natural_power(t, node, left, right)) return *power;
        return spelled_by_operator(t, node.op, left, right, binary(t, node.op, left, right));
    }
    const Pending left = gather(t, *node.left);
    const Value right = evaluate(t, *node.right);
    if (left.node == nullptr || t.types.widen(right.type) != t.int_type())
        return binary(t, node.op, carry_out(t, left), right);
    if (node.op == Op::bit_and && constant_index(right.type).value_or(-1) >= 0)
        return binary(t, node.op, wrapped(t, left), right);
    if (node.op == Op::modulo && left.node->op == Op::power) {
        const Pending& base = left.operands[0];
        const Value reduced = base.node != nullptr && constant_index(left.operands[1].value.type)
                                  ? binary(t, node.op, widened(t, base), right)
                                  : carry_out(t, base);
        return call_lowering(t, "power_then_modulo", {reduced, left.operands[1].value, right});
    }
    return binary(t, node.op, widened(t, left), right);
}

}  // namespace dy2cpp::types
