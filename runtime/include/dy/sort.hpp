// list.sort: a stable natural merge sort that asks only "is a less than b?". Whatever the comparison answers or
// throws, the list ends up with the same items.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dy/list.hpp"

namespace dy {

namespace detail {

[[noreturn, gnu::cold]] void raise_modified_during_sort();

template <class T, class Less>
class merge_sorter {
public:
    merge_sorter(std::int64_t count, const Less& less)
        : less_(less),
          spare_size_(count < shortest_merge ? 0 : static_cast<std::size_t>(count) * sizeof(T)),
          spare_(spare_size_ ? static_cast<T*>(allocate(spare_size_)) : nullptr) {}
    merge_sorter(const merge_sorter&) = delete;
    ~merge_sorter() {
        if (spare_) deallocate(spare_, spare_size_);
    }

    void sort(T* items, std::int64_t count) {
        const std::int64_t shortest_run = count < shortest_merge ? count : 8;
        // Each pending run is more than twice as long as the next, so 64 are enough.
        T* starts[64];
        int pending = 0;
        for (T *next = items, *const end = items + count; next != end;) {
            starts[pending++] = next;
            next = extend_run(next, end, shortest_run);
            for (; pending > 1; --pending) {
                T* const middle = starts[pending - 1];
                if (next != end && middle - starts[pending - 2] > 2 * (next - middle)) break;
                merge(starts[pending - 2], middle, next);
            }
        }
    }

private:
    // Shorter lists are sorted with the very comparisons that CPython makes, so that partial orders agree too.
    static constexpr std::int64_t shortest_merge = 64;

    // Puts the run at `first` in order, lengthens it by binary insertion, and returns its end.
    T* extend_run(T* first, T* end, std::int64_t shortest) {
        T* last = first + 1;
        if (last == end) return last;
        const bool descending = less_(*last, *first);
        for (++last; last != end && less_(*last, last[-1]) == descending;) ++last;
        if (descending) {
            for (T *low = first, *high = last - 1; low < high; ++low, --high) swap_bytes(*low, *high);
        }
        for (; last != end && last - first < shortest; ++last) {
            T* low = first;
            for (T* high = last; low < high;) {
                T* const middle = low + (high - low) / 2;
                const bool before = less_(*last, *middle);
                high = before ? middle : high;
                low = before ? low : middle + 1;
            }
            raw_slot<T> held;
            relocate(&held.value, last);
            relocate(low + 1, low, last - low);
            relocate(low, &held.value);
        }
        return last;
    }

    void merge(T* first, T* middle, T* last) {
        if (!less_(*middle, middle[-1])) return;
        // The gap before `right` is always just wide enough for what is left of the first run.
        struct remainder {
            T* gap;
            T* next;
            T* end;
            ~remainder() { relocate(gap, next, end - next); }
        } left{first, spare_, spare_ + (middle - first)};
        relocate(spare_, first, middle - first);
        for (T* right = middle; right != last && left.next != left.end;) {
            const bool from_right = less_(*right, *left.next);
            relocate(left.gap++, from_right ? right : left.next);
            right += from_right;
            left.next += !from_right;
        }
    }

    const Less& less_;
    std::size_t spare_size_;
    T* spare_;
};

}  // namespace detail

template <class T, class Less>
void sort(const list<T>& items, const Less& less) {
    // The list looks empty meanwhile, so a comparison that changes it does no harm.
    struct borrowed_items {
        const list<T> owner;
        const list<T> values{};
        ~borrowed_items() { owner.swap_contents(values); }
    } borrowed{items};
    items.swap_contents(borrowed.values);
    const std::int64_t count = borrowed.values.size();
    detail::merge_sorter<T, Less>(count, less).sort(borrowed.values.data(), count);
    if (!borrowed.owner.empty()) detail::raise_modified_during_sort();
}

// Long lists of ints take a radix sort.
void sort(const list<std::int64_t>& items);

}  // namespace dy
