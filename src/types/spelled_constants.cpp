#include "types/spelled_constants.hpp"

#include <cmath>

#include "types/folding.hpp"

namespace dy2cpp::types {
namespace {

using Form = ir::Spelling::Form;

/// Any int up to this size is exactly a double, so C++ converts it as Python does.
constexpr std::int64_t max_exact = std::int64_t{1} << 53;
/// A longer formula is no help to a reader, and a chain of them would cost quadratic time.
constexpr int max_operations = 12;

bool is_spellable(Typer& t, Value value) {
    if (t.module().is_library || !is_plain_scalar(value.type)) return false;
    const auto* real = value.type->constant<double>();
    return real != nullptr ? std::isfinite(*real) : value.type->constant<std::int64_t>() != nullptr;
}

Value with(Typer& t, Value value, ir::Spelling spelling) {
    spelling.value = value.type->literal;
    value.spelling = &t.engine.program->storage.spellings.emplace_back(std::move(spelling));
    return value;
}

bool is_spelled(Value value) {
    const ir::Literal& literal = value.type->literal;
    return value.spelling != nullptr && value.spelling->value.index() == literal.index() &&
           value.spelling->stands_for(literal);
}

const ir::Spelling* spelling_of(Typer& t, Value value) {
    return is_spelled(value) ? value.spelling : with(t, value, {}).spelling;
}

int count_operations(const ir::Spelling& spelling) {
    int count = 0;
    if (spelling.form != Form::operation) return count;
    for (const ir::Spelling* part : spelling.parts) count += count_operations(*part);
    return count + 1;
}

/// The C++ operator that gives the same result for these operands; empty if none does.
std::string cpp_operator(ast::BinaryOperator op, Value left, Value right) {
    const auto* first = left.type->constant<std::int64_t>();
    const auto* second = right.type->constant<std::int64_t>();
    for (const auto* integer : {first, second}) {
        if (integer != nullptr && (*integer > max_exact || *integer < -max_exact)) return "";
    }
    const bool are_counts = first != nullptr && second != nullptr && *first >= 0 && *second > 0;
    switch (op) {
        case ast::BinaryOperator::add: return "+";
        case ast::BinaryOperator::subtract: return "-";
        case ast::BinaryOperator::multiply: return "*";
        case ast::BinaryOperator::divide: return "/";
        case ast::BinaryOperator::floor_divide: return are_counts ? "/" : "";
        case ast::BinaryOperator::modulo: return are_counts ? "%" : "";
        default: return "";
    }
}

}  // namespace

Value spelled_by_local(Typer& t, const ast::Name& name, Value value) {
    if (!is_spellable(t, value) || name.symbol->is_generated) return value;
    if (name.symbol->bindings.size() > 1 || name.id == "_") return value;
    return with(t, value,
                {.form = Form::local, .parts = {spelling_of(t, value)}, .name = name.id, .range = name.range});
}

Value spelled_by_global(Typer& t, const Slot& slot, Value value) {
    const bool is_text = !t.module().is_library && t.types.widen(value.type) == t.str_type();
    if (!(is_text || is_spellable(t, value)) || slot.global == nullptr || slot.initializer != nullptr) return value;
    return with(t, value, {.form = Form::global, .global = slot.global});
}

Value spelled_by_operator(Typer& t, ast::UnaryOperator op, Value operand, Value result) {
    if (op != ast::UnaryOperator::minus || !is_spellable(t, result) || !is_spelled(operand)) return result;
    return with(t, result, {.form = Form::operation, .parts = {operand.spelling}, .name = "-"});
}

Value spelled_by_operator(Typer& t, ast::BinaryOperator op, Value left, Value right, Value result) {
    if (!is_spellable(t, result) || !is_spellable(t, left) || !is_spellable(t, right)) return result;
    // An int reads as well as the literals that it was computed from.
    if (!is_spelled(left) && !is_spelled(right) && result.type->constant<double>() == nullptr) return result;
    ir::Spelling spelling{.form = Form::operation,
                          .parts = {spelling_of(t, left), spelling_of(t, right)},
                          .name = cpp_operator(op, left, right)};
    const bool is_useful = !spelling.name.empty() && count_operations(spelling) <= max_operations;
    return is_useful ? with(t, result, std::move(spelling)) : result;
}

}  // namespace dy2cpp::types
