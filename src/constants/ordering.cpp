// Comparisons, min and max.
#include <cmath>

#include "constants/table.hpp"
#include "dy/floating.hpp"

namespace dy2cpp::constants {
namespace {

using Order = std::optional<std::strong_ordering>;

Order order_of(double a, double b) {
    if (std::isunordered(a, b)) return std::nullopt;
    return a < b ? std::strong_ordering::less : a > b ? std::strong_ordering::greater : std::strong_ordering::equal;
}

Order compare_numbers(const Value& left, const Value& right) {
    Int a = 0;
    Int b = 0;
    const auto* x = left.as<double>();
    const auto* y = right.as<double>();
    if (read(left, a) && read(right, b)) return a <=> b;
    if (x != nullptr && y != nullptr) return order_of(*x, *y);
    if (x != nullptr && read(right, b)) return order_of(dy::compare(*x, b), 0);
    if (y != nullptr && read(left, a)) return order_of(0, dy::compare(*y, a));
    return std::nullopt;
}

Order compare_tuples(const std::vector<Value>& left, const std::vector<Value>& right) {
    for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
        const Order order = compare(left[i], right[i]);
        if (!order || std::is_neq(*order)) return order;
    }
    return left.size() <=> right.size();
}

template <class T>
void add_comparisons(Table& table) {
    table.add<T, T>("$ == $", std::equal_to());
    table.add<T, T>("$ != $", std::not_equal_to());
    table.add<T, T>("$ < $", std::less());
    table.add<T, T>("$ <= $", std::less_equal());
    table.add<T, T>("$ > $", std::greater());
    table.add<T, T>("$ >= $", std::greater_equal());
}

/// The first candidate that no other one beats.
Table::Evaluator extreme(std::strong_ordering beats) {
    return [beats](std::span<const Value> candidates) -> std::optional<Value> {
        if (candidates.size() == 1) {
            const auto* tuple = candidates[0].as<Tuple>();
            if (tuple == nullptr) return std::nullopt;
            candidates = tuple->items;
        }
        if (candidates.empty()) return std::nullopt;
        const Value* best = candidates.data();
        for (const Value& candidate : candidates.subspan(1)) {
            const Order order = compare(candidate, *best);
            if (!order) return std::nullopt;
            if (*order == beats) best = &candidate;
        }
        return *best;
    };
}

}  // namespace

std::optional<std::strong_ordering> compare(const Value& left, const Value& right) {
    if (left.held.index() == right.held.index()) {
        if (const auto* text = left.as<std::string>()) return dy::str(*text) <=> dy::str(*right.as<std::string>());
        if (const auto* bytes = left.as<Bytes>()) return bytes->content <=> right.as<Bytes>()->content;
        if (const auto* tuple = left.as<Tuple>()) return compare_tuples(tuple->items, right.as<Tuple>()->items);
    }
    return compare_numbers(left, right);
}

void add_ordering(Table& table) {
    add_comparisons<Int>(table);
    add_comparisons<double>(table);
    add_comparisons<dy::str>(table);
    table.add_evaluator("builtins.reductions.min", extreme(std::strong_ordering::less));
    table.add_evaluator("builtins.reductions.max", extreme(std::strong_ordering::greater));
}

}  // namespace dy2cpp::constants
