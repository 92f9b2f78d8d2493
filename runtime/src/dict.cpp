#include "dy/dict.hpp"

#include <cstring>
#include <utility>

#include "dy/exception.hpp"

namespace dy::detail {
namespace {

// The entries and the index, which has twice as many slots, share one block.
std::size_t storage_size(std::int64_t capacity, std::size_t entry_size) {
    return static_cast<std::size_t>(capacity) * (entry_size + 2 * sizeof(std::uint32_t));
}

}  // namespace

std::uint64_t& raw_dict::code_at(std::int64_t position, std::size_t entry_size) const noexcept {
    return *reinterpret_cast<std::uint64_t*>(static_cast<char*>(bytes) +
                                             static_cast<std::size_t>(position) * entry_size);
}

std::uint32_t raw_dict::slot_of(std::int64_t position, std::size_t entry_size) const noexcept {
    std::uint32_t slot = home(code_at(position, entry_size));
    while ((slots[slot] & mask) != position + 1) slot = (slot + 1) & mask;
    return slot;
}

void raw_dict::link(std::uint64_t code, std::int64_t position) noexcept {
    std::uint32_t slot = home(code);
    while (slots[slot] != 0) slot = (slot + 1) & mask;
    slots[slot] = tag(code) | static_cast<std::uint32_t>(position + 1);
}

// Packs the live entries into new storage, after `front_room` free ones. Returns where entry `followed` went.
std::int64_t raw_dict::rebuild(std::int64_t front_room, std::int64_t followed, std::size_t entry_size) {
    raw_dict packed;
    packed.capacity = 4;
    while (packed.capacity <= front_room + size + size / 2) packed.capacity *= 2;
    if (packed.capacity > INT32_MAX) throw MemoryError();
    packed.bytes = allocate(storage_size(packed.capacity, entry_size));
    packed.slots = reinterpret_cast<std::uint32_t*>(&packed.code_at(packed.capacity, entry_size));
    packed.mask = static_cast<std::uint32_t>(2 * packed.capacity - 1);
    std::memset(packed.slots, 0, (std::size_t{packed.mask} + 1) * sizeof(std::uint32_t));
    for (std::int64_t i = 0; i < front_room; ++i) packed.code_at(i, entry_size) = 0;

    packed.size = size;
    packed.first = packed.used = front_room;
    std::int64_t destination = -1;
    for (std::int64_t i = first; i < used; ++i) {
        const std::uint64_t& code = code_at(i, entry_size);
        if (code == 0) continue;
        if (i == followed) destination = packed.used;
        std::memcpy(&packed.code_at(packed.used, entry_size), &code, entry_size);
        packed.link(code, packed.used++);
    }
    swap_contents(packed);
    packed.free_storage(entry_size);
    return destination;
}

void* raw_dict::push(std::uint64_t code, std::size_t entry_size) {
    if (used == capacity) rebuild(0, -1, entry_size);
    link(code, used);
    ++size;
    return &code_at(used++, entry_size);
}

void raw_dict::forget(std::int64_t position, std::size_t entry_size) noexcept {
    // Later slots of the cluster move back over the hole, so the index never holds tombstones.
    std::uint32_t hole = slot_of(position, entry_size);
    for (std::uint32_t slot = (hole + 1) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
        const std::uint32_t wanted = home(code_at((slots[slot] & mask) - 1, entry_size));
        if (((slot - wanted) & mask) >= ((slot - hole) & mask)) slots[std::exchange(hole, slot)] = slots[slot];
    }
    slots[hole] = 0;
    code_at(position, entry_size) = 0;
    --size;
    while (first < used && code_at(first, entry_size) == 0) ++first;
    while (used > first && code_at(used - 1, entry_size) == 0) --used;
}

void raw_dict::move_to_end(std::int64_t position, bool back, std::size_t entry_size) {
    if (position == (back ? used - 1 : first)) return;
    if (back ? used == capacity : first == 0) position = rebuild(back ? 0 : size / 2 + 1, position, entry_size);
    const std::int64_t destination = back ? used++ : --first;
    std::uint64_t& code = code_at(position, entry_size);
    slots[slot_of(position, entry_size)] = tag(code) | static_cast<std::uint32_t>(destination + 1);
    std::memcpy(&code_at(destination, entry_size), &code, entry_size);
    code = 0;
    while (code_at(first, entry_size) == 0) ++first;
    while (code_at(used - 1, entry_size) == 0) --used;
}

void raw_dict::swap_contents(raw_dict& other) noexcept {
    std::swap(slots, other.slots);
    std::swap(bytes, other.bytes);
    std::swap(size, other.size);
    std::swap(first, other.first);
    std::swap(used, other.used);
    std::swap(capacity, other.capacity);
    std::swap(mask, other.mask);
}

void raw_dict::free_storage(std::size_t entry_size) noexcept {
    if (bytes) deallocate(bytes, storage_size(capacity, entry_size));
}

void raise_dict_changed(bool same_size) {
    throw RuntimeError(same_size ? "dictionary keys changed during iteration"
                                 : "dictionary changed size during iteration");
}

}  // namespace dy::detail
