#include "symbolic/shapes/datum.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace dy2cpp::symbolic::shapes {
namespace {

/// Merges two data of one form. Each overload returns `first` if nothing changes.
struct Merger {
    const Datum& first;
    const Reconcile& reconcile;

    Value joined(Value a, Value b) const { return a == b ? a : a && b ? reconcile(a, b) : Value{}; }

    Datum operator()(const Scalar& a, const Scalar& b) const {
        const Value value = joined(a.value, b.value);
        if (value == a.value) return first;
        return value ? make(Scalar{value, a.measured.empty() ? b.measured : a.measured}) : nullptr;
    }

    Datum operator()(const Text& a, const Text& b) const {
        return a.text == b.text && a.is_exact == b.is_exact ? first : nullptr;
    }

    Datum operator()(const Array& a, const Array& b) const {
        if (!a.has_rank) return first;
        if (!b.has_rank || a.sizes.size() != b.sizes.size()) return nullptr;
        Array result = a;
        for (std::size_t axis = 0; axis < a.sizes.size(); ++axis)
            result.sizes[axis] = joined(a.sizes[axis], b.sizes[axis]);
        if (a.order != b.order || a.strides != b.strides) {
            result.order = Array::Order::unknown;
            result.strides.clear();
        }
        return result.sizes == a.sizes && result.order == a.order ? first : make(std::move(result));
    }

    Datum operator()(const Items& a, const Items& b) const {
        if (a.items.size() != b.items.size()) return make(Run{{}, every_of(every_of(a), b, a.items.empty())});
        Items result = a;
        for (std::size_t i = 0; i < a.items.size(); ++i) result.items[i] = merge(a.items[i], b.items[i], reconcile);
        return result.items == a.items ? first : make(std::move(result));
    }

    Datum operator()(const Run& a, const Run& b) const {
        return changed(a, {joined(a.length, b.length), common(a.every, b.every)});
    }
    Datum operator()(const Run& a, const Items& b) const { return changed(a, {{}, every_of(a.every, b, false)}); }
    Datum operator()(const Items& a, const Run& b) const { return make(Run{{}, every_of(b.every, a, false)}); }

    Datum operator()(const Entries& a, const Entries& b) const {
        Entries result;
        for (const auto& [key, value] : a.known) {
            if (const auto found = b.known.find(key); found != b.known.end())
                result.known[key] = merge(value, found->second, reconcile);
        }
        return result.known == a.known ? first : make(std::move(result));
    }

    Datum operator()(const Reference& a, const Reference& b) const { return a.id == b.id ? first : nullptr; }

    Datum operator()(const Choice& a, const Choice& b) const {
        Choice result = a;
        for (const auto& member : b.members) {
            const auto found =
                std::ranges::find(result.members, member.first, &std::pair<const ir::Type*, Datum>::first);
            if (found == result.members.end()) {
                result.members.push_back(member);
            } else {
                found->second = merge(found->second, member.second, reconcile);
            }
        }
        return result.members == a.members ? first : make(std::move(result));
    }

    Datum operator()(Marker a, Marker b) const { return a == b ? first : nullptr; }

    template <class A, class B>
    Datum operator()(const A&, const B&) const {
        return nullptr;
    }

    Datum changed(const Run& before, const Run& after) const {
        return before.length == after.length && before.every == after.every ? first : make(after);
    }

    /// `every`, narrowed to what `more` has too. With `is_vacant`, there were no items so far.
    static Datum every_of(Datum every, const Items& more, bool is_vacant) {
        for (const Datum& item : more.items) every = std::exchange(is_vacant, false) ? item : common(every, item);
        return every;
    }
    static Datum every_of(const Items& items) { return every_of(nullptr, items, true); }
};

}  // namespace

Category category_of(const ir::Type& type) {
    static const std::unordered_map<std::string_view, Category> natives{
        {"bool", Category::boolean},         {"std::int64_t", Category::integer},    {"double", Category::real},
        {"dy::str", Category::text},         {"dy::array", Category::array},         {"dy::list", Category::list},
        {"dy::tuple", Category::long_tuple}, {"dy::generator", Category::generator},
    };
    switch (type.kind) {
        case ir::Type::Kind::tuple: return Category::fixed_tuple;
        case ir::Type::Kind::object: return Category::object;
        case ir::Type::Kind::enumeration: return Category::integer;
        case ir::Type::Kind::alternatives: return Category::alternatives;
        case ir::Type::Kind::native: {
            if (type.cpp == "dy::dict" && type.arguments[0]->cpp == "dy::str") return Category::dict;
            const auto found = natives.find(type.cpp);
            return found != natives.end() ? found->second : Category::other;
        }
        default: return Category::other;
    }
}

bool is_container(const ir::Type& type) {
    const Category category = category_of(type);
    return category == Category::list || category == Category::dict;
}

std::int64_t rank_of(const ir::Type& array_type) { return array_type.arguments[1]->id; }

Datum merge(const Datum& first, const Datum& second, const Reconcile& reconcile) {
    if (first == second) return first;
    if (!first || !second) return nullptr;
    return std::visit(Merger{first, reconcile}, first->form, second->form);
}

Datum common(const Datum& first, const Datum& second) {
    return merge(first, second, [](Value, Value) { return Value{}; });
}

Run as_run(Pool& pool, const Items& items) { return {pool.integer(std::ssize(items.items)), Merger::every_of(items)}; }

void for_each_part(const Datum& datum, const std::function<void(const Datum&)>& visit) {
    visit(datum);
    if (const auto* items = as<Items>(datum)) {
        for (const Datum& item : items->items) for_each_part(item, visit);
    } else if (const auto* choice = as<Choice>(datum)) {
        for (const auto& member : choice->members) for_each_part(member.second, visit);
    } else if (const auto* run = as<Run>(datum)) {
        for_each_part(run->every, visit);
    }
}

}  // namespace dy2cpp::symbolic::shapes
