// The part of `CheckAnalysis` that reads what a primitive declares: see "Meaning" in docs/library.md.
#include <utility>

#include "ir/queries.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/guards/analysis.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using symbolic::Formula;
using symbolic::Value;
using Kind = Reading::Kind;

namespace {

bool is_call_of(const Formula* formula, const char* function) {
    return formula != nullptr && formula->kind == Formula::Kind::call && formula->name == function;
}

/// Negative if it varies, and zero for anything but an array.
std::int64_t array_rank(const Type& type) { return is_array(type) ? type.arguments[1]->id : 0; }

}  // namespace

Value CheckAnalysis::evaluate_primitive(Expr& node, std::vector<Value> operands) {
    Call call{node, std::move(operands)};
    if (!node.primitive->shortcuts.empty() && takes_shortcuts_) decide_shortcuts(node, call);
    if (purpose_ == Purpose::proving) {
        if (const Value checked = compute_declared("checks", call)) pending_.push_back(checked);
    }
    call.result = result_of(call);
    state_.memory = history_.after(state_.memory, context_.effects.of_operation(node).writes);
    if (const Value ensured = compute_declared("ensures", call)) pending_.push_back(ensured);
    if (array_rank(*node.type) > 0) describe_array(call);
    return call.result;
}

void CheckAnalysis::decide_shortcuts(Expr& node, const Call& call) {
    Check check{&node, loop_};
    for (const Primitive::Shortcut& shortcut : node.primitive->shortcuts) {
        const Value condition = compute(symbolic::parse_formula(shortcut.condition), call);
        if (!condition || condition.as_bool() == false) continue;
        if (state_.facts.proves(condition)) {
            check.shortcut = &shortcut;
            break;
        }
        if (purpose_ == Purpose::planning && loop_ != nullptr) check.wishes.push_back(condition);
    }
    if (!check.wishes.empty()) check.facts = state_.facts;
    checks_.push_back(std::move(check));
}

Value CheckAnalysis::result_of(const Call& call) {
    const Type& type = *call.node.type;
    const Formula* formula = symbolic::declared(*call.node.primitive, "value");
    if (is_call_of(formula, "item")) {
        const std::size_t sequence = formula->arguments[0].index;
        const Value index = compute(formula->arguments[1], call);
        if (index)
            return readings_.read(
                {Kind::item, call.operands[sequence], call.node.operands[sequence]->type, index, &call.node}, state_);
    } else if (number_type(type)) {
        const Value exact = compute_declared("value", call);
        if (exact && exact.type() == number_type(type)) return exact;
        const Value unwrapped = is_integer(type) ? if_it_fits(compute_declared("wraps", call), type) : Value();
        if (unwrapped) return unwrapped;
    }
    return readings_.unknown(type);
}

/// The sizes of a new array, and of a row of another.
void CheckAnalysis::describe_array(const Call& call) {
    const Expr& node = call.node;
    const Reading writable{Kind::writable, call.result, node.type};
    const auto define_size = [&](std::int64_t axis, Value size) {
        readings_.define({Kind::size, call.result, node.type, pool_.integer(axis)}, state_, size);
        pending_.push_back(both(greater_equal(size, 0), less_equal(size, INT64_MAX)));
    };
    const std::int64_t rank = array_rank(*node.type);
    if (const Formula* whole = symbolic::declared(*node.primitive, "row_of")) {
        const Expr& array = *node.operands[whole->index];
        const Value identity = call.operands[whole->index];
        for (std::int64_t axis = 0; axis < rank; ++axis)
            define_size(axis, size_of(array, identity, pool_.integer(axis + 1)));
        return readings_.define(writable, state_, readings_.read({Kind::writable, identity, array.type}, state_));
    }
    const Formula* shape = symbolic::declared(*node.primitive, "shape");
    if (!is_call_of(shape, "new")) return;
    readings_.define(writable, state_, pool_.boolean(true));
    const Formula& sizes = shape->arguments[0];
    if (sizes.kind != Formula::Kind::operands_from || std::cmp_not_equal(call.operands.size() - sizes.index, rank))
        return;
    for (std::int64_t axis = 0; axis < rank; ++axis) {
        const std::size_t position = sizes.index + static_cast<std::size_t>(axis);
        if (is_int64(*node.operands[position]->type)) define_size(axis, call.operands[position]);
    }
}

Value CheckAnalysis::compute(const Formula& formula, const Call& call) {
    return symbolic::evaluate(pool_, formula, [&](const Formula& leaf) { return resolve(leaf, call); });
}

Value CheckAnalysis::compute_declared(const char* keyword, const Call& call) {
    const Formula* formula = symbolic::declared(*call.node.primitive, keyword);
    return formula != nullptr ? compute(*formula, call) : Value();
}

Value CheckAnalysis::resolve(const Formula& leaf, const Call& call) {
    const Expr& node = call.node;
    if (leaf.kind == Formula::Kind::operand)
        return number_type(*node.operands[leaf.index]->type) ? call.operands[leaf.index] : Value();
    if (leaf.kind == Formula::Kind::name && leaf.name == "result")
        return number_type(*node.type) ? call.result : Value();
    if (is_call_of(&leaf, "is_transient")) return pool_.boolean(transient_results_.contains(&node));
    if (is_call_of(&leaf, "count")) return pool_.integer(node.operands.size() - leaf.arguments[0].index);
    if (is_call_of(&leaf, "fits")) {
        const Value exact = is_int64(*node.type) ? compute(leaf.arguments[0], call) : Value();
        return exact ? both(greater_equal(exact, INT64_MIN), less_equal(exact, INT64_MAX)) : Value();
    }
    return leaf.kind == Formula::Kind::call && !leaf.arguments.empty() ? measure(leaf, call) : Value();
}

/// `len`, `size`, `has_index` or `writable`, of an operand or of the result.
Value CheckAnalysis::measure(const Formula& function, const Call& call) {
    const Formula& argument = function.arguments[0];
    const bool is_result = argument.kind == Formula::Kind::name && argument.name == "result";
    if (!is_result && argument.kind != Formula::Kind::operand) return {};
    const Expr& subject = is_result ? call.node : *call.node.operands[argument.index];
    const Value identity = is_result ? call.result : call.operands[argument.index];
    if (function.name == "len") return readings_.read({Kind::length, identity, subject.type}, state_);
    if (array_rank(*subject.type) == 0) return {};
    if (function.name == "writable") return readings_.read({Kind::writable, identity, subject.type}, state_);
    if (function.name == "size") return size_of(subject, identity, compute(function.arguments[1], call));
    if (function.name != "has_index") return {};
    Value is_inside = pool_.boolean(true);
    for (std::size_t axis = 0; axis + 1 < function.arguments.size(); ++axis) {
        const Value index = compute(function.arguments[axis + 1], call);
        const Value size = size_of(subject, identity, pool_.integer(axis));
        if (!index || !size) return {};
        is_inside = both(is_inside, both(greater_equal(index, 0), less(index, size)));
    }
    return is_inside;
}

Value CheckAnalysis::size_of(const Expr& array, Value identity, Value axis) {
    const std::optional<std::int64_t> number = axis ? axis.as_int() : std::nullopt;
    if (!number || *number < 0 || *number >= array_rank(*array.type)) return {};
    const std::vector<std::int64_t>& known = known_sizes(array);
    const std::int64_t constant = known.empty() ? KnownShape::varies : known[static_cast<std::size_t>(*number)];
    if (constant != KnownShape::varies) return pool_.integer(constant);
    return readings_.read({Kind::size, identity, array.type, axis}, state_);
}

}  // namespace dy2cpp::optimize
