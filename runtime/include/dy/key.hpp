// Hashing and equality of dict keys and set members. Both are structural and work across types, so that 1, 1.0 and
// True are one key, and a fixed tuple finds a tuple of run-time length.
#pragma once

#include <cstdint>
#include <tuple>
#include <type_traits>

#include "dy/exception.hpp"
#include "dy/identity.hpp"
#include "dy/object.hpp"
#include "dy/tuple.hpp"

namespace dy {

template <class T>
class frozenset;

namespace detail {

std::int64_t hash_real(double value) noexcept;
bool equals_integer(double real, std::int64_t integer) noexcept;
bool equals_integer(double real, std::uint64_t integer) noexcept;
[[noreturn, gnu::cold]] void raise_unhashable();
[[noreturn, gnu::cold]] void raise_keys_not_comparable();

// These also find the base of a recursive type.
template <class T>
void as_tuple(const tuple<T>&);
template <class T>
void as_frozenset(const frozenset<T>&);

template <class T>
concept variable_tuple = requires(const T& value) {
    detail::as_tuple(value);
};
template <class T>
concept frozen_set = requires(const T& value) {
    detail::as_frozenset(value);
};
template <class T>
concept mutable_container = requires(const T& value) {
    value.clear();
};
template <class T>
concept number = std::is_arithmetic_v<T> || complex_value<T>;
template <class T>
concept custom_key = requires(const T& key) {
    T::element_type::key_equals(key, key);
};

// The xxHash round that CPython uses too, so that a set of tuples of ints has the same order.
class tuple_hasher {
public:
    void add(std::int64_t item_hash) noexcept {
        state_ += static_cast<std::uint64_t>(item_hash) * 14029467366897019727u;
        state_ = (state_ << 31 | state_ >> 33) * 11400714785074694791u;
        ++length_;
    }
    std::int64_t result() const noexcept { return static_cast<std::int64_t>(state_ + (length_ ^ seed ^ 3527539u)); }

private:
    static constexpr std::uint64_t seed = 2870177450012600261u;
    std::uint64_t state_ = seed;
    std::uint64_t length_ = 0;
};

inline constexpr std::int64_t none_hash = 0xfca86420;

template <class A, class B>
bool numbers_equal(const A& a, const B& b) {
    if constexpr (complex_value<A> && complex_value<B>) {
        return numbers_equal(a.real(), b.real()) && numbers_equal(a.imag(), b.imag());
    } else if constexpr (complex_value<A>) {
        return a.imag() == 0 && numbers_equal(a.real(), b);
    } else if constexpr (complex_value<B> || (std::is_integral_v<A> && !std::is_integral_v<B>)) {
        return numbers_equal(b, a);
    } else if constexpr (std::is_integral_v<A>) {
        const auto negative = [](auto value) {
            return std::is_signed_v<decltype(value)> && static_cast<std::int64_t>(value) < 0;
        };
        return static_cast<std::uint64_t>(a) == static_cast<std::uint64_t>(b) && negative(a) == negative(b);
    } else if constexpr (std::is_integral_v<B>) {
        using wide = std::conditional_t<std::is_signed_v<B>, std::int64_t, std::uint64_t>;
        return equals_integer(static_cast<double>(a), static_cast<wide>(b));
    } else {
        // A NaN finds itself, as the same object does in Python.
        return static_cast<double>(a) == static_cast<double>(b) || dy::same(a, b);
    }
}

}  // namespace detail

template <class T>
std::int64_t key_hash([[maybe_unused]] const T& key) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        const auto value = static_cast<std::int64_t>(key);
        return value - (value == -1);
    } else if constexpr (std::is_floating_point_v<T>) {
        return detail::hash_real(static_cast<double>(key));
    } else if constexpr (detail::complex_value<T>) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(dy::key_hash(key.real())) +
                                         1000003u * static_cast<std::uint64_t>(dy::key_hash(key.imag())));
    } else if constexpr (detail::union_value<T>) {
        return detail::with_member(key, [](const auto& member) { return dy::key_hash(member); });
    } else if constexpr (detail::fixed_tuple<T>) {
        detail::tuple_hasher hasher;
        std::apply([&](const auto&... items) { (hasher.add(dy::key_hash(items)), ...); }, detail::items_of(key));
        return hasher.result();
    } else if constexpr (detail::variable_tuple<T>) {
        detail::tuple_hasher hasher;
        for (const auto& item : key) hasher.add(dy::key_hash(item));
        return hasher.result();
    } else if constexpr (requires { key.hash(); }) {
        return static_cast<std::int64_t>(key.hash());
    } else if constexpr (requires { T::element_type::key_hash(key); }) {
        return key ? dy::key_hash(T::element_type::key_hash(key)) : detail::none_hash;
    } else if constexpr (std::is_empty_v<T>) {
        return detail::none_hash;
    } else if constexpr (detail::heap_value<T> && !detail::mutable_container<T>) {
        const auto address = reinterpret_cast<std::intptr_t>(key.identity());
        return address ? address >> 4 : detail::none_hash;
    } else {
        detail::raise_unhashable();
    }
}

// Whether two keys with the same hash are identical or equal.
template <class A, class B>
bool keys_equal([[maybe_unused]] const A& a, [[maybe_unused]] const B& b) {
    if constexpr (detail::union_value<A>) {
        return detail::with_member(a, [&](const auto& member) { return dy::keys_equal(member, b); });
    } else if constexpr (detail::union_value<B>) {
        return detail::with_member(b, [&](const auto& member) { return dy::keys_equal(a, member); });
    } else if constexpr (detail::number<A> && detail::number<B>) {
        return detail::numbers_equal(a, b);
    } else if constexpr (detail::fixed_tuple<A> && detail::fixed_tuple<B>) {
        return detail::all_pairs(detail::items_of(a), detail::items_of(b),
                                 [](const auto& x, const auto& y) { return dy::keys_equal(x, y); });
    } else if constexpr (detail::fixed_tuple<A> && detail::variable_tuple<B>) {
        if (b.size() != static_cast<std::int64_t>(std::tuple_size_v<detail::plain_tuple<A>>)) return false;
        [[maybe_unused]] const auto* other = b.begin();
        return std::apply([&](const auto&... items) { return (dy::keys_equal(items, *other++) && ...); },
                          detail::items_of(a));
    } else if constexpr (detail::variable_tuple<A> && detail::fixed_tuple<B>) {
        return dy::keys_equal(b, a);
    } else if constexpr (detail::variable_tuple<A> && detail::variable_tuple<B>) {
        if (a.size() != b.size()) return false;
        for (std::int64_t i = 0; i < a.size(); ++i) {
            if (!dy::keys_equal(a.unchecked(i), b.unchecked(i))) return false;
        }
        return true;
    } else if constexpr (detail::frozen_set<A> && detail::frozen_set<B>) {
        if (a.size() != b.size()) return false;
        for (const auto& item : a) {
            if (!b.contains(item)) return false;
        }
        return true;
    } else if constexpr (detail::custom_key<A> && std::is_same_v<A, B>) {
        return a == b || (a && b && A::element_type::key_equals(a, b));
    } else if constexpr (detail::custom_key<A> || detail::custom_key<B>) {
        // The class's __eq__ was translated for its own type alone, so it cannot answer for this pair.
        if (dy::same(a, none) || dy::same(b, none)) return dy::same(a, b);
        detail::raise_keys_not_comparable();
    } else {
        return dy::same(a, b);
    }
}

template <class T>
std::int64_t id(const T& value) {
    if constexpr (detail::union_value<T>) {
        return detail::with_member(value, [](const auto& member) { return dy::id(member); });
    } else if constexpr (detail::fixed_tuple<T>) {
        detail::tuple_hasher hasher;
        std::apply([&](const auto&... items) { (hasher.add(dy::id(items)), ...); }, detail::items_of(value));
        return hasher.result();
    } else if constexpr (requires { value.id(); }) {
        return value.id();
    } else if constexpr (detail::heap_value<T>) {
        return reinterpret_cast<std::intptr_t>(value.identity());
    } else if constexpr (std::is_same_v<T, none_t>) {
        return 0;  // As for a null reference.
    } else {
        // Odd, so that it is never an address.
        auto bits = static_cast<std::uint64_t>(dy::key_hash(value));
        // Classes and functions all hash alike, as do the members of two enumerations.
        if constexpr (std::is_empty_v<T> || std::is_enum_v<T>) {
            static char own_place = 0;
            bits += reinterpret_cast<std::uintptr_t>(&own_place) << 16;
        }
        if constexpr (std::is_integral_v<T>)
            return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) * 2 + 1);
        return static_cast<std::int64_t>(bits * 2 + 1);
    }
}

}  // namespace dy
