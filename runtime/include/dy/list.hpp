#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "dy/sequence.hpp"
#include "dy/slice.hpp"

namespace dy {

namespace detail {
[[noreturn, gnu::cold]] void raise_slice_size_mismatch(std::int64_t given, std::int64_t expected);
}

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

    // The same as list{item}, which some compilers take for a copy when T derives from this list.
    static list of(T item) {
        list result;
        result.append(std::move(item));
        return result;
    }

    T* data() const noexcept { return items(); }
    T* begin() const noexcept { return items(); }
    T* end() const noexcept { return items() + this->size(); }

    T& operator[](std::int64_t index) const { return items()[this->position(index, "list index out of range")]; }

    void set(std::int64_t index, T item) const {
        items()[this->position(index, "list assignment index out of range")] = std::move(item);
    }

    // These two are for indexes known to be in [0, size()).
    void set_unchecked(std::int64_t index, T item) const { items()[index] = std::move(item); }
    void swap_items(std::int64_t first, std::int64_t second) const noexcept {
        detail::swap_bytes(items()[first], items()[second]);
    }

    // Makes room for `extra` more items.
    void reserve_more(std::int64_t extra) const { buffer_->grow(extra, sizeof(T)); }
    void reserve(std::int64_t count) const { buffer_->reserve(count, sizeof(T)); }

    void append(T item) const {
        detail::buffer<T>& target = *buffer_;
        if (target.size == target.capacity) [[unlikely]] {
            target.grow(1, sizeof(T));
        }
        target.push(std::move(item));
    }

    // After reserve_more().
    void append_unchecked(T item) const { buffer_->push(std::move(item)); }

    void insert(std::int64_t index, T item) const {
        const std::int64_t start = clamp_position(index, this->size());
        buffer_->splice(start, 0, 1, sizeof(T));
        ::new (static_cast<void*>(items() + start)) T(std::move(item));
    }

    T pop() const {
        if (this->empty()) detail::raise_index_error("pop from empty list");
        return detail::take(items()[--buffer_->size]);
    }

    T pop(std::int64_t index) const {
        return remove_at(this->position(index, this->empty() ? "pop from empty list" : "pop index out of range"));
    }

    void erase(std::int64_t index) const { remove_at(this->position(index, "list assignment index out of range")); }

    // Dropping an item can run a generator's `finally` block, which must find the list in order. So this and the
    // methods below drop items last.
    void clear() const {
        const list dropped;
        swap_contents(dropped);
    }

    void erase(slice_range selection) const {
        if (selection.count == 0) return;
        const list dropped = slice(selection);
        const std::int64_t last = selection.start + (selection.count - 1) * selection.step;
        const std::int64_t first = selection.step > 0 ? selection.start : last;
        const std::int64_t step = selection.count == 1 ? 1 : selection.step > 0 ? selection.step : -selection.step;
        for (std::int64_t i = 0; i < selection.count; ++i) items()[first + i * step].~T();
        buffer_->close_gaps(first, step, selection.count, sizeof(T));
    }

    // Assigns to a slice. `values` must be a list that nothing else uses; it is left with unspecified items.
    void replace(slice_range selection, const list& values) const {
        const std::int64_t count = values.size();
        if (count == selection.count) {
            for (std::int64_t i = 0; i < count; ++i) {
                detail::swap_bytes(items()[selection.start + i * selection.step], values.items()[i]);
            }
            return;
        }
        if (selection.step != 1) detail::raise_slice_size_mismatch(count, selection.count);
        const list dropped = slice(selection);
        reserve_more(count - selection.count);
        for (std::int64_t i = 0; i < selection.count; ++i) items()[selection.start + i].~T();
        buffer_->splice(selection.start, selection.count, count, sizeof(T));
        for (std::int64_t i = 0; i < count; ++i) {
            ::new (static_cast<void*>(items() + selection.start + i)) T(std::move(values.items()[i]));
        }
    }

    void reverse() const noexcept {
        for (std::int64_t low = 0, high = this->size() - 1; low < high; ++low, --high) swap_items(low, high);
    }

    void swap_contents(const list& other) const noexcept { buffer_->swap_contents(*other.buffer_); }

    list copy() const { return slice({0, this->size(), 1, this->size()}); }

    list slice(slice_range selection) const {
        list result;
        result.push_items(*this, selection.start, selection.step, selection.count);
        return result;
    }
    list slice(slice_bound start, slice_bound stop) const { return slice(clamp_slice(this->size(), start, stop)); }
    list slice(slice_bound start, slice_bound stop, slice_bound step) const {
        return slice(clamp_slice(this->size(), start, stop, step));
    }

    list repeated(std::int64_t count) const {
        list result;
        result.push_repeated(*this, count);
        return result;
    }

private:
    T remove_at(std::int64_t offset) const {
        T item = detail::take(items()[offset]);
        buffer_->splice(offset, 1, 0, sizeof(T));
        return item;
    }
};

}  // namespace dy
