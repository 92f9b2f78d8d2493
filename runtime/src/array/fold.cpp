#include "fold.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "dispatch.hpp"

namespace dy::nd {

namespace {

template <reduction Operation, class T>
T combine(T a, T b) {
    if constexpr (Operation == reduction::sum) return np::add(a, b);
    if constexpr (Operation == reduction::product) return np::multiply(a, b);
    if constexpr (Operation == reduction::max) return np::maximum(a, b);
    if constexpr (Operation == reduction::min) return np::minimum(a, b);
}

template <reduction Operation, class T>
T neutral() {
    constexpr bool is_max = Operation == reduction::max;
    if constexpr (Operation == reduction::sum || Operation == reduction::product) {
        return Operation == reduction::sum ? T(0) : T(1);
    } else if constexpr (!np::real<T>) {
        const auto part = neutral<Operation, typename T::value_type>();
        return {part, part};
    } else if constexpr (std::floating_point<T>) {
        return is_max ? -std::numeric_limits<T>::infinity() : std::numeric_limits<T>::infinity();
    } else {
        return is_max ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    }
}

// Folds whole groups into one running result for each place in a group. Left to itself, a compiler would vectorise
// across the groups, with shuffles.
template <reduction Operation, std::floating_point T>
[[gnu::always_inline]] inline void fold_groups(const T* values, extent count, T (&partial)[8]) {
    using packet [[gnu::vector_size(16)]] = T;
    constexpr int packets = 8 * sizeof(T) / sizeof(packet);
    packet running[packets];
    for (int i = 0; i < packets; ++i) std::memcpy(&running[i], values + i * 8 / packets, sizeof(packet));
    // Kept apart from the extremes, so that each of those takes one instruction.
    [[maybe_unused]] auto has_nan = packet{} != packet{};
    for (extent done = 8; done < count; done += 8) {
        for (int i = 0; i < packets; ++i) {
            packet next;
            std::memcpy(&next, values + done + i * 8 / packets, sizeof(packet));
            packet& total = running[i];
            if constexpr (Operation == reduction::sum) total += next;
            if constexpr (Operation == reduction::max) total = total < next ? next : total;
            if constexpr (Operation == reduction::min) total = total > next ? next : total;
            if constexpr (Operation != reduction::sum) has_nan |= next != next;
        }
    }
    for (int i = 0; Operation != reduction::sum && i < 8 / packets; ++i) {
        if (has_nan[i]) running[0][0] = std::numeric_limits<T>::quiet_NaN();
    }
    for (int i = 0; i < 8; ++i) partial[i] = running[i * packets / 8][i % (8 / packets)];
}

template <reduction Operation, class T>
void fold_groups(const std::complex<T>* values, extent count, std::complex<T> (&partial)[4]) {
    std::copy_n(values, 4, partial);
    for (extent done = 4; done < count; done += 4) {
        for (extent i = 0; i < 4; ++i) partial[i] = combine<Operation>(partial[i], values[done + i]);
    }
}

// Combines the running results of a group as a balanced tree.
template <reduction Operation, extent Count, class T>
T fold_tree(const T* partial) {
    if constexpr (Count == 1) {
        return *partial;
    } else {
        return combine<Operation>(fold_tree<Operation, Count / 2>(partial),
                                  fold_tree<Operation, Count / 2>(partial + Count / 2));
    }
}

template <reduction Operation, class T>
T fold_halves(const T* values, extent count);

// Folds at least one element.
template <reduction Operation, class T>
[[gnu::always_inline]] inline T fold(const T* values, extent count) {
    constexpr extent group = group_size(dtype_of<T>());
    T result = values[0];
    extent done = 1;
    if constexpr (std::is_same_v<T, bool>) {
        constexpr bool decisive = Operation == reduction::sum || Operation == reduction::max;
        if (count > group)
            return (std::memchr(values, decisive, static_cast<std::size_t>(count)) != nullptr) == decisive;
    } else if constexpr (!std::integral<T> && Operation != reduction::product) {
        if (Operation == reduction::sum && count > 16 * group) return fold_halves<Operation>(values, count);
        if (count >= group) {
            T partial[group];
            done = count - count % group;
            fold_groups<Operation>(values, done, partial);
            result = fold_tree<Operation, group>(partial);
        }
    }
    for (; done < count; ++done) {
        result = combine<Operation>(result, values[done]);
        if constexpr (!std::integral<T>) asm("");  // A vector version would have to keep the order, and gain nothing.
    }
    return result;
}

template <reduction Operation, class T>
T fold_halves(const T* values, extent count) {
    const extent half = first_half(count, group_size(dtype_of<T>()));
    return combine<Operation>(fold<Operation>(values, half), fold<Operation>(values + half, count - half));
}

template <reduction Operation, class T>
void accumulate(const lane& totals, const lane& tile, extent rows, extent columns) {
    const extent total_step = totals.row_step;
    const extent tile_step = tile.row_step;
    char* total_row = totals.data;
    const char* tile_row = tile.data;
    if (totals.column_step == 0) {
        for (; rows > 0; --rows, total_row += total_step, tile_row += tile_step) {
            T& total = *reinterpret_cast<T*>(total_row);
            total = combine<Operation>(total, fold<Operation>(reinterpret_cast<const T*>(tile_row), columns));
        }
        return;
    }
    if constexpr (std::floating_point<T> && Operation == reduction::sum) {
        // Four rows for each load and store of the totals, still one after another.
        for (; total_step == 0 && rows >= 4; rows -= 4, tile_row += 4 * tile_step) {
            T* total = reinterpret_cast<T*>(total_row);
            const auto row = [&](int index) { return reinterpret_cast<const T*>(tile_row + index * tile_step); };
            DY_INDEPENDENT_TURNS
            for (extent i = 0; i < columns; ++i) total[i] = total[i] + row(0)[i] + row(1)[i] + row(2)[i] + row(3)[i];
        }
    }
    if (total_step == tile_step && tile_step == columns * extent{sizeof(T)}) columns *= std::exchange(rows, 1);
    for (; rows > 0; --rows, total_row += total_step, tile_row += tile_step) {
        T* total = reinterpret_cast<T*>(total_row);
        const T* values = reinterpret_cast<const T*>(tile_row);
        DY_INDEPENDENT_TURNS
        for (extent i = 0; i < columns; ++i) total[i] = combine<Operation>(total[i], values[i]);
    }
}

template <reduction Operation, class T>
constexpr reducer reducer_of{
    accumulate<Operation, T>,
    [](void* total) { ::new (total) T(neutral<Operation, T>()); },
    [](const void* elements, extent count, void* total) {
        ::new (total)
            T(combine<Operation>(neutral<Operation, T>(), fold<Operation>(static_cast<const T*>(elements), count)));
    },
};

// In the order of nd::reduction.
template <class T>
constexpr std::array reducers_of{reducer_of<reduction::sum, T>, reducer_of<reduction::product, T>,
                                 reducer_of<reduction::max, T>, reducer_of<reduction::min, T>,
                                 reducer_of<reduction::sum, T>};

}  // namespace

const reducer& reducer_for(reduction operation, dtype type) {
    return with_element_type(type, []<class T>(T) { return reducers_of<T>.data(); })[static_cast<int>(operation)];
}

void divide_all(dtype type, void* sums, extent size, extent count) {
    with_element_type(type, [&]<class T>(T) {
        T* const first = static_cast<T*>(sums);
        std::transform(first, first + size, first, [count](T total) {
            if constexpr (np::real<T>) {
                return np::cast<T>(static_cast<double>(total) / static_cast<double>(count));
            } else {
                return np::divide(total, np::cast<T>(count));
            }
        });
    });
}

void reduce_dense(reduction operation, dtype type, const void* elements, extent count, void* result) {
    reducer_for(operation, type).reduce(elements, count, result);
    if (operation == reduction::mean) divide_all(type, result, 1, count);
}

}  // namespace dy::nd
