// Named tuples. Each is a struct of its fields, which the runtime treats as it does a std::tuple.
#pragma once

#include <compare>
#include <tuple>
#include <type_traits>
#include <utility>

namespace dy {

namespace detail {

template <class T>
concept record_value = requires {
    typename T::dy_class;
};

}  // namespace detail

// The base of such a struct, whose dy_items() ties its fields. A class whose fields take several types has several
// structs, and all of them name the first as their `Class`.
template <class Class>
struct record {
    using dy_class = Class;
};

template <detail::record_value Record>
bool operator==(const Record& a, const Record& b) {
    return a.dy_items() == b.dy_items();
}

template <detail::record_value Record>
auto operator<=>(const Record& a, const Record& b) -> decltype(a.dy_items() <=> b.dy_items()) {
    return a.dy_items() <=> b.dy_items();
}

namespace detail {

template <class... Items>
const std::tuple<Items...>& items_of(const std::tuple<Items...>& value) noexcept {
    return value;
}

template <record_value Record>
auto items_of(const Record& value) noexcept {
    return value.dy_items();
}

// A std::tuple or a record.
template <class T>
concept fixed_tuple = requires(const T& value) {
    detail::items_of(value);
};

template <class... Items>
std::tuple<std::remove_cvref_t<Items>...> copy_of_items(const std::tuple<Items...>&);

// The std::tuple that has the same items.
template <fixed_tuple T>
using plain_tuple = decltype(detail::copy_of_items(detail::items_of(std::declval<const T&>())));

}  // namespace detail

}  // namespace dy
