// The operations on fixed tuples whose result type depends on lengths and constant indices.
//
//     (1, "two", 3.0)[1:]         ("two", 3.0), of type tuple[str, float]
#include "types/folding.hpp"

namespace dy2cpp::types {
namespace {

constexpr std::int64_t max_repeated_length = 32;

std::optional<Value> sliced(Typer& t, const std::vector<Value>& items, const Type* slice) {
    const auto is_known = [](const Type* bound) { return bound->is(Kind::none) || constant_index(bound); };
    const std::int64_t step = constant_index(slice->items[2]).value_or(1);
    if (!std::ranges::all_of(slice->items, is_known) || step == 0) return std::nullopt;
    const std::int64_t length = std::ssize(items);
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const auto bound = [&](const Type* given, bool is_low) {
        const auto index = constant_index(given);
        if (!index) return is_low ? lowest : lowest + length;
        return std::clamp(*index < 0 ? *index + length : *index, lowest, lowest + length);
    };
    const std::int64_t stop = bound(slice->items[1], step < 0);
    const std::int64_t stride = std::clamp(step, -length - 1, length + 1);
    std::vector<Value> result;
    for (std::int64_t i = bound(slice->items[0], step > 0); step > 0 ? i < stop : i > stop; i += stride) {
        result.push_back(items[static_cast<std::size_t>(i)]);
    }
    return t.make_tuple(result);
}

std::optional<Value> indexed(Typer& t, Value tuple, const Type* index) {
    if (index->is(Kind::tuple) && index->cls == t.engine.builtin_class("slice"))
        return sliced(t, t.items(tuple), index);
    const auto position = constant_index(index);
    const std::int64_t length = std::ssize(tuple.type->items);
    if (!position) return std::nullopt;
    if (*position < -length || *position >= length) t.raise("IndexError", "tuple index out of range");
    return t.item(tuple, static_cast<std::size_t>(*position < 0 ? *position + length : *position));
}

std::optional<Value> searched(Typer& t, const std::string& name, const Type* tuple, const Type* wanted) {
    std::int64_t count = 0;
    for (std::size_t i = 0; i < tuple->items.size(); ++i) {
        const std::optional<bool> is_equal = constants_equal(tuple->items[i], wanted);
        if (!is_equal) return std::nullopt;
        if (!*is_equal) continue;
        if (name != "count") return name == "index" ? t.integer(static_cast<std::int64_t>(i)) : t.boolean(true);
        ++count;
    }
    if (name == "index") return std::nullopt;
    return name == "count" ? t.integer(count) : t.boolean(false);
}

std::optional<Value> compared(Typer& t, const std::string& name, const Type* left, const Type* right) {
    static const std::map<std::string, bool (*)(std::partial_ordering)> tests{
        {"__lt__", [](std::partial_ordering order) { return std::is_lt(order); }},
        {"__le__", [](std::partial_ordering order) { return std::is_lteq(order); }},
        {"__gt__", [](std::partial_ordering order) { return std::is_gt(order); }},
        {"__ge__", [](std::partial_ordering order) { return std::is_gteq(order); }},
    };
    if (name == "__eq__" || name == "__ne__") {
        const std::optional<bool> is_equal = constants_equal(left, right);
        return is_equal ? std::optional(t.boolean(*is_equal == (name == "__eq__"))) : std::nullopt;
    }
    const auto test = tests.find(name);
    if (test == tests.end() || !is_fixed_tuple(t, right)) return std::nullopt;
    const auto order = constants_order(t.types.tuple(left->items), t.types.tuple(right->items));
    return order ? std::optional(t.boolean(test->second(*order))) : std::nullopt;
}

}  // namespace

std::optional<Value> fold_tuple_method(Typer& t, const std::string& name, const std::vector<Value>& arguments) {
    const Value self = arguments[0];
    if (name == "__len__") return t.integer(std::ssize(self.type->items));
    if (arguments.size() != 2) return std::nullopt;
    const Value other = arguments[1];
    if (name == "__getitem__" || name == "__item__") return indexed(t, self, other.type);
    if (name == "__contains__" || name == "index" || name == "count") return searched(t, name, self.type, other.type);
    if (const std::optional<Value> outcome = compared(t, name, self.type, other.type)) return outcome;
    std::vector<Value> result;
    if (name == "__add__" && is_fixed_tuple(t, other.type)) {
        result = t.items(self);
        std::ranges::copy(t.items(other), std::back_inserter(result));
        return t.make_tuple(result);
    }
    const std::optional<std::int64_t> count = constant_index(other.type);
    if ((name == "__mul__" || name == "__rmul__") && count && *count <= max_repeated_length &&
        *count * std::ssize(self.type->items) <= max_repeated_length && *count > -max_repeated_length) {
        for (std::int64_t i = 0; i < *count; ++i) std::ranges::copy(t.items(self), std::back_inserter(result));
        return t.make_tuple(result);
    }
    return std::nullopt;
}

}  // namespace dy2cpp::types
