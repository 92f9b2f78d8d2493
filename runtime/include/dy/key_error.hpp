// Raising KeyError from C++, for keys whose repr needs no translated code.
#pragma once

#include <cstdint>
#include <tuple>
#include <type_traits>

#include "dy/identity.hpp"
#include "dy/str.hpp"

namespace dy::detail {

[[noreturn, gnu::cold]] void raise_key_error(std::int64_t key);
[[noreturn, gnu::cold]] void raise_key_error(const str& key);
[[noreturn, gnu::cold]] void raise_key_error(const std::int64_t* items, std::size_t count);
[[noreturn, gnu::cold]] void raise_key_error();

template <class... Items>
requires(sizeof...(Items) > 0 && (std::is_same_v<Items, std::int64_t> && ...))
    [[noreturn, gnu::cold]] void raise_key_error(std::tuple<Items...> key) {
    std::apply(
        [](auto... items) {
            const std::int64_t values[] = {items...};
            raise_key_error(values, sizeof...(Items));
        },
        key);
    unreachable();
}

template <class Key>
[[noreturn]] void raise_missing_key([[maybe_unused]] const Key& key) {
    if constexpr (std::is_integral_v<Key>) {
        raise_key_error(static_cast<std::int64_t>(key));
    } else if constexpr (!std::is_arithmetic_v<Key> && requires { raise_key_error(key); }) {
        raise_key_error(key);
    } else {
        raise_key_error();
    }
}

// Lets C++ callers look up a str with a literal or a std::string.
template <class Key>
decltype(auto) lookup_key(const Key& key) {
    if constexpr (std::is_array_v<Key> || std::is_pointer_v<Key> || requires { typename Key::traits_type; }) {
        return str(key);
    } else {
        return key;
    }
}

}  // namespace dy::detail
