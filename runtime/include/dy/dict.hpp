#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <tuple>
#include <type_traits>
#include <utility>

#include "dy/key.hpp"
#include "dy/key_error.hpp"
#include "dy/object.hpp"
#include "dy/sequence.hpp"

namespace dy {

namespace detail {

// Entries lie in an array in insertion order, and each starts with its code: the scrambled hash, or 0 once removed.
// An open-addressed index, at most half full, finds them. A slot of the index is 0 or holds position + 1 in the bits
// of `mask`, and bits of the code above them, so that most mismatches never touch an entry.
struct raw_dict : object {
    static constexpr std::uint32_t no_slots[1] = {};

    std::uint32_t* slots = const_cast<std::uint32_t*>(no_slots);
    void* bytes = nullptr;
    long long size = 0;
    long long first = 0;  // Live entries lie in [first, used), and the one at `first` is live.
    long long used = 0;
    long long capacity = 0;
    std::uint32_t mask = 0;

    static std::uint64_t code_of(std::int64_t hash) noexcept {
        const auto bits = static_cast<std::uint64_t>(hash);
        return (bits ^ bits >> 32) * 0x9e3779b97f4a7c15u | 1;
    }
    std::uint32_t home(std::uint64_t code) const noexcept { return static_cast<std::uint32_t>(code >> 32) & mask; }
    std::uint32_t tag(std::uint64_t code) const noexcept { return static_cast<std::uint32_t>(code >> 32) & ~mask; }

    // Adds an entry at the end, which the caller must construct.
    void* push(std::uint64_t code, std::size_t entry_size);
    // Forgets an entry that the caller has destroyed.
    void forget(std::int64_t position, std::size_t entry_size) noexcept;
    void move_to_end(std::int64_t position, bool back, std::size_t entry_size);
    void swap_contents(raw_dict& other) noexcept;
    void free_storage(std::size_t entry_size) noexcept;

private:
    std::uint64_t& code_at(std::int64_t position, std::size_t entry_size) const noexcept;
    std::uint32_t slot_of(std::int64_t position, std::size_t entry_size) const noexcept;
    void link(std::uint64_t code, std::int64_t position) noexcept;
    std::int64_t rebuild(std::int64_t front_room, std::int64_t followed, std::size_t entry_size);
};

// A key whose hash and equality neither raise nor run translated code.
template <class K>
inline constexpr bool is_plain_key = std::is_arithmetic_v<K> || std::is_enum_v<K> || std::is_same_v<K, str>;
template <class... Items>
inline constexpr bool is_plain_key<std::tuple<Items...>> = (is_plain_key<Items> && ...);
template <record_value Record>
inline constexpr bool is_plain_key<Record> = is_plain_key<plain_tuple<Record>>;

template <class K, class V>
struct dict_table final : raw_dict {
    struct entry {
        std::uint64_t code;
        K key;
        V value;
    };

    entry* entries() const noexcept { return static_cast<entry*>(bytes); }

    template <class Key>
    std::int64_t find(const Key& key, std::uint64_t code) const {
        for (std::uint32_t i = home(code);; i = (i + 1) & mask) {
            const std::uint32_t slot = slots[i];
            if (slot == 0) return -1;
            if ((slot & ~mask) != tag(code)) continue;
            const std::int64_t position = (slot & mask) - 1;
            const entry& candidate = entries()[position];
            if (candidate.code == code && dy::keys_equal(candidate.key, key)) return position;
        }
    }

    // Pure and out of line, so that compilers merge the three lookups of `if k in d: d[k] += 1` into one.
    [[gnu::pure, gnu::noinline]] std::int64_t find_plain(
        std::conditional_t<std::is_scalar_v<K>, K, const K&> key) const noexcept {
        return find(key, code_of(dy::key_hash(key)));
    }

    void add(std::uint64_t code, K key, V value) {
        ::new (push(code, sizeof(entry))) entry{code, std::move(key), std::move(value)};
    }

    ~dict_table() override {
        if constexpr (!std::is_trivially_destructible_v<entry>) {
            for (std::int64_t i = first; i < used; ++i) {
                if (entries()[i].code != 0) entries()[i].~entry();
            }
        }
        free_storage(sizeof(entry));
    }
};

[[noreturn, gnu::cold]] void raise_dict_changed(bool same_size);

}  // namespace detail

// Python's dict, in insertion order. It is a handle: copies refer to the same entries.
template <class K, class V>
class dict {
    using table = detail::dict_table<K, V>;

public:
    dict() : table_(make<table>()) {}
    dict(std::initializer_list<std::pair<K, V>> entries) : dict() {
        for (const auto& entry : entries) set(entry.first, entry.second);
    }

    template <detail::standard_container Map>
    dict(const Map& entries) : dict() {
        for (const auto& entry : entries) set(entry.first, entry.second);
    }

    std::int64_t size() const noexcept { return table_->size; }
    bool empty() const noexcept { return table_->size == 0; }
    const object* identity() const noexcept { return table_.identity(); }

    // The position of a key, or -1. It stays valid until a key is added or removed.
    template <class Key>
    std::int64_t find(const Key& key) const {
        if constexpr (std::is_same_v<Key, K> && detail::is_plain_key<K>) {
            return table_->find_plain(key);
        } else {
            const auto& wanted = detail::lookup_key(key);
            return table_->find(wanted, table::code_of(dy::key_hash(wanted)));
        }
    }
    const K& key_at(std::int64_t position) const noexcept { return table_->entries()[position].key; }
    V& value_at(std::int64_t position) const noexcept { return table_->entries()[position].value; }

    // The position of the oldest or newest entry of a dict that is not empty.
    std::int64_t front_position() const noexcept { return table_->first; }
    std::int64_t back_position() const noexcept { return table_->used - 1; }

    template <class Key>
    bool contains(const Key& key) const {
        return find(key) >= 0;
    }

    // Raises KeyError; it never inserts.
    template <class Key>
    V& operator[](const Key& key) const {
        const std::int64_t position = find(key);
        if (position < 0) detail::raise_missing_key(detail::lookup_key(key));
        return value_at(position);
    }

    void set(const K& key, V value) const {
        std::int64_t position = -1;
        if constexpr (detail::is_plain_key<K>) position = find(key);
        if (position < 0) {
            const std::uint64_t code = table::code_of(dy::key_hash(key));
            if constexpr (!detail::is_plain_key<K>) position = table_->find(key, code);
            if (position < 0) return table_->add(code, key, std::move(value));
        }
        value_at(position) = std::move(value);
    }

    V remove_at(std::int64_t position) const {
        auto& entry = table_->entries()[position];
        [[maybe_unused]] const K key = detail::take(entry.key);
        V value = detail::take(entry.value);
        table_->forget(position, sizeof(entry));
        return value;
    }

    void move_to_end(std::int64_t position, bool back) const {
        table_->move_to_end(position, back, sizeof(typename table::entry));
    }

    void clear() const {
        const dict dropped;
        table_->swap_contents(*dropped.table_);
    }

    dict copy() const {
        dict result;
        for (std::int64_t i = table_->first; i < table_->used; ++i) {
            const auto& entry = table_->entries()[i];
            if (entry.code != 0) result.table_->add(entry.code, entry.key, entry.value);
        }
        return result;
    }

    // C++ loops see (key, value) pairs, as with std::map.
    class iterator {
    public:
        iterator(const dict& owner, std::int64_t position) : table_(owner.table_.get()), position_(position) {}
        std::pair<const K&, V&> operator*() const {
            auto& entry = table_->entries()[position_];
            return {entry.key, entry.value};
        }
        iterator& operator++() {
            while (++position_ < table_->used && table_->entries()[position_].code == 0) continue;
            return *this;
        }
        bool operator==(const iterator&) const = default;

    private:
        table* table_;
        std::int64_t position_;
    };
    iterator begin() const { return {*this, table_->first}; }
    iterator end() const { return {*this, table_->used}; }

private:
    template <class, class>
    friend class dict_cursor;

    ref<table> table_;
};

// Where a Python loop over a dict has got to. It raises RuntimeError if keys come or go meanwhile.
template <class K, class V>
class dict_cursor {
public:
    dict_cursor() = default;
    explicit dict_cursor(const dict<K, V>& source, bool backwards = false)
        : table_(source.table_),
          size_(source.size()),
          step_(backwards ? -1 : 1),
          position_(backwards ? table_->used : table_->first - 1),
          remaining_(size_) {}

    bool advance() const {
        if (remaining_ < 0) return false;
        const auto& table = *table_;
        if (table.size != size_) detail::raise_dict_changed(false);
        for (position_ += step_; in_range(); position_ += step_) {
            if (table.entries()[position_].code == 0) continue;
            if (--remaining_ < 0) detail::raise_dict_changed(true);
            return true;
        }
        remaining_ = -1;
        return false;
    }

    // For a cursor that is kept as a value.
    dict_cursor advanced() const {
        dict_cursor next = *this;
        next.advance();
        return next;
    }
    bool finished() const noexcept { return remaining_ < 0; }

    const K& key() const { return current().key; }
    const V& value() const { return current().value; }

private:
    bool in_range() const noexcept {
        return static_cast<std::uint64_t>(position_) < static_cast<std::uint64_t>(table_->used);
    }

    // In a zip, other code runs between advancing and reading.
    const auto& current() const {
        if (!in_range() || table_->entries()[position_].code == 0) detail::raise_dict_changed(false);
        return table_->entries()[position_];
    }

    ref<detail::dict_table<K, V>> table_;
    std::int64_t size_ = 0;
    std::int64_t step_ = 1;
    mutable std::int64_t position_ = 0;
    mutable std::int64_t remaining_ = -1;
};

}  // namespace dy
