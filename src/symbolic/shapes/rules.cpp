#include "symbolic/shapes/rules.hpp"

#include <algorithm>

#include "ir/queries.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// A message shows no more arrays than this.
constexpr std::size_t max_measured = 2;

const RuleTable& rule_table() {
    static const RuleTable table = [] {
        RuleTable rules;
        for (const auto add : {add_array_rules, add_index_rules, add_joining_rules, add_layer_rules, add_layout_rules,
                               add_product_rules, add_sequence_rules, add_view_rules})
            add(rules);
        return rules;
    }();
    return table;
}

Datum named_constant(const std::string& name) {
    if (name == "None") return make(Marker::none);
    if (name == "new_axis") return make(Marker::new_axis);
    return name == "ellipsis" ? make(Marker::ellipsis) : nullptr;
}

Datum operand(const Application& application, std::size_t index) {
    const Datum& datum = application.operands.at(index);
    if (datum) return datum;
    return ir::is_trivial(*application.call.operands[index]->type) ? nullptr : make(Marker::opaque);
}

Datum operation(Application& application, const Formula& formula) {
    Scalar result;
    result.value = evaluate(application.symbols.pool, formula, [&](const Formula& part) {
        const Datum datum = application.evaluate(part);
        const auto* known = as<Scalar>(datum);
        if (known == nullptr) return Value{};
        for (const Datum& array : known->measured) {
            if (result.measured.size() < max_measured && std::ranges::count(result.measured, array) == 0)
                result.measured.push_back(array);
        }
        return known->value;
    });
    return result.value ? make(std::move(result)) : nullptr;
}

}  // namespace

Datum Application::evaluate(const Formula& formula) {
    using Kind = Formula::Kind;
    if (formula.kind == Kind::constant || formula.kind == Kind::operation) return operation(*this, formula);
    Arguments arguments;
    for (const Formula& argument : formula.arguments) arguments.push_back(evaluate(argument));
    switch (formula.kind) {
        case Kind::operand: return operand(*this, formula.index);
        case Kind::operands_from:
            for (std::size_t i = formula.index; i < operands.size(); ++i) arguments.push_back(operand(*this, i));
            [[fallthrough]];
        case Kind::tuple: return make(Items{std::move(arguments)});
        case Kind::type_argument: {
            const ir::Type& type = *call.type_arguments.at(formula.index);
            return type.kind == ir::Type::Kind::number ? scalar(number(type.id)) : nullptr;
        }
        case Kind::name: return named_constant(formula.name);
        default: break;
    }
    const auto rule = rule_table().find(formula.kind == Kind::subscript ? "item" : std::string_view(formula.name));
    return rule != rule_table().end() ? rule->second(*this, arguments) : nullptr;
}

Value Application::simplified(Value value) {
    if (value.constant()) return value;
    questions += value.size() / 2;
    return state.facts.simplify(value);
}

bool Application::proves(Value condition) {
    if (condition.constant()) return condition.as_bool() == true;
    ++questions;
    return state.facts.proves(condition);
}

bool Application::require(Value condition) {
    if (condition.constant()) return condition.as_bool() == true;
    questions += 2;
    const Answer answer = state.facts.decide(condition);
    if (answer != Answer::unknown) return answer == Answer::proved;
    is_proved = false;
    state.facts.assume(condition);
    return true;
}

Datum Application::contents(const Datum& datum) {
    if (const auto* choice = as<Choice>(datum); choice != nullptr && choice->members.size() == 1) {
        const auto& [type, member] = choice->members[0];
        return type->kind == ir::Type::Kind::none ? make(Marker::none) : contents(member);
    }
    const auto* list = as<Reference>(datum);
    if (list == nullptr || !is_container(*list->type)) return datum;
    const Place place = footprints.place_of(*list->type);
    Datum items = footprints.is_volatile(place) ? nullptr : state.heap.get(place, *list);
    const auto* run = as<Run>(items);
    if (category_of(*list->type) == Category::dict || as<Items>(items) || (run != nullptr && run->length)) return items;
    items = make(Run{symbols.size(), run != nullptr ? run->every : nullptr});
    state.heap.remember(place, *list, items);
    return items;
}

std::optional<Sizes> Application::sizes(const Datum& datum) {
    const Datum known = contents(datum);
    if (const Value only = value_of(known)) return Sizes{only};
    const auto* items = as<Items>(known);
    if (items == nullptr) return std::nullopt;
    Sizes result;
    for (const Datum& item : items->items) {
        const Value value = value_of(item);
        if (item && (!value || value.type() != Type::integer)) return std::nullopt;
        result.push_back(value ? value : symbols.integer());
    }
    return result;
}

std::optional<std::vector<std::int64_t>> Application::constants(const Datum& datum) {
    const std::optional<Sizes> values = sizes(datum);
    if (!values) return std::nullopt;
    std::vector<std::int64_t> result;
    for (const Value value : *values) {
        const std::optional<std::int64_t> constant = simplified(value).as_int();
        if (!constant) return std::nullopt;
        result.push_back(*constant);
    }
    return result;
}

std::optional<std::vector<std::size_t>> Application::axes(const Datum& datum, std::size_t rank) {
    const auto given = constants(datum);
    if (!given) return std::nullopt;
    std::vector<std::size_t> result;
    for (const std::int64_t each : *given) {
        const std::size_t axis = static_cast<std::size_t>(each) + (each < 0 ? rank : 0);
        if (axis >= rank || std::ranges::count(result, axis) > 0) return std::nullopt;
        result.push_back(axis);
    }
    return result;
}

std::string Application::spell(const Datum& array) const { return ranked(array) ? spell(ranked(array)->sizes) : "()"; }

const Array* ranked(const Datum& datum) {
    const auto* array = as<Array>(datum);
    return array != nullptr && array->has_rank ? array : nullptr;
}

Datum unranked() { return make(Array{.has_rank = false}); }

Datum allocated(Sizes sizes, Array::Order order) {
    if (sizes.size() <= 1) order = Array::Order::c;
    return make(Array{.sizes = std::move(sizes), .order = order});
}

}  // namespace dy2cpp::symbolic::shapes
