#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "dy/key.hpp"
#include "dy/key_error.hpp"
#include "dy/object.hpp"
#include "dy/sequence.hpp"

namespace dy {

namespace detail {

// The slots that a hash visits: runs of ten, with jumps that bring in its high bits. The order and the table sizes are
// CPython's, so that a set of ints prints as it does there.
class set_probe {
public:
    set_probe(std::int64_t hash, std::size_t mask) noexcept
        : mask_(mask), spare_bits_(static_cast<std::size_t>(hash)), run_(spare_bits_ & mask), slot_(run_) {}

    std::size_t slot() const noexcept { return slot_; }

    void next() noexcept {
        if (slot_ < run_ + 9 && run_ + 9 <= mask_) {
            ++slot_;
        } else {
            spare_bits_ >>= 5;
            slot_ = run_ = (run_ * 5 + 1 + spare_bits_) & mask_;
        }
    }

private:
    std::size_t mask_;
    std::size_t spare_bits_;
    std::size_t run_;
    std::size_t slot_;
};

// An open-addressed table whose slots each start with a mark: 62 bits of the hash, and two flags.
struct raw_set : object {
    // A member whose first choice is this slot lives elsewhere. Without it, a search ends after one slot.
    static constexpr std::uint64_t displaced = 1;
    static constexpr std::uint64_t live = 2;
    // The mark of a slot whose member was removed; that of an unused slot is 0.
    static constexpr std::uint64_t vacated = 4;

    void* bytes = nullptr;
    long long size = 0;
    long long filled = 0;  // Live and vacated slots.
    long long slot_count = 0;
    long long next_pop = 0;

    static std::uint64_t mark_of(std::int64_t hash) noexcept { return static_cast<std::uint64_t>(hash) << 2 | live; }
    static std::int64_t hash_of(std::uint64_t mark) noexcept { return static_cast<std::int64_t>(mark) >> 2; }
    std::size_t mask() const noexcept { return static_cast<std::size_t>(slot_count) - 1; }

    std::uint64_t& mark_at(std::size_t slot, std::size_t slot_size) const noexcept {
        return *reinterpret_cast<std::uint64_t*>(static_cast<char*>(bytes) + slot * slot_size);
    }

    // Marks a slot for a new member, which the caller must construct. There must be an unused one.
    std::size_t claim(std::uint64_t mark, std::size_t slot_size) noexcept {
        set_probe probe(hash_of(mark), mask());
        std::uint64_t& home = mark_at(probe.slot(), slot_size);
        if (home & live) {
            home |= displaced;
            while (mark_at(probe.slot(), slot_size) & live) probe.next();
        }
        std::uint64_t& chosen = mark_at(probe.slot(), slot_size);
        filled += chosen == 0;
        ++size;
        chosen = mark | (chosen & displaced);
        return probe.slot();
    }

    bool is_crowded(std::int64_t extra) const noexcept { return (filled + extra) * 5 >= (slot_count - 1) * 3; }
    std::int64_t roomy_size() const noexcept { return size * (size > 50000 ? 2 : 4); }
    // Moves to the smallest table that has more than `count` slots.
    void rebuild(std::int64_t count, std::size_t slot_size);
    void reserve_more(std::int64_t extra, std::size_t slot_size);
    void compact(std::size_t slot_size);
    std::int64_t pick_for_pop(std::size_t slot_size);
    std::int64_t combined_hash(std::size_t slot_size) const noexcept;
    void swap_contents(raw_set& other) noexcept;
};

template <class T>
struct set_table final : raw_set {
    struct slot {
        std::uint64_t mark;
        T item;
    };

    slot* slots() const noexcept { return static_cast<slot*>(bytes); }

    template <class Key>
    slot* find(const Key& key, std::uint64_t mark) const {
        if (size == 0) return nullptr;
        const auto holds_key = [&](const slot& candidate) {
            return (candidate.mark & ~displaced) == mark && dy::keys_equal(candidate.item, key);
        };
        set_probe probe(hash_of(mark), mask());
        slot* candidate = slots() + probe.slot();
        if (holds_key(*candidate)) return candidate;
        if (!(candidate->mark & displaced)) return nullptr;
        while (true) {
            probe.next();
            candidate = slots() + probe.slot();
            if (holds_key(*candidate)) return candidate;
            if (candidate->mark == 0) return nullptr;
        }
    }

    void add(T item) {
        const std::uint64_t mark = mark_of(dy::key_hash(item));
        if (find(item, mark)) return;
        if (slot_count == 0) rebuild(0, sizeof(slot));
        ::new (static_cast<void*>(&slots()[claim(mark, sizeof(slot))].item)) T(std::move(item));
        if (is_crowded(0)) [[unlikely]] {
            rebuild(roomy_size(), sizeof(slot));
        }
    }

    T remove(slot& target) noexcept {
        target.mark = vacated | (target.mark & displaced);
        --size;
        return take(target.item);
    }

    // The first live slot at or after `position`, or slot_count.
    std::int64_t skip_to_member(std::int64_t position) const noexcept {
        while (position < slot_count && !(slots()[position].mark & live)) ++position;
        return position;
    }

    ~set_table() override {
        if constexpr (!std::is_trivially_destructible_v<T>) {
            for (auto i = skip_to_member(0); i < slot_count; i = skip_to_member(i + 1)) slots()[i].item.~T();
        }
        if (bytes) deallocate(bytes, static_cast<std::size_t>(slot_count) * sizeof(slot));
    }
};

[[noreturn, gnu::cold]] void raise_set_changed();

}  // namespace detail

template <class T>
class set_cursor;

namespace detail {

// What set and frozenset share.
template <class T>
class set_handle {
public:
    using value_type = T;

    std::int64_t size() const noexcept { return table_->size; }
    bool empty() const noexcept { return table_->size == 0; }
    const object* identity() const noexcept { return table_.identity(); }

    template <class Key>
    bool contains(const Key& key) const {
        return find(key) != nullptr;
    }

    class iterator {
    public:
        iterator(const set_table<T>* table, std::int64_t position) : table_(table), position_(position) {}
        const T& operator*() const { return table_->slots()[position_].item; }
        iterator& operator++() {
            position_ = table_->skip_to_member(position_ + 1);
            return *this;
        }
        bool operator==(const iterator&) const = default;

    private:
        const set_table<T>* table_;
        std::int64_t position_;
    };
    iterator begin() const { return {table_.get(), table_->skip_to_member(0)}; }
    iterator end() const { return {table_.get(), table_->slot_count}; }

protected:
    set_handle() : table_(make<set_table<T>>()) {}

    template <class Items>
    void add_all(const Items& items) const {
        table_->reserve_more(static_cast<std::int64_t>(items.size()), slot_size());
        for (const auto& item : items) table_->add(item);
    }

    template <class Key>
    auto* find(const Key& key) const {
        const auto& wanted = lookup_key(key);
        return table_->find(wanted, raw_set::mark_of(dy::key_hash(wanted)));
    }

    static std::size_t slot_size() noexcept { return sizeof(typename set_table<T>::slot); }

    ref<set_table<T>> table_;
    friend class set_cursor<T>;
};

}  // namespace detail

// Python's set. It is a handle: copies refer to the same members.
template <class T>
class set : public detail::set_handle<T> {
    using detail::set_handle<T>::table_;
    using detail::set_handle<T>::slot_size;

public:
    set() = default;
    set(std::initializer_list<T> items) { this->add_all(items); }

    template <detail::standard_container Container>
    set(const Container& items) {
        this->add_all(items);
    }

    void add(T item) const { table_->add(std::move(item)); }
    void reserve_more(std::int64_t extra) const { table_->reserve_more(extra, slot_size()); }
    // Shrinks the table if many members have been removed.
    void compact() const { table_->compact(slot_size()); }

    // Returns whether the key was a member.
    template <class Key>
    bool discard(const Key& key) const {
        auto* slot = this->find(key);
        if (slot) table_->remove(*slot);
        return slot != nullptr;
    }

    template <class Key>
    void remove(const Key& key) const {
        if (!discard(key)) detail::raise_missing_key(detail::lookup_key(key));
    }

    T pop() const { return table_->remove(table_->slots()[table_->pick_for_pop(slot_size())]); }

    void clear() const { swap_contents(set()); }
    void swap_contents(const set& other) const noexcept { table_->swap_contents(*other.table_); }

    set copy() const {
        set result;
        result.reserve_more(this->size());
        auto& target = *result.table_;
        for (auto i = table_->skip_to_member(0); i < table_->slot_count; i = table_->skip_to_member(i + 1)) {
            const auto& source = table_->slots()[i];
            const std::size_t slot = target.claim(source.mark & ~detail::raw_set::displaced, slot_size());
            ::new (static_cast<void*>(&target.slots()[slot].item)) T(source.item);
        }
        return result;
    }
};

template <class T>
class frozenset : public detail::set_handle<T> {
    using base = detail::set_handle<T>;

public:
    frozenset() = default;
    frozenset(std::initializer_list<T> items) { this->add_all(items); }

    template <detail::standard_container Container>
    frozenset(const Container& items) {
        this->add_all(items);
    }

    // Takes the members of a set that will not be used again.
    static frozenset adopt(const set<T>& items) { return frozenset(items, adopting()); }

    std::int64_t hash() const noexcept { return this->table_->combined_hash(base::slot_size()); }

private:
    struct adopting {};
    frozenset(const base& items, adopting) : base(items) {}
};

template <class T>
frozenset<T> freeze(const set<T>& items) {
    return frozenset<T>::adopt(items);
}

// Where a Python loop over a set has got to. It raises RuntimeError if the size changes meanwhile.
template <class T>
class set_cursor {
public:
    set_cursor() = default;
    explicit set_cursor(const detail::set_handle<T>& source) : table_(source.table_), size_(source.size()) {}

    bool advance() const {
        if (finished()) return false;
        if (table_->size != size_) detail::raise_set_changed();
        position_ = table_->skip_to_member(position_ + 1);
        if (position_ >= table_->slot_count) size_ = -1;
        return !finished();
    }

    // For a cursor that is kept as a value.
    set_cursor advanced() const {
        set_cursor next = *this;
        next.advance();
        return next;
    }
    bool finished() const noexcept { return size_ < 0; }

    const T& item() const {
        // In a zip, other code runs between advancing and reading.
        if (position_ >= table_->slot_count || !(table_->slots()[position_].mark & detail::raw_set::live)) {
            detail::raise_set_changed();
        }
        return table_->slots()[position_].item;
    }

private:
    ref<detail::set_table<T>> table_;
    mutable std::int64_t size_ = -1;
    mutable std::int64_t position_ = -1;
};

}  // namespace dy
