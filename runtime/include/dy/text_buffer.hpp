// The storage behind str and bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace dy::detail {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the tag is the top byte of the second word");

/// A run of narrow (one-byte) or wide (four-byte) units in sixteen bytes. Up to 15 narrow or 3 wide units are held in
/// place, padded with zeros; longer runs are in a counted block that copies share. Equal runs therefore have equal
/// tags, and short ones compare and hash as two words.
class text_buffer {
public:
    static constexpr std::size_t inline_bytes = 15;

    constexpr text_buffer() = default;
    explicit text_buffer(std::string_view units);
    explicit text_buffer(std::u32string_view units);
    text_buffer(const text_buffer& other) noexcept : text_buffer(other.word(0), other.word(1)) {
        if (on_heap() && header().owners != immortal) ++header().owners;
    }
    text_buffer(text_buffer&& other) noexcept : text_buffer(other.word(0), other.word(1)) { other.set_words(0, 0); }
    text_buffer& operator=(text_buffer other) noexcept {
        const std::uint64_t first = word(0), second = word(1);
        set_words(other.word(0), other.word(1));
        other.set_words(first, second);
        return *this;
    }
    ~text_buffer() {
        if (on_heap()) release(word(0));
    }

    /// A run of one unit.
    static text_buffer single(char32_t unit, bool wide) { return {unit, (wide ? wide_bit : 0) | one_inline}; }

    /// Takes short ASCII text without a call, so that the compiler reduces a literal to two constants.
    bool assign_short_ascii(std::string_view text) {
        if (text.size() > inline_bytes) return false;
        std::uint64_t words[2] = {0, 0};
        if (!text.empty()) __builtin_memcpy(words, text.data(), text.size());
        if ((words[0] | words[1]) & 0x8080808080808080) return false;
        set_words(words[0], words[1] | text.size() * one_inline);
        return true;
    }

    bool is_wide() const { return word(1) & wide_bit; }
    std::size_t size() const { return on_heap() ? word(1) & heap_size_mask : (word(1) >> tag_shift) & inline_bytes; }
    bool empty() const { return word(1) == 0; }
    std::string_view narrow() const { return {static_cast<const char*>(data()), size()}; }
    std::u32string_view wide() const { return {static_cast<const char32_t*>(data()), size()}; }

    /// Appends in place if this is the only owner. Narrow units are widened when they meet wide ones.
    void append(std::string_view units);
    void append(std::u32string_view units);
    void append(const text_buffer& other) { other.is_wide() ? append(other.wide()) : append(other.narrow()); }

    std::uint64_t hash() const {
        if (!on_heap()) return mix(word(0), word(1));
        return header().hash != 0 ? header().hash : compute_hash();
    }

    /// Stops counting owners, after which any number of threads may copy and hash this value.
    void make_immortal() const;

    friend bool operator==(const text_buffer& a, const text_buffer& b) {
        if (a.word(1) != b.word(1)) return false;
        return a.word(0) == b.word(0) || (a.on_heap() && a.same_units(b));
    }

private:
    struct block_header {
        std::size_t owners;
        std::size_t capacity;  // in bytes
        std::uint64_t hash;    // 0 until computed
    };

    static constexpr int tag_shift = 56;
    static constexpr std::uint64_t one_inline = std::uint64_t{1} << tag_shift;
    static constexpr std::uint64_t heap_size_mask = one_inline - 1;
    static constexpr std::uint64_t wide_bit = std::uint64_t{1} << 62;
    static constexpr std::uint64_t heap_bit = std::uint64_t{1} << 63;
    static constexpr std::size_t immortal = 0;

    text_buffer(std::uint64_t first, std::uint64_t second) { set_words(first, second); }

    static std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
        const __uint128_t product = static_cast<__uint128_t>(a ^ 0x9e3779b97f4a7c15) * (b ^ 0xd6e8feb86659fd93);
        return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    }

    std::uint64_t word(int index) const {
        std::uint64_t result;
        __builtin_memcpy(&result, cells_ + 2 * index, sizeof result);
        return result;
    }
    void set_words(std::uint64_t first, std::uint64_t second) {
        __builtin_memcpy(cells_, &first, sizeof first);
        __builtin_memcpy(cells_ + 2, &second, sizeof second);
    }
    bool on_heap() const { return word(1) & heap_bit; }
    block_header& header() const { return *reinterpret_cast<block_header*>(word(0)); }
    const void* data() const { return on_heap() ? static_cast<const void*>(&header() + 1) : cells_; }

    static void release(std::uint64_t block) noexcept;
    template <class Stored, class Unit>
    void append_as(std::basic_string_view<Unit> units);
    std::string_view raw_bytes() const;
    bool same_units(const text_buffer& other) const;
    std::uint64_t compute_hash() const;

    alignas(std::uint64_t) char32_t cells_[4] = {};
};

}  // namespace dy::detail
