// `prange` loops. The translator has shown that each turn keeps to its own row of the arrays that are written.
#pragma once

#include <algorithm>
#include <cstdint>
#include <new>
#include <type_traits>
#include <vector>

#include "dy/array.hpp"
#include "dy/parallel.hpp"

namespace dy {

namespace detail {

// How many turns the threads run before the statements that must stay in order catch up.
inline constexpr std::uint64_t batch_size = 1 << 15;

// The same array, but its copies and views touch no count, so that threads may make them.
template <class Array>
Array uncounted(const Array& elements) {
    nd::any_array view = elements;
    view.memory.buffer = nullptr;
    return Array(std::move(view));
}

// Whether each of the first `written` arrays has memory to itself.
template <class... Arrays>
bool are_apart(int written, const Arrays&... arrays) {
    const nd::operand operands[] = {arrays.as_operand()..., {}};
    for (int i = 0; i < written; ++i) {
        if (!nd::has_distinct_elements(operands[i])) return false;
        for (int other = i + 1; other < int{sizeof...(Arrays)}; ++other) {
            if (nd::may_share_memory(operands[i], operands[other])) return false;
        }
    }
    return true;
}

// The rows that one share may change, as they were. If an earlier share raises, Python would not have got to them.
template <int Written>
class saved_rows {
public:
    template <class... Arrays>
    void save([[maybe_unused]] std::int64_t first, [[maybe_unused]] std::int64_t last, const Arrays&... arrays) {
        int index = 0;
        (..., (index < Written ? save_one(index, arrays, first, last) : void(), ++index));
    }

    void restore() const {
        for (int i = 0; i < Written; ++i) {
            if (copies_[i].memory.buffer) nd::copy_into(rows_[i], copies_[i].as_operand());
        }
    }

private:
    void save_one(int index, nd::any_array rows, std::int64_t first, std::int64_t last) {
        if (rows.memory.read_only || first >= rows.shape[0]) return;
        rows.data = rows.at_offset(first * rows.strides[0]);
        rows.shape[0] = std::min<nd::extent>(last, rows.shape[0]) - first;
        rows_[index] = rows;
        copies_[index] = nd::clone(rows);
    }

    nd::any_array rows_[std::size_t{Written} + 1];
    nd::any_array copies_[std::size_t{Written} + 1];
};

template <int Written, class Turns, class... Arrays>
void share_turns(int shares, std::int64_t start, std::int64_t end, const Turns& turns, const Arrays&... arrays) {
    struct progress {
        saved_rows<Written> saved;
        bool has_finished = false;
    };
    std::vector<progress> parts(static_cast<std::size_t>(shares));
    try {
        run_shares(shares, [&](int share) {
            const std::int64_t first = start + share_start(end - start, share, shares);
            const std::int64_t last = start + share_start(end - start, share + 1, shares);
            progress& part = parts[static_cast<std::size_t>(share)];
            if (share > 0) part.saved.save(first, last, arrays...);
            turns(first, last, arrays...);
            part.has_finished = true;
        });
    } catch (...) {
        bool is_reached = true;
        for (const progress& part : parts) {
            if (!is_reached) part.saved.restore();
            is_reached &= part.has_finished;
        }
        throw;
    }
}

}  // namespace detail

// Calls `turns(first, last, arrays...)` for ranges that make up [start, end). The first `Written` arrays are changed.
template <int Written, class Turns, class... Arrays>
void parallel_for(std::int64_t start, std::int64_t end, const Turns& turns, const Arrays&... arrays) {
    if (start >= end) return;
    // A negative turn names the same row as a positive one.
    const int shares = start >= 0 && detail::are_apart(Written, arrays...) ? share_count(end - start, 1) : 1;
    if (shares == 1) return static_cast<void>(turns(start, end, arrays...));
    detail::share_turns<Written>(shares, start, end, turns, detail::uncounted(arrays)...);
}

// The same for one batch of turns, whenever `turn` begins one.
template <int Written, class Turns, class... Arrays>
void run_ahead(std::int64_t turn, std::int64_t start, std::int64_t end, const Turns& turns, const Arrays&... arrays) {
    const auto distance = [](std::int64_t from, std::int64_t to) {
        return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
    };
    if (distance(start, turn) % detail::batch_size != 0) [[likely]] {
        return;
    }
    const bool is_last = distance(turn, end) <= detail::batch_size;
    parallel_for<Written>(turn, is_last ? end : turn + std::int64_t{detail::batch_size}, turns, arrays...);
}

// One value for each turn of a batch.
template <class T>
class turn_values {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    static turn_values make() {
        const nd::allocation block = nd::allocate_elements(detail::batch_size * sizeof(T), false);
        turn_values result;
        result.owner_ = ref<object>::adopt(block.owner);
        result.values_ = reinterpret_cast<T*>(block.data);
        return result;
    }

    void set(std::int64_t turn, const T& value) const { ::new (place(turn)) T(value); }
    T get(std::int64_t turn) const { return *place(turn); }

private:
    T* place(std::int64_t turn) const { return values_ + static_cast<std::uint64_t>(turn) % detail::batch_size; }

    ref<object> owner_;
    T* values_ = nullptr;
};

}  // namespace dy
