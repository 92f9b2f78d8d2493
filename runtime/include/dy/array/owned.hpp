// Gives memory of their own to borrowed arrays that outlive the call that they were passed to.
#pragma once

#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "dy/array.hpp"
#include "dy/interface.hpp"

namespace dy {

namespace nd {
// Copies the elements back unless they are the same, so that threads may share a buffer that none of them changes.
void write_back(const any_array& original, const any_array& copy);
}  // namespace nd

namespace detail {

// Replaces each array in the value by `replace(array)`. Lists and dicts are changed in place.
template <class T, class Replace>
void replace_arrays(T& value, const Replace& replace) {
    const auto recurse = [&](auto& part) { replace_arrays(part, replace); };
    if constexpr (record_value<T>) {
        plain_tuple<T> items = value.dy_items();
        recurse(items);
        value = std::make_from_tuple<T>(std::move(items));
    } else if constexpr (variant_value<T>) {
        std::visit(recurse, value);
    } else if constexpr (requires { value.owned(); }) {
        if (!buffer_of(value) && value.data()) value = replace(value);
    } else if constexpr (is_a<T, std::optional>) {
        if (value) recurse(*value);
    } else if constexpr (is_a<T, std::tuple>) {
        std::apply([&](auto&... items) { (recurse(items), ...); }, value);
    } else if constexpr (is_a<T, list>) {
        for (auto& item : value) recurse(item);
    } else if constexpr (is_a<T, dict>) {
        for (auto entry : value) recurse(entry.second);
    } else if constexpr (is_a<T, tuple>) {
        list<typename T::value_type> items;
        for (const auto& item : value) items.append(item);
        recurse(items);
        value = freeze(items);
    } else {
        static_cast<void>(recurse);
    }
}

}  // namespace detail

// The value, with a copy in place of each array in it that borrows its memory.
template <class T>
T owned(T value) {
    detail::replace_arrays(value, [](const auto& borrowed) { return borrowed.owned(); });
    return value;
}

// The same for a value that the function may also write to. What it writes reaches the caller when it ends.
template <class T>
class stand_in {
public:
    explicit stand_in(T value) : copy_(std::move(value)) {
        detail::replace_arrays(copy_, [this](const auto& borrowed) {
            auto copy = borrowed.owned();
            if (borrowed.is_writable()) pairs_.append({borrowed, copy});
            return copy;
        });
    }
    stand_in(const stand_in&) = delete;
    stand_in& operator=(const stand_in&) = delete;
    ~stand_in() { write_back(); }

    const T& copy() const noexcept { return copy_; }

    void write_back() const {
        while (!pairs_.empty()) std::apply(nd::write_back, pairs_.pop());
    }

private:
    T copy_;
    list<std::tuple<nd::any_array, nd::any_array>> pairs_;
};

}  // namespace dy
