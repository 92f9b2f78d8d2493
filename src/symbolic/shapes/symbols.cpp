#include "symbolic/shapes/symbols.hpp"

#include <algorithm>

namespace dy2cpp::symbolic::shapes {
namespace {

/// Wider unions are mostly classes, and each use of one is dispatched anyway.
constexpr std::size_t max_named_members = 4;

}  // namespace

Value Symbols::size(From from) {
    return from == From::input ? pool.symbol("?", Range::size()) : pool.fresh("?", Type::integer, Range::size());
}

Value Symbols::truth(From from) {
    return from == From::input ? pool.boolean_symbol("?") : pool.fresh("?", Type::boolean);
}

Value Symbols::integer(From from) {
    return from == From::input ? pool.symbol("?", Range::int64()) : pool.fresh("?", Type::integer, Range::int64());
}

Datum Symbols::new_object(const ir::Type& type, bool may_alias) {
    return make(Reference{++object_count_, may_alias, &type});
}

Datum Symbols::complete(const Datum& datum, const ir::Type& type, From from) {
    switch (category_of(type)) {
        case Category::boolean: return as<Scalar>(datum) ? datum : scalar(truth(from));
        case Category::integer: return as<Scalar>(datum) ? datum : scalar(integer(from));
        case Category::array: return complete_array(datum, type, from);
        case Category::fixed_tuple: return complete_tuple(datum, type, from);
        case Category::alternatives: return complete_choice(datum, type, from);
        case Category::list:
        case Category::dict:
        case Category::object: return as<Reference>(datum) ? datum : new_object(type, true);
        case Category::long_tuple: {
            const auto* run = as<Run>(datum);
            if (as<Items>(datum) || (run != nullptr && run->length)) return datum;
            return make(Run{size(from), run != nullptr ? run->every : nullptr});
        }
        default: return datum;
    }
}

Datum Symbols::complete_array(const Datum& datum, const ir::Type& type, From from) {
    const auto* known = as<Array>(datum);
    const std::int64_t rank = rank_of(type);
    const bool is_mask = type.arguments[0]->cpp == "bool";
    const bool keeps_rank = known != nullptr && (rank < 0 || (known->has_rank && std::ssize(known->sizes) == rank));
    if (keeps_rank && known->is_mask == is_mask && std::ranges::count(known->sizes, Value{}) == 0) return datum;

    Array array =
        keeps_rank ? *known : Array{.sizes = Sizes(static_cast<std::size_t>(std::max<std::int64_t>(rank, 0)))};
    if (!keeps_rank) array.has_rank = rank >= 0;
    if (known != nullptr) array.origin = known->origin;
    array.is_mask = is_mask;
    for (Value& each : array.sizes) {
        if (!each) each = size(from);
    }
    return make(std::move(array));
}

Datum Symbols::complete_tuple(const Datum& datum, const ir::Type& type, From from) {
    const auto* known = as<Items>(datum);
    if (known != nullptr && known->items.size() != type.arguments.size()) known = nullptr;
    Items tuple;
    for (std::size_t i = 0; i < type.arguments.size(); ++i)
        tuple.items.push_back(complete(known != nullptr ? known->items[i] : nullptr, *type.arguments[i], from));
    return known != nullptr && known->items == tuple.items ? datum : make(std::move(tuple));
}

Datum Symbols::complete_choice(const Datum& datum, const ir::Type& type, From from) {
    const auto* known = as<Choice>(datum);
    if (known == nullptr && type.arguments.size() > max_named_members) return nullptr;
    Choice choice = known != nullptr ? *known : Choice{};
    if (known == nullptr) {
        for (const ir::Type* member : type.arguments) choice.members.emplace_back(member, nullptr);
    }
    for (auto& [member, value] : choice.members) value = complete(value, *member, from);
    return known != nullptr && known->members == choice.members ? datum : make(std::move(choice));
}

void Symbols::name(Value value, const std::string& name, Strength strength) {
    const bool is_shifted = value.op() == Op::sum && value.operands().size() == 1 && value.coefficients()[0] == 1;
    const Value symbol = is_shifted ? value.operands()[0] : value;
    if (symbol.op() != Op::symbol || symbol.type() != Type::integer) return;
    const auto found = names_.find(symbol);
    if (found != names_.end() && found->second.strength >= strength) return;
    if (is_shifted && strength == Strength::derived) return;
    names_[symbol] = {pool.symbol(name, {}) - (value - symbol), strength};
}

void Symbols::name_after(const Datum& datum, const std::string& variable) {
    if (const Value value = value_of(datum)) name(value, variable, Strength::chosen);
    const auto* array = as<Array>(datum);
    for (std::size_t axis = 0; array != nullptr && axis < array->sizes.size(); ++axis) {
        if (!array->sizes[axis] || array->sizes[axis].op() != Op::symbol || names_.contains(array->sizes[axis]))
            continue;
        name(array->sizes[axis],
             array->sizes.size() == 1 ? "len(" + variable + ")" : variable + ".shape[" + std::to_string(axis) + "]",
             Strength::derived);
    }
}

std::optional<Symbols::Strength> Symbols::strength(Value symbol) const {
    const auto found = names_.find(symbol);
    return found != names_.end() ? std::optional(found->second.strength) : std::nullopt;
}

bool Symbols::is_named(Value value) const {
    return std::ranges::all_of(value.symbols(), [&](Value symbol) { return names_.contains(symbol); });
}

std::string Symbols::spell(Value value, const Environment& facts) const {
    // Facts may replace a symbol that has a name by an older one that has none.
    const Value simplified = facts.simplify(value);
    const Value shown = is_named(simplified) ? simplified : value;
    if (!is_named(shown)) return "?";
    return to_string(rewrite(shown, [&](Value part) {
        const auto found = names_.find(part);
        return found != names_.end() ? found->second.spelling : part;
    }));
}

std::string Symbols::spell(const Sizes& sizes, const Environment& facts) const {
    std::vector<std::string> items;
    for (const Value each : sizes) items.push_back(spell(each, facts));
    return spell_tuple(items);
}

std::string spell_tuple(const std::vector<std::string>& items) {
    std::string text = "(";
    for (const std::string& item : items) text += (text.size() > 1 ? ", " : "") + item;
    return text + (items.size() == 1 ? ",)" : ")");
}

}  // namespace dy2cpp::symbolic::shapes
