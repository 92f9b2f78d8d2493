#include "dy/set.hpp"

#include <cstring>
#include <utility>

#include "dy/exception.hpp"

namespace dy::detail {

void raw_set::rebuild(std::int64_t count, std::size_t slot_size) {
    raw_set larger;
    larger.slot_count = 8;
    while (larger.slot_count <= count) larger.slot_count *= 2;
    const std::size_t storage = static_cast<std::size_t>(larger.slot_count) * slot_size;
    larger.bytes = std::memset(allocate(storage), 0, storage);
    for (std::size_t slot = 0; slot < static_cast<std::size_t>(slot_count); ++slot) {
        const std::uint64_t& mark = mark_at(slot, slot_size);
        if (!(mark & live)) continue;
        std::uint64_t& moved = larger.mark_at(larger.claim(mark & ~displaced, slot_size), slot_size);
        std::memcpy(&moved + 1, &mark + 1, slot_size - sizeof(mark));
    }
    swap_contents(larger);
    if (larger.bytes) deallocate(larger.bytes, static_cast<std::size_t>(larger.slot_count) * slot_size);
}

void raw_set::reserve_more(std::int64_t extra, std::size_t slot_size) {
    if (extra == 0) return;
    if (slot_count == 0 && extra < 5) {
        rebuild(0, slot_size);
    } else if (is_crowded(extra)) {
        rebuild((size + extra) * 2, slot_size);
    }
}

void raw_set::compact(std::size_t slot_size) {
    if (filled - size > (slot_count - 1) / 4) rebuild(roomy_size(), slot_size);
}

std::int64_t raw_set::pick_for_pop(std::size_t slot_size) {
    if (size == 0) throw KeyError("pop from an empty set");
    std::size_t slot = static_cast<std::size_t>(next_pop) & mask();
    while (!(mark_at(slot, slot_size) & live)) slot = (slot + 1) & mask();
    next_pop = static_cast<std::int64_t>(slot) + 1;
    return next_pop - 1;
}

std::int64_t raw_set::combined_hash(std::size_t slot_size) const noexcept {
    // A sum does not depend on the order; scrambling first keeps {1, 4} apart from {2, 3}.
    auto total = static_cast<std::uint64_t>(size);
    for (std::size_t slot = 0; slot < static_cast<std::size_t>(slot_count); ++slot) {
        const std::uint64_t mark = mark_at(slot, slot_size);
        if (!(mark & live)) continue;
        const std::uint64_t bits = (mark | displaced) * 0x9e3779b97f4a7c15u;
        total += (bits ^ bits >> 32) * 0xd6e8feb86659fd93u;
    }
    return static_cast<std::int64_t>(total ^ total >> 32);
}

void raw_set::swap_contents(raw_set& other) noexcept {
    std::swap(bytes, other.bytes);
    std::swap(size, other.size);
    std::swap(filled, other.filled);
    std::swap(slot_count, other.slot_count);
}

void raise_set_changed() { throw RuntimeError("Set changed size during iteration"); }

}  // namespace dy::detail
