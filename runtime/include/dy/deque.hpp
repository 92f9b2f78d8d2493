#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "dy/exception.hpp"
#include "dy/object.hpp"
#include "dy/sequence.hpp"

namespace dy {

namespace detail {

// A ring whose capacity is a power of two.
struct raw_ring : object {
    void* bytes = nullptr;
    long long head = 0;
    long long size = 0;
    long long capacity = 0;
    long long limit = -1;
    long long changes = 0;

    void grow(std::size_t item_size);
};

template <class T>
struct ring final : raw_ring {
    T& at(std::int64_t offset) const noexcept { return static_cast<T*>(bytes)[(head + offset) & (capacity - 1)]; }

    ~ring() override {
        for (std::int64_t i = 0; i < size; ++i) at(i).~T();
        if (bytes) deallocate(bytes, static_cast<std::size_t>(capacity) * sizeof(T));
    }
};

}  // namespace detail

// Python's collections.deque. It is a handle: copies refer to the same items.
template <class T>
class deque {
public:
    using value_type = T;

    std::int64_t size() const noexcept { return ring_->size; }
    bool empty() const noexcept { return ring_->size == 0; }
    const object* identity() const noexcept { return ring_.identity(); }

    // The greatest size, or -1 if there is none. Adding to a full deque drops an item from the other end.
    std::int64_t limit() const noexcept { return ring_->limit; }
    void set_limit(std::int64_t count) const noexcept { ring_->limit = count; }

    // Counts additions and removals, so that a loop can notice them.
    std::int64_t changes() const noexcept { return ring_->changes; }

    bool has_item(std::int64_t index, std::int64_t changes_at_start) const {
        if (changes() != changes_at_start) raise(RuntimeError::type, "deque mutated during iteration");
        return index < size();
    }

    T& operator[](std::int64_t index) const {
        if (index < 0) index += size();
        if (index < 0 || index >= size()) detail::raise_index_error("deque index out of range");
        return ring_->at(index);
    }
    void set(std::int64_t index, T item) const { (*this)[index] = std::move(item); }

    void append(T item) const {
        detail::ring<T>& ring = with_room();
        ::new (static_cast<void*>(&ring.at(ring.size))) T(std::move(item));
        if (ring.size++ == ring.limit) popleft();
    }

    void appendleft(T item) const {
        detail::ring<T>& ring = with_room();
        --ring.head;
        ::new (static_cast<void*>(&ring.at(0))) T(std::move(item));
        if (ring.size++ == ring.limit) pop();
    }

    T pop() const {
        detail::ring<T>& ring = shrunk();
        return detail::take(ring.at(ring.size));
    }

    T popleft() const {
        detail::ring<T>& ring = shrunk();
        ++ring.head;
        return detail::take(ring.at(-1));
    }

    void clear() const {
        while (!empty()) pop();
    }

    // Moves the last `count` items to the front, by the shorter way round.
    void rotate(std::int64_t count) const noexcept {
        detail::ring<T>& ring = *ring_;
        if (ring.size <= 1) return;
        ++ring.changes;
        count %= ring.size;
        if (count > ring.size / 2) count -= ring.size;
        if (count < -ring.size / 2) count += ring.size;
        for (; count > 0; --count, --ring.head) detail::relocate(&ring.at(-1), &ring.at(ring.size - 1));
        for (; count < 0; ++count, ++ring.head) detail::relocate(&ring.at(ring.size), &ring.at(0));
    }

    void reverse() const noexcept {
        ++ring_->changes;
        for (std::int64_t low = 0, high = size() - 1; low < high; ++low, --high) {
            detail::swap_bytes(ring_->at(low), ring_->at(high));
        }
    }

    class iterator {
    public:
        iterator(const detail::ring<T>* ring, std::int64_t offset) : ring_(ring), offset_(offset) {}
        T& operator*() const { return ring_->at(offset_); }
        iterator& operator++() {
            ++offset_;
            return *this;
        }
        bool operator==(const iterator&) const = default;

    private:
        const detail::ring<T>* ring_;
        std::int64_t offset_;
    };
    iterator begin() const { return {ring_.get(), 0}; }
    iterator end() const { return {ring_.get(), size()}; }

private:
    detail::ring<T>& with_room() const {
        detail::ring<T>& ring = *ring_;
        if (ring.size == ring.capacity) [[unlikely]] {
            ring.grow(sizeof(T));
        }
        ++ring.changes;
        return ring;
    }

    detail::ring<T>& shrunk() const {
        detail::ring<T>& ring = *ring_;
        if (ring.size == 0) detail::raise_index_error("pop from an empty deque");
        --ring.size;
        ++ring.changes;
        return ring;
    }

    ref<detail::ring<T>> ring_ = make<detail::ring<T>>();
};

}  // namespace dy
