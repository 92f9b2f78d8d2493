// What lists and tuples of run-time length share: a counted, growable array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <new>
#include <type_traits>
#include <utility>

#include "dy/object.hpp"

namespace dy::detail {

// Moves an item out of storage that is about to be forgotten.
template <class T>
T take(T& slot) noexcept {
    T item = std::move(slot);
    slot.~T();  // NOLINT(bugprone-use-after-move): what a move leaves behind must still be destroyed
    return item;
}

template <class T>
void relocate(T* to, const T* from, std::int64_t count = 1) noexcept {
    __builtin_memmove(static_cast<void*>(to), static_cast<const void*>(from),
                      static_cast<std::size_t>(count) * sizeof(T));
}

// Room for a T whose lifetime is managed by hand.
template <class T>
union raw_slot {
    raw_slot() noexcept {}
    ~raw_slot() {}
    T value;
};

template <class T>
void swap_bytes(T& a, T& b) noexcept {
    if constexpr (std::is_arithmetic_v<T>) {
        std::swap(a, b);  // Typed stores leave the container's own fields in registers.
    } else {
        raw_slot<T> held;
        relocate(&held.value, &a);
        relocate(&a, &b);
        relocate(&b, &held.value);
    }
}

// Items are relocated as bytes, so all that only moves them is compiled once, here.
struct raw_buffer : object {
    void* bytes = nullptr;
    // Not std::int64_t, so that compilers know that storing an item does not change them.
    long long size = 0;
    long long capacity = 0;

    void reserve(std::int64_t count, std::size_t item_size);
    void grow(std::int64_t extra, std::size_t item_size);  // With room to spare.
    // Replaces `removed` dead items at `start` by `inserted` items that the caller must construct.
    void splice(std::int64_t start, std::int64_t removed, std::int64_t inserted, std::size_t item_size);
    // Removes the `count` dead items at first, first + step and so on.
    void close_gaps(std::int64_t first, std::int64_t step, std::int64_t count, std::size_t item_size) noexcept;
    void swap_contents(raw_buffer& other) noexcept;
};

template <class T>
struct buffer final : raw_buffer {
    T* items() const noexcept { return static_cast<T*>(bytes); }

    // There must be room.
    template <class Item>
    void push(Item&& item) {
        ::new (static_cast<void*>(items() + size)) T(std::forward<Item>(item));
        ++size;
    }

    ~buffer() override {
        if constexpr (!std::is_trivially_destructible_v<T>) {
            for (T *item = items(), *end = item + size; item != end; ++item) item->~T();
        }
        if (bytes) deallocate(bytes, static_cast<std::size_t>(capacity) * sizeof(T));
    }
};

// A std container, which a dy container can be copied from.
template <class Container>
concept standard_container = requires(const Container& items) {
    typename Container::value_type;
    items.cbegin();
    items.size();
}
&&!requires { typename Container::traits_type; };

[[noreturn, gnu::cold]] void raise_index_error(const char* message);

// The length of `count` repetitions. Raises MemoryError if it overflows.
std::int64_t repeated_size(std::int64_t size, std::int64_t count);

template <class T>
class sequence {
public:
    using value_type = T;

    std::int64_t size() const noexcept { return buffer_->size; }
    bool empty() const noexcept { return buffer_->size == 0; }
    const object* identity() const noexcept { return buffer_.identity(); }

    // For an index known to be in [0, size()).
    const T& unchecked(std::int64_t index) const noexcept { return items()[index]; }

protected:
    sequence() : buffer_(make<buffer<T>>()) {}

    template <class Iterator>
    sequence(Iterator first, std::int64_t count) : sequence() {
        buffer_->reserve(count, sizeof(T));
        for (std::int64_t i = 0; i < count; ++i, ++first) buffer_->push(*first);
    }

    T* items() const noexcept { return buffer_->items(); }

    // Counts a negative index from the end, and checks the range.
    std::int64_t position(std::int64_t index, const char* message) const {
        const auto count = static_cast<std::uint64_t>(size());
        if (static_cast<std::uint64_t>(index) < count) [[likely]] {
            return index;
        }
        const std::uint64_t wrapped = static_cast<std::uint64_t>(index) + count;
        if (wrapped >= count) raise_index_error(message);
        return static_cast<std::int64_t>(wrapped);
    }

    // Appends `count` items of `source`, which may be this sequence.
    void push_items(const sequence& source, std::int64_t start, std::int64_t step, std::int64_t count) const {
        buffer<T>& target = *buffer_;
        if (count > target.capacity - target.size) target.grow(count, sizeof(T));
        const T* from = source.items();
        T* to = target.items() + target.size;
        if (step == 1) {
            for (std::int64_t i = 0; i < count; ++i) ::new (static_cast<void*>(to + i)) T(from[start + i]);
        } else {
            for (std::int64_t i = 0; i < count; ++i) ::new (static_cast<void*>(to + i)) T(from[start + i * step]);
        }
        target.size += count;
    }

    // Appends `count` copies of all of `source`.
    void push_repeated(const sequence& source, std::int64_t count) const {
        const std::int64_t period = source.size();
        const std::int64_t total = repeated_size(period, count);
        buffer_->grow(total, sizeof(T));
        if (period == 1) {
            const T item = source.unchecked(0);
            T* to = items() + size();
            for (std::int64_t i = 0; i < total; ++i) ::new (static_cast<void*>(to + i)) T(item);
            buffer_->size += total;
        } else {
            for (std::int64_t done = 0; done < total; done += period) push_items(source, 0, 1, period);
        }
    }

    ref<buffer<T>> buffer_;
};

}  // namespace dy::detail
