// Tuples whose length is known only at run time. The others are std::tuple.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <tuple>
#include <utility>

#include "dy/list.hpp"
#include "dy/record.hpp"
#include "dy/sequence.hpp"
#include "dy/slice.hpp"

namespace dy {

// An immutable sequence. Copies share their items.
template <class T>
class tuple : public detail::sequence<T> {
    using base = detail::sequence<T>;
    using base::items;

public:
    tuple() = default;
    tuple(std::initializer_list<T> values) : base(values.begin(), static_cast<std::int64_t>(values.size())) {}

    template <detail::standard_container Container>
    tuple(const Container& values) : base(values.begin(), static_cast<std::int64_t>(values.size())) {}

    // The same as tuple{item}, which some compilers take for a copy when T derives from this tuple.
    static tuple of(T item) { return adopt(list<T>::of(std::move(item))); }

    // Takes the items of a list that will not be used again.
    static tuple adopt(const list<T>& values) { return tuple(values, adopting()); }

    const T* begin() const noexcept { return items(); }
    const T* end() const noexcept { return items() + this->size(); }

    const T& operator[](std::int64_t index) const { return items()[this->position(index, "tuple index out of range")]; }

    tuple slice(slice_range selection) const {
        tuple result;
        result.push_items(*this, selection.start, selection.step, selection.count);
        return result;
    }

    tuple repeated(std::int64_t count) const {
        tuple result;
        result.push_repeated(*this, count);
        return result;
    }

private:
    struct adopting {};
    tuple(const base& values, adopting) : base(values) {}
};

template <class T>
tuple<T> freeze(const list<T>& values) {
    return tuple<T>::adopt(values);
}

template <class U, class T, class Function>
tuple<U> convert_items(const tuple<T>& values, const Function& convert) {
    const list<U> result;
    result.reserve(values.size());
    for (const T& item : values) result.append(convert(item));
    return freeze(result);
}

// Indexes a fixed tuple whose items all have one type, in constant time: its items are evenly spaced in memory.
template <class T, class... Rest>
const T& item_at(const std::tuple<T, Rest...>& values, std::int64_t index) {
    static_assert((std::is_same_v<T, Rest> && ...));
    constexpr std::int64_t size = 1 + sizeof...(Rest);
    if (index < 0) index += size;
    if (index < 0 || index >= size) detail::raise_index_error("tuple index out of range");
    if constexpr (size == 1 || std::is_empty_v<T>) {
        return std::get<0>(values);
    } else {
        const auto* whole = reinterpret_cast<const char*>(&values);
        const std::ptrdiff_t first = reinterpret_cast<const char*>(&std::get<0>(values)) - whole;
        const std::ptrdiff_t second = reinterpret_cast<const char*>(&std::get<1>(values)) - whole;
        return *reinterpret_cast<const T*>(whole + (first + (second - first) * index));
    }
}

template <detail::record_value Record>
const auto& item_at(const Record& values, std::int64_t index) {
    const auto places = std::apply([](const auto&... items) { return std::make_tuple(&items...); }, values.dy_items());
    return *item_at(places, index);
}

}  // namespace dy
