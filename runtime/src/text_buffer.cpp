#include "dy/text_buffer.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "dy/immortal.hpp"
#include "dy/memory.hpp"

namespace dy::detail {

text_buffer::text_buffer(std::string_view units) { append(units); }

text_buffer::text_buffer(std::u32string_view units) { append(units); }

void text_buffer::append(std::string_view units) { is_wide() ? append_as<char32_t>(units) : append_as<char>(units); }

void text_buffer::append(std::u32string_view units) { append_as<char32_t>(units); }

template <class Stored, class Unit>
void text_buffer::append_as(std::basic_string_view<Unit> units) {
    if (units.empty()) return;
    constexpr std::uint64_t width_tag = sizeof(Stored) > 1 ? wide_bit : 0;
    const std::size_t old_size = size(), new_size = old_size + units.size(), needed = new_size * sizeof(Stored);
    const bool same_width = (word(1) & wide_bit) == width_tag;

    if (same_width && on_heap() && header().owners == 1 && needed <= header().capacity) {
        std::copy(units.begin(), units.end(), reinterpret_cast<Stored*>(&header() + 1) + old_size);
        header().hash = 0;
        set_words(word(0), word(1) + units.size());
        return;
    }

    // The old storage is kept until the end, because `units` may point into it.
    text_buffer grown;
    auto* target = reinterpret_cast<Stored*>(grown.cells_);
    if (needed > inline_bytes) {
        const bool keeps_growing = on_heap() && header().owners == 1;
        const std::size_t capacity = keeps_growing ? needed + needed / 2 : needed;
        auto* block = new (allocate(sizeof(block_header) + capacity)) block_header{1, capacity, 0};
        grown.set_words(reinterpret_cast<std::uint64_t>(block), heap_bit | width_tag | new_size);
        target = reinterpret_cast<Stored*>(block + 1);
    } else {
        grown.set_words(0, width_tag | new_size * one_inline);
    }
    if (same_width) {
        std::copy_n(static_cast<const Stored*>(data()), old_size, target);
    } else {
        std::copy_n(static_cast<const char*>(data()), old_size, target);
    }
    std::copy(units.begin(), units.end(), target + old_size);
    *this = std::move(grown);
}

void text_buffer::release(std::uint64_t block) noexcept {
    auto* shared = reinterpret_cast<block_header*>(block);
    if (shared->owners != immortal && --shared->owners == 0) deallocate(shared, sizeof *shared + shared->capacity);
}

void text_buffer::make_immortal() const {
    if (!on_heap() || header().owners == immortal) return;
    hash();
    keep_reachable(&header());
    header().owners = immortal;
}

std::string_view text_buffer::raw_bytes() const {
    return {static_cast<const char*>(data()), size() * (is_wide() ? sizeof(char32_t) : 1)};
}

bool text_buffer::same_units(const text_buffer& other) const { return raw_bytes() == other.raw_bytes(); }

std::uint64_t text_buffer::compute_hash() const {
    constexpr std::size_t chunk = 2 * sizeof(std::uint64_t);
    static_assert(inline_bytes + 1 >= chunk, "a block holds at least one chunk");
    const std::string_view content = raw_bytes();
    std::uint64_t state = content.size();
    for (std::size_t offset = 0; offset < content.size(); offset += chunk) {
        std::uint64_t words[2];
        std::memcpy(words, content.data() + std::min(offset, content.size() - chunk), chunk);
        state = mix(words[0] ^ state, words[1]);
    }
    return header().hash = std::max<std::uint64_t>(state, 1);
}

}  // namespace dy::detail
