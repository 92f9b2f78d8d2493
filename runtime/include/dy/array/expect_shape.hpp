// The check of a declared shape, on entry to an exported function.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <tuple>
#include <variant>

#include "dy/array/any_array.hpp"
#include "dy/identity.hpp"

namespace dy {

inline constexpr std::int64_t any_size = INT64_MIN;

namespace nd {
// Raises ValueError unless the array has the sizes. One of another rank is another member of a union, and passes.
void expect_shape(const operand& array, const char* name, const char* declared,
                  std::initializer_list<std::int64_t> sizes);
}  // namespace nd

// Checks the arrays in an argument: itself, what an optional or a variant holds, or every item of a container. In
// tuples it goes to the positions given.
template <std::size_t Item = 0, std::size_t... Inner, class T>
void expect_shape(const T& value, const char* name, const char* declared, std::initializer_list<std::int64_t> sizes) {
    [[maybe_unused]] const auto pass_on = [&](const auto& part) {
        expect_shape<Item, Inner...>(part, name, declared, sizes);
    };
    if constexpr (detail::record_value<T>) {
        pass_on(value.dy_items());
    } else if constexpr (detail::variant_value<T>) {
        std::visit(pass_on, value);
    } else if constexpr (requires { value.as_operand(); }) {
        nd::expect_shape(value.as_operand(), name, declared, sizes);
    } else if constexpr (requires { value.has_value(); }) {
        if (value.has_value()) pass_on(*value);
    } else if constexpr (requires { (*value.begin()).second; }) {
        for (const auto& entry : value) pass_on(entry.second);
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& item : value) pass_on(item);
    } else if constexpr (requires { requires(Item < std::tuple_size<T>::value); }) {
        expect_shape<Inner...>(std::get<Item>(value), name, declared, sizes);
    }
}

}  // namespace dy
