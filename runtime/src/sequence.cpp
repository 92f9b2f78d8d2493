#include "dy/sequence.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "dy/deque.hpp"
#include "dy/exception.hpp"
#include "dy/list.hpp"
#include "dy/range.hpp"
#include "dy/repr_guard.hpp"

namespace dy {
namespace {

std::size_t bytes_for(std::int64_t count, std::size_t item_size) { return static_cast<std::size_t>(count) * item_size; }

[[noreturn]] void raise_too_large() { throw MemoryError(); }

thread_local std::vector<std::int64_t> containers_being_shown;

}  // namespace

namespace detail {

void raw_buffer::reserve(std::int64_t count, std::size_t item_size) {
    if (count <= capacity) return;
    std::int64_t total = 0;
    if (__builtin_mul_overflow(count, item_size, &total) || total > std::int64_t{1} << 46) raise_too_large();
    const std::size_t wanted = bytes_for(count, item_size);
    bytes = bytes ? reallocate(bytes, bytes_for(capacity, item_size), wanted) : allocate(wanted);
    capacity = count;
}

void raw_buffer::grow(std::int64_t extra, std::size_t item_size) {
    if (extra <= capacity - size) return;
    if (extra > INT64_MAX - size) raise_too_large();
    reserve(std::max({size + extra, capacity * 2, 4LL}), item_size);
}

void raw_buffer::splice(std::int64_t start, std::int64_t removed, std::int64_t inserted, std::size_t item_size) {
    grow(inserted - removed, item_size);
    if (const std::int64_t tail = size - start - removed; tail > 0) {
        char* gap = static_cast<char*>(bytes) + bytes_for(start, item_size);
        std::memmove(gap + bytes_for(inserted, item_size), gap + bytes_for(removed, item_size),
                     bytes_for(tail, item_size));
    }
    size += inserted - removed;
}

void raw_buffer::close_gaps(std::int64_t first, std::int64_t step, std::int64_t count, std::size_t item_size) noexcept {
    auto* items = static_cast<char*>(bytes);
    for (std::int64_t closed = step == 1 ? count : 1; closed <= count; ++closed) {
        const std::int64_t start = first + (closed - 1) * step + 1;
        const std::int64_t kept = closed == count ? size - start : step - 1;
        std::memmove(items + bytes_for(start - closed, item_size), items + bytes_for(start, item_size),
                     bytes_for(kept, item_size));
    }
    size -= count;
}

void raw_buffer::swap_contents(raw_buffer& other) noexcept {
    std::swap(bytes, other.bytes);
    std::swap(size, other.size);
    std::swap(capacity, other.capacity);
}

void raw_ring::grow(std::size_t item_size) {
    const std::int64_t larger = std::max(capacity * 2, 8LL);
    bytes = reallocate(bytes, bytes_for(capacity, item_size), bytes_for(larger, item_size));
    // The ring was full, so the items before the head are its end: they move to just after the others.
    head = capacity == 0 ? 0 : head & (capacity - 1);
    std::memcpy(static_cast<char*>(bytes) + bytes_for(capacity, item_size), bytes, bytes_for(head, item_size));
    capacity = larger;
}

std::int64_t repeated_size(std::int64_t size, std::int64_t count) {
    std::int64_t total = 0;
    if (count > 0 && __builtin_mul_overflow(size, count, &total)) raise_too_large();
    return total;
}

void raise_index_error(const char* message) { throw IndexError(message); }

void raise_slice_size_mismatch(std::int64_t given, std::int64_t expected) {
    throw ValueError("attempt to assign sequence of size " + std::to_string(given) + " to extended slice of size " +
                     std::to_string(expected));
}

}  // namespace detail

std::int64_t range_length(std::int64_t start, std::int64_t stop, std::int64_t step) {
    const std::uint64_t count = detail::range_count(start, stop, step);
    if (count > INT64_MAX) throw OverflowError("Python int too large to convert to C ssize_t");
    return static_cast<std::int64_t>(count);
}

std::int64_t range_at(std::int64_t start, std::int64_t stop, std::int64_t step, std::int64_t index) {
    const std::uint64_t count = detail::range_count(start, stop, step);
    const std::uint64_t offset = static_cast<std::uint64_t>(index) + (index < 0 ? count : 0);
    if (offset >= count) throw IndexError("range object index out of range");
    return range_item(start, step, static_cast<std::int64_t>(offset));
}

bool enter_repr(std::int64_t id) {
    auto& active = containers_being_shown;
    if (std::find(active.begin(), active.end(), id) != active.end()) return false;
    active.push_back(id);
    return true;
}

void leave_repr() noexcept { containers_being_shown.pop_back(); }

}  // namespace dy
