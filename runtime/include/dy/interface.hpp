// How values with several kinds of number reach C++ callers, who see `int | float` as double.
#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "dy/core.hpp"

namespace dy {

template <class To, class From>
To as(const From& value);

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_quantity = (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || complex_value<T>;

template <class T>
inline constexpr bool is_tuple_kind = is_a<T, std::tuple> || is_a<T, tuple>;

template <class To, class From>
concept same_record = std::is_same_v<typename To::dy_class, typename From::dy_class>;

// Whether a variant's member `To` is the one for a value that has no member of its own type.
template <class To, class From>
inline constexpr bool stands_for = (is_quantity<To> && (is_quantity<From> || std::is_same_v<From, bool>)) ||
                                   (is_tuple_kind<To> && is_tuple_kind<From>) || same_record<To, From> ||
                                   (is_a<To, list> && is_a<From, list>) || (is_a<To, dict> && is_a<From, dict>) ||
                                   (is_a<To, set> && is_a<From, set>) || (is_a<To, frozenset> && is_a<From, frozenset>);

template <class From, class... Members>
constexpr std::size_t member_for(std::type_identity<std::variant<Members...>>) {
    constexpr bool is_exact[] = {std::is_same_v<Members, From>...};
    constexpr bool is_near[] = {stands_for<Members, From>...};
    for (const bool* matches : {is_exact, is_near}) {
        for (std::size_t i = 0; i < sizeof...(Members); ++i) {
            if (matches[i]) return i;
        }
    }
    return sizeof...(Members);
}

template <class... Members>
std::variant<Members...> as_variant(const std::variant<Members...>&);

template <class To, class From, std::size_t... Indices>
To as_items(const From& items, std::index_sequence<Indices...>) {
    if constexpr (fixed_tuple<To>) {
        return To{as<std::tuple_element_t<Indices, plain_tuple<To>>>(std::get<Indices>(items))...};
    } else {
        return To{as<typename To::value_type>(std::get<Indices>(items))...};
    }
}

template <class Key, class Value, class From>
void add_entries(const dict<Key, Value>& result, const From& entries) {
    for (const auto& entry : entries) result.set(as<Key>(entry.first), as<Value>(entry.second));
}

}  // namespace detail

// The value in a type of the same structure whose numbers may be wider, or whose unions may have more members.
// A container is copied unless its type stays the same.
template <class To, class From>
To as(const From& value) {
    using detail::is_a;
    if constexpr (std::is_same_v<To, From>) {
        return value;
    } else if constexpr (std::is_same_v<From, never>) {
        unreachable();
    } else if constexpr (detail::variant_value<From>) {
        return std::visit([](const auto& member) { return as<To>(member); }, value);
    } else if constexpr (is_a<From, std::optional>) {
        return value ? as<To>(*value) : as<To>(none);
    } else if constexpr (is_a<To, std::optional>) {
        if constexpr (std::is_same_v<From, none_t>) {
            return std::nullopt;
        } else {
            return as<typename To::value_type>(value);
        }
    } else if constexpr (detail::variant_value<To>) {
        using Variant = decltype(detail::as_variant(std::declval<To>()));
        if constexpr (is_a<From, ref> && std::is_same_v<std::variant_alternative_t<0, Variant>, none_t>) {
            if (!value) return To();
        }
        constexpr std::size_t index = detail::member_for<From>(std::type_identity<Variant>());
        return To(std::in_place_index<index>, as<std::variant_alternative_t<index, Variant>>(value));
    } else if constexpr (detail::fixed_tuple<From>) {
        constexpr std::size_t size = std::tuple_size_v<detail::plain_tuple<From>>;
        return detail::as_items<To>(detail::items_of(value), std::make_index_sequence<size>());
    } else if constexpr (is_a<To, dict>) {
        To result;
        detail::add_entries(result, value);
        return result;
    } else if constexpr (is_a<To, list> || is_a<To, tuple> || is_a<To, set> || is_a<To, frozenset>) {
        list<typename To::value_type> items;
        items.reserve(value.size());
        for (const auto& item : value) items.append(as<typename To::value_type>(item));
        if constexpr (is_a<To, list>) {
            return items;
        } else if constexpr (is_a<To, tuple>) {
            return freeze(items);
        } else {
            set<typename To::value_type> members;
            for (const auto& item : items) members.add(item);
            if constexpr (is_a<To, set>) {
                return members;
            } else {
                return freeze(members);
            }
        }
    } else if constexpr (std::is_arithmetic_v<From> && requires(To number) { number.imag(); }) {
        return To(static_cast<typename To::value_type>(value));
    } else {
        return static_cast<To>(value);
    }
}

// Gives a list, dict or set the contents of another, whose numbers may be of other kinds.
template <class To, class From>
void replace_contents(const To& target, const From& source) {
    const To contents = as<To>(source);
    if constexpr (detail::is_a<To, dict>) {
        target.clear();
        detail::add_entries(target, contents);
    } else if constexpr (!detail::is_a<To, frozenset>) {
        target.swap_contents(contents);
    }
}

// A field or item that holds several kinds of number. Translated code sees the variant; C++ callers read and write a
// `Plain`.
template <class Plain, class... Kinds>
struct number : std::variant<Kinds...> {
    using std::variant<Kinds...>::variant;

    number() = default;
    number(Plain value) : std::variant<Kinds...>(as<std::variant<Kinds...>>(value)) {}

    operator Plain() const { return as<Plain>(*this); }
    number& operator+=(Plain value) { return *this = as<Plain>(*this) + value; }
    number& operator-=(Plain value) { return *this = as<Plain>(*this) - value; }
    number& operator*=(Plain value) { return *this = as<Plain>(*this) * value; }
    number& operator/=(Plain value) { return *this = as<Plain>(*this) / value; }
};

}  // namespace dy
