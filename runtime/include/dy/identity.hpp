// Python's `is` and id(). Values that are not on the heap are identical when they are indistinguishable.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "dy/object.hpp"
#include "dy/record.hpp"

namespace dy {

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is_specialization = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_specialization<Template<Arguments...>, Template> = true;

// A std::variant, or a class that derives from one.
template <class T>
concept variant_value = requires(const T& value) {
    value.valueless_by_exception();
};
template <class T>
concept union_value = is_specialization<T, std::optional> || variant_value<T>;
// Records and variants may have the user's methods, whose names say nothing about what they are.
template <class T>
concept leaf_value = !record_value<T> && !variant_value<T>;
template <class T>
concept heap_value = leaf_value<T> && requires(const T& value) {
    value.identity();
};
template <class T>
concept complex_value = leaf_value<T> && requires(const T& value) {
    value.imag();
};

// Calls `function` with the member that a union holds. This compiles much faster than std::visit.
template <std::size_t Index = 0, class Function, class... Members>
auto with_member(const std::variant<Members...>& value, const Function& function) {
    if constexpr (Index + 1 < sizeof...(Members)) {
        if (value.index() != Index) return with_member<Index + 1>(value, function);
    }
    return function(*std::get_if<Index>(&value));
}

template <class Function, class T>
auto with_member(const std::optional<T>& value, const Function& function) {
    return value ? function(*value) : function(none);
}

// Whether `predicate` holds for each pair of items of two fixed tuples.
template <class... As, class... Bs, class Predicate>
bool all_pairs(const std::tuple<As...>& a, const std::tuple<Bs...>& b, const Predicate& predicate) {
    if constexpr (sizeof...(As) != sizeof...(Bs)) {
        return false;
    } else {
        return [&]<std::size_t... I>(std::index_sequence<I...>) {
            return (predicate(std::get<I>(a), std::get<I>(b)) && ...);
        }
        (std::index_sequence_for<As...>());
    }
}

}  // namespace detail

template <class A, class B>
bool same([[maybe_unused]] const A& a, [[maybe_unused]] const B& b) {
    if constexpr (detail::union_value<A>) {
        return detail::with_member(a, [&](const auto& member) { return dy::same(member, b); });
    } else if constexpr (detail::union_value<B>) {
        return detail::with_member(b, [&](const auto& member) { return dy::same(a, member); });
    } else if constexpr (detail::heap_value<A> && detail::heap_value<B>) {
        return static_cast<const void*>(a.identity()) == static_cast<const void*>(b.identity());
    } else if constexpr (detail::is_specialization<A, ref> && std::is_same_v<B, none_t>) {
        return !a;
    } else if constexpr (std::is_same_v<A, none_t> && detail::is_specialization<B, ref>) {
        return !b;
    } else if constexpr (detail::fixed_tuple<A> && detail::fixed_tuple<B>) {
        return detail::all_pairs(detail::items_of(a), detail::items_of(b),
                                 [](const auto& x, const auto& y) { return dy::same(x, y); });
    } else if constexpr (!std::is_same_v<A, B>) {
        return false;
    } else if constexpr (std::is_same_v<A, double>) {
        return __builtin_bit_cast(std::uint64_t, a) == __builtin_bit_cast(std::uint64_t, b);
    } else if constexpr (detail::complex_value<A>) {
        return dy::same(a.real(), b.real()) && dy::same(a.imag(), b.imag());
    } else if constexpr (std::is_empty_v<A>) {
        return true;
    } else {
        return a == b;
    }
}

}  // namespace dy
