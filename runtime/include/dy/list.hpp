#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "dy/sequence.hpp"

namespace dy {

// Python's list. It is a handle: copies refer to the same items, and a const handle can still change them.
template <class T>
class list : public detail::sequence<T> {
    using base = detail::sequence<T>;
    using base::buffer_;
    using base::items;

public:
    list() = default;
    list(std::initializer_list<T> values) : base(values.begin(), static_cast<std::int64_t>(values.size())) {}

    template <detail::standard_container Container>
    list(const Container& values) : base(values.begin(), static_cast<std::int64_t>(values.size())) {}

    T* data() const noexcept { return items(); }
    T* begin() const noexcept { return items(); }
    T* end() const noexcept { return items() + this->size(); }

    T& operator[](std::int64_t index) const { return items()[this->position(index, "list index out of range")]; }

    void set(std::int64_t index, T item) const {
        items()[this->position(index, "list assignment index out of range")] = std::move(item);
    }

    void reserve(std::int64_t count) const { buffer_->reserve(count, sizeof(T)); }

    void append(T item) const {
        detail::buffer<T>& target = *buffer_;
        if (target.size == target.capacity) [[unlikely]] {
            target.grow(1, sizeof(T));
        }
        target.push(std::move(item));
    }

    T pop() const {
        if (this->empty()) detail::raise_index_error("pop from empty list");
        T* last = items() + --buffer_->size;
        T item = std::move(*last);
        last->~T();
        return item;
    }
};

}  // namespace dy
