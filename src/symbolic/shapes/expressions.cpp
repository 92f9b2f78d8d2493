// Constants, variables, tuples, objects and unions.
#include <algorithm>

#include "ir/queries.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using ExprOp = ir::Expr::Op;

/// The member of `alternatives` that a value of this type converts to.
const ir::Type* member_for(const ir::Type& alternatives, const ir::Type& type) {
    const auto found = std::ranges::find(alternatives.arguments, type.family, &ir::Type::family);
    return found != alternatives.arguments.end() ? *found : nullptr;
}

bool is_exception(const ir::Type& type) {
    return type.layout != nullptr ? type.layout->exception != nullptr : type.cpp == "dy::exception";
}

const ir::Type& item_type(const ir::Type& tuple, std::size_t index) {
    return *tuple.arguments[tuple.kind == ir::Type::Kind::tuple ? index : 0];
}

Datum holds(Pool& pool, const Datum& datum, const ir::Type* member) {
    const auto* choice = as<Choice>(datum);
    if (choice == nullptr) return nullptr;
    if (std::ranges::count(choice->members, member, &std::pair<const ir::Type*, Datum>::first) == 0)
        return scalar(pool.boolean(false));
    return choice->members.size() == 1 ? scalar(pool.boolean(true)) : nullptr;
}

}  // namespace

Datum Interpreter::evaluate(ir::Expr& expression) {
    Datum datum = symbols.complete(compute(expression), *expression.type);
    if (expression.op != ExprOp::local && state_.is_live && as<Array>(datum))
        notes.saw_array(expression.shape, as<Array>(datum), state_.facts);
    return datum;
}

Datum Interpreter::compute(ir::Expr& expression) {
    switch (expression.op) {
        case ExprOp::constant: return constant(expression);
        case ExprOp::local:
        case ExprOp::global:
        case ExprOp::field: return read(expression);
        case ExprOp::primitive: return apply(expression);
        case ExprOp::allocate: return symbols.new_object(*expression.type, false);
        case ExprOp::exception_class: return make(expression.exception);
        case ExprOp::kernel: return make(static_cast<const ir::Expr*>(&expression));
        case ExprOp::is_bound: return nullptr;
        default: break;
    }
    Arguments operands;
    for (ir::Expr* operand : expression.operands) operands.push_back(evaluate(*operand));
    switch (expression.op) {
        case ExprOp::call: return call(*expression.function, operands);
        case ExprOp::make_tuple: return make(Items{std::move(operands)});
        case ExprOp::tuple_item: return as<Items>(operands[0])->items[expression.index];
        case ExprOp::convert: return converted(operands[0], *expression.operands[0]->type, *expression.type);
        case ExprOp::holds:
            return holds(symbols.pool, operands[0], expression.operands[0]->type->arguments[expression.index]);
        case ExprOp::logical_not:
            return make(Scalar{negation(value_of(operands[0])), as<Scalar>(operands[0])->measured});
        case ExprOp::yield: state_.heap = {}; return nullptr;
        default: return nullptr;
    }
}

Datum Interpreter::constant(const ir::Expr& expression) {
    const ir::Literal& literal = expression.literal;
    const Category category = category_of(*expression.type);
    if (expression.type->kind == ir::Type::Kind::none) return make(Marker::none);
    // In `if a.shape[0] != 3: return False`, the constant comes from the size.
    if (const auto* truth = std::get_if<bool>(&literal); truth != nullptr && category == Category::boolean)
        return make(Scalar{symbols.pool.boolean(*truth), deciding_});
    if (const auto* number = std::get_if<std::int64_t>(&literal); number != nullptr && category == Category::integer)
        return scalar(symbols.pool.integer(*number));
    if (const auto* number = std::get_if<double>(&literal); number != nullptr && category == Category::real)
        return scalar(symbols.pool.real(*number));
    const auto* text = std::get_if<std::string>(&literal);
    return text != nullptr && category == Category::text ? make(Text{*text}) : nullptr;
}

Datum Interpreter::read(const ir::Expr& place) {
    if (place.op == ExprOp::local) {
        const std::uint64_t key = key_of(*place.variable);
        const Datum known = state_.locals.get(key);
        Datum datum = symbols.complete(known, *place.type);
        if (datum != known) state_.locals.set(key, datum);
        if (datum != known && place.variable->is_named && !in_library())
            symbols.name_after(datum, place.variable->name);
        return datum;
    }
    const Place slot = footprints_.place_of(ir::slot_of(place));
    const std::optional<Reference> owner = owner_of(place);
    if (!owner || footprints_.is_volatile(slot)) return nullptr;
    const Datum known = state_.heap.get(slot, *owner);
    Datum datum = symbols.complete(known, *place.type);
    if (datum != known) state_.heap.remember(slot, *owner, datum);
    return datum;
}

std::optional<Reference> Interpreter::owner_of(const ir::Expr& place) {
    if (place.op == ExprOp::global) return Reference{};
    const Datum object = evaluate(*place.operands[0]);
    return as<Reference>(object) ? std::optional(*as<Reference>(object)) : std::nullopt;
}

Datum Interpreter::converted(const Datum& datum, const ir::Type& from, const ir::Type& to) {
    if (&from == &to) return datum;
    const Category source = category_of(from);
    const Category target = category_of(to);
    if (source == Category::alternatives || target == Category::alternatives) return converted_member(datum, from, to);
    if (const auto* tuple = as<Items>(datum)) {
        if (target != Category::long_tuple &&
            (target != Category::fixed_tuple || to.arguments.size() != tuple->items.size()))
            return nullptr;
        Items result;
        for (const Datum& item : tuple->items)
            result.items.push_back(
                converted(item, item_type(from, result.items.size()), item_type(to, result.items.size())));
        return make(std::move(result));
    }
    if (const auto* run = as<Run>(datum))
        return target == Category::long_tuple ? make(Run{run->length, nullptr}) : nullptr;
    if (source == target) return is_container(from) || source == Category::object ? nullptr : datum;
    const Value value = value_of(datum);
    if (value && source == Category::boolean && target == Category::integer)
        return scalar(symbolic::apply(Op::to_int, {value}));
    return value && target == Category::real ? scalar(symbolic::apply(Op::to_float, {value})) : nullptr;
}

Datum Interpreter::converted_member(const Datum& datum, const ir::Type& from, const ir::Type& to) {
    const Choice only{{{&from, datum}}};
    const Choice* choice = from.kind == ir::Type::Kind::alternatives ? as<Choice>(datum) : &only;
    if (choice == nullptr) return nullptr;
    Choice result;
    for (const auto& [type, member] : choice->members) {
        if (is_exception(*type)) return nullptr;  // It may change its family.
        if (to.kind != ir::Type::Kind::alternatives) {
            if (type->family == to.family) return converted(member, *type, to);
        } else if (const ir::Type* kept = member_for(to, *type)) {
            result.members.emplace_back(kept, converted(member, *type, *kept));
        }
    }
    return !result.members.empty() ? make(std::move(result)) : nullptr;
}

std::uint64_t Interpreter::key_of(const ir::Variable& variable) {
    return keys_.try_emplace(&variable, result_key + 1 + keys_.size()).first->second;
}

}  // namespace dy2cpp::symbolic::shapes
