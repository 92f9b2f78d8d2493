#include "optimize/guards/guard_writer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "ir/queries.hpp"
#include "symbolic/polynomial.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using symbolic::Environment;
using symbolic::Op;
using symbolic::Polynomial;
using symbolic::Range;
using symbolic::Value;
using Kind = Reading::Kind;

namespace {

constexpr Range small{-INT32_MAX, INT32_MAX};

Primitive with_value(std::string pattern, std::string value, Primitive::Access access = Primitive::Access::pure) {
    Primitive primitive;
    primitive.pattern = std::move(pattern);
    primitive.access = access;
    primitive.plain_operands = ~std::uint64_t{0};
    primitive.meaning["value"] = std::move(value);
    return primitive;
}

/// The last operation in computing a value.
struct Step {
    Op op;
    Value left;
    Value right;
};

Step last_step_of_sum(Value value) {
    symbolic::Pool& pool = value.pool();
    Polynomial sum = Polynomial::of(value);
    const auto is_added = [](const symbolic::Term& term) { return term.coefficient > 0; };
    std::stable_partition(sum.terms.begin(), sum.terms.end(), is_added);
    const symbolic::Term last = sum.terms.back();
    if (sum.terms.size() == 1 && sum.offset == 0) return {Op::multiply, pool.integer(last.coefficient), last.monomial};
    const bool starts_with_offset = sum.offset == 0 || !is_added(sum.terms[0]);
    const Value part = starts_with_offset ? last.monomial * pool.integer(last.coefficient) : pool.integer(sum.offset);
    const bool is_taken = starts_with_offset ? !is_added(last) : sum.offset < 0;
    return {is_taken ? Op::subtract : Op::add, value - part, is_taken ? -part : part};
}

/// Nothing for an operation that guards do not use.
std::optional<Step> last_step(Value value) {
    std::vector<Value> operands = value.operands();
    if (value.type() != symbolic::Type::integer) return std::nullopt;
    switch (value.op()) {
        case Op::sum: return last_step_of_sum(value);
        case Op::product: return Step{Op::multiply, without_factors(value, operands.back()), operands.back()};
        case Op::minimum:
        case Op::maximum:
            operands.pop_back();
            return Step{value.op(), apply(value.op(), operands), value.operands().back()};
        case Op::floor_divide:
            if (operands[1].range().low > 0) return Step{value.op(), operands[0], operands[1]};
            return std::nullopt;
        default: return std::nullopt;
    }
}

Primitive primitive_for(Op op) {
    if (op == Op::minimum) return with_value("dy::lesser($0, $1)", "min($0, $1)");
    if (op == Op::maximum) return with_value("dy::greater($0, $1)", "max($0, $1)");
    if (op == Op::floor_divide) return with_value("dy::floor_div($0, $1)", "$0 // $1");
    const std::string plain = op == Op::add ? "$0 + $1" : op == Op::subtract ? "$0 - $1" : "$0 * $1";
    Primitive primitive = with_value(plain, plain);
    // The pattern is never printed: a guard in which this is left is given up.
    primitive.raises = "overflow";
    primitive.shortcuts = {{"fits(" + plain + ")", plain}};
    return primitive;
}

bool is_zero_test(Value condition) {
    return condition.op() == Op::logical_not && condition.operands()[0].op() == Op::zero;
}

}  // namespace

Variable* GuardWriter::holder_of(Value value) const {
    Variable* holder = nullptr;
    for (const auto& [variable, held] : entry_.variables) {
        const bool is_usable = held == value && variable->type->cpp != "std::uint64_t";
        if (is_usable && (holder == nullptr || (variable->is_named && !holder->is_named))) holder = variable;
    }
    return holder;
}

bool GuardWriter::can_read(const Reading& reading) const {
    if (reading.subject && (readings_.may_be_unbound(reading.subject) || !can_write(reading.subject))) return false;
    if (reading.node != nullptr && reading.node->type->cpp == "std::uint64_t") return false;
    switch (reading.kind) {
        case Kind::tag: return false;
        case Kind::item:
            return !reading.node->primitive->shortcuts.empty() && reading.index.range().high >= 0 &&
                   can_write(reading.index);
        case Kind::member: {
            PathState state = entry_;
            return entry_.facts.proves(
                equal(readings_.read({Kind::tag, reading.subject, reading.subject_type}, state), reading.index));
        }
        case Kind::slot:
            return !slot_of(*reading.node).needs_flag &&
                   (reading.subject || reading.node->global->initializer == nullptr);
        default: return true;
    }
}

bool GuardWriter::can_write(Value value) const {
    if (value.op() == Op::non_negative)
        return std::ranges::all_of(Polynomial::of(value.operands()[0]).terms,
                                   [&](const symbolic::Term& term) { return can_write(term.monomial); });
    if (is_zero_test(value)) return can_write(value.operands()[0].operands()[0]);
    if (value.type() == symbolic::Type::real) return false;
    if (value.as_int() || holder_of(value) != nullptr) return true;
    if (const Reading* reading = readings_.source_of(value, entry_)) return can_read(*reading);
    const std::optional<Step> step = last_step(value);
    return step && can_write(step->left) && can_write(step->right);
}

bool GuardWriter::can_write_first(Value value) const {
    if (holder_of(value) != nullptr) return true;
    const Reading* reading = readings_.source_of(value, entry_);
    return reading != nullptr && reading->kind != Kind::item &&
           (!reading->subject || can_write_first(reading->subject));
}

std::vector<Value> GuardWriter::wide_leaves(Value value) const {
    const bool is_leaf = value.type() == symbolic::Type::integer && value.op() != Op::sum &&
                         (holder_of(value) != nullptr || value.operands().empty());
    if (is_leaf)
        return small.contains(value.range()) || value.op() == Op::constant ? std::vector<Value>() : std::vector{value};
    std::vector<Value> leaves;
    for (const Value operand : value.operands()) {
        for (const Value leaf : wide_leaves(operand)) leaves.push_back(leaf);
    }
    return leaves;
}

Value GuardWriter::is_small(Value value) {
    return both(greater_equal(value, -INT32_MAX), less_equal(value, INT32_MAX));
}

bool GuardWriter::cannot_overflow(Value value, const Environment& facts) const {
    if (value.as_int() || holder_of(value) != nullptr || value.op() == Op::symbol) return true;
    const std::optional<Step> step = last_step(value);
    return step && cannot_overflow(step->left, facts) && cannot_overflow(step->right, facts) &&
           facts.proves(both(greater_equal(value, INT64_MIN), less_equal(value, INT64_MAX)));
}

/// On the right stands what is added, or one term of that, with or without the constant. `<` may take up 1 of it.
std::optional<GuardWriter::Comparison> GuardWriter::safe_comparison(Value condition, const Environment& facts) const {
    const bool is_order = condition.op() == Op::non_negative;
    const Value difference = (is_order ? condition : condition.operands()[0]).operands()[0];
    symbolic::Pool& pool = difference.pool();
    Polynomial added = Polynomial::of(difference);
    const Value offset = pool.integer(std::exchange(added.offset, 0));
    std::erase_if(added.terms, [](const symbolic::Term& term) { return term.coefficient < 0; });
    std::vector<Value> right_sides{added.to_value(pool)};
    for (const symbolic::Term& term : added.terms) right_sides.push_back(Polynomial{{term}, 0}.to_value(pool));
    std::vector<Comparison> ways;
    for (const Value right : right_sides) {
        const char* relation = is_order ? "<=" : "!=";
        const Value left = right + offset - difference;
        ways.insert(ways.end(), {{left - offset, relation, right}, {left, relation, right + offset}});
        if (is_order) ways.insert(ways.end(), {{left - offset - 1, "<", right}, {left, "<", right + offset + 1}});
    }
    const auto cost = [&](Value side) { return holder_of(side) != nullptr ? 1 : side.size(); };
    std::ranges::stable_sort(ways, {}, [&](const Comparison& way) { return cost(way.left) + cost(way.right); });
    for (const Comparison& way : ways) {
        if (cannot_overflow(way.left, facts) && cannot_overflow(way.right, facts)) return way;
    }
    return std::nullopt;
}

bool GuardWriter::is_safe(Value condition, const Environment& facts) const {
    return (condition.op() != Op::non_negative && !is_zero_test(condition)) || safe_comparison(condition, facts);
}

Expr* GuardWriter::call(Primitive primitive, const Type* type, std::vector<Expr*> operands) {
    if (primitive.pattern.starts_with("dy::")) primitive.header = "dy/guard.hpp";
    return context_.make.apply(context_.make.keep(std::move(primitive)), type, std::move(operands));
}

Expr* GuardWriter::write_reading(const Reading& reading) {
    const Program& program = context_.program;
    Expr* subject = reading.subject ? write(reading.subject) : nullptr;
    switch (reading.kind) {
        case Kind::length:
            return call(with_value("$0.size()", "len($0)", Primitive::Access::reads), program.int_type, {subject});
        case Kind::size:
            return call(with_value("$0.shape($1)", "size($0, $1)"), program.int_type, {subject, write(reading.index)});
        case Kind::writable: return call(with_value("$0.is_writable()", "writable($0)"), program.bool_type, {subject});
        default: break;
    }
    Expr* node = context_.make.copy(*reading.node);
    if (subject != nullptr) node->operands[0] = subject;
    if (reading.kind == Kind::item) node->operands[1] = write_int(reading.index);
    return node;
}

Expr* GuardWriter::write(Value value) {
    const Type* int_type = context_.program.int_type;
    if (const std::optional<std::int64_t> constant = value.as_int()) return context_.make.constant(int_type, *constant);
    if (Variable* holder = holder_of(value)) return context_.make.local(holder);
    if (const Reading* reading = readings_.source_of(value, entry_)) return write_reading(*reading);
    const Step step = *last_step(value);
    return call(primitive_for(step.op), int_type, {write_int(step.left), write_int(step.right)});
}

Expr* GuardWriter::write_int(Value value) {
    Expr* node = write(value);
    return is_int64(*node->type) ? node : context_.make.operation(Expr::Op::convert, context_.program.int_type, {node});
}

Expr* GuardWriter::write_condition(Value condition, const Environment& facts) {
    if (condition.op() != Op::non_negative && !is_zero_test(condition)) return write(condition);
    const Comparison way = *safe_comparison(condition, facts);
    const std::string pattern = std::string("$0 ") + way.relation + " $1";
    return call(with_value(pattern, pattern), context_.program.bool_type, {write_int(way.left), write_int(way.right)});
}

Expr* GuardWriter::write_are_small(const std::vector<Value>& values) {
    const std::string limit = std::to_string(INT32_MAX);
    std::string meaning = "True";
    std::vector<Expr*> operands;
    for (const Value value : values) {
        meaning.append(" and -" + limit).append(" <= $" + std::to_string(operands.size())).append(" <= " + limit);
        operands.push_back(write_int(value));
    }
    return call(with_value("dy::are_small($0*)", meaning), context_.program.bool_type, operands);
}

}  // namespace dy2cpp::optimize
