// Reductions. The expression is computed block by block into a scratch area, and each block is folded into the result,
// whose step is zero along the reduced axes. Elements are combined in NumPy's order, so sums round the same way.
#include <limits>

#include "dispatch.hpp"
#include "loop_nest.hpp"

namespace dy::nd {

namespace {

template <reduction Operation, class T>
T combine(T a, T b) {
    if constexpr (Operation == reduction::sum) return np::add(a, b);
    if constexpr (Operation == reduction::product) return np::multiply(a, b);
    if constexpr (Operation == reduction::max) return np::maximum(a, b);
    if constexpr (Operation == reduction::min) return np::minimum(a, b);
}

template <class T>
T extreme(bool highest) {
    if constexpr (!np::real<T>) {
        const auto part = extreme<typename T::value_type>(highest);
        return {part, part};
    } else if constexpr (std::floating_point<T>) {
        return highest ? std::numeric_limits<T>::infinity() : -std::numeric_limits<T>::infinity();
    } else {
        return highest ? std::numeric_limits<T>::max() : std::numeric_limits<T>::min();
    }
}

// Where a pairwise sum divides `count` elements: near the middle, after a whole number of groups.
extent first_half(extent count, extent group) { return count / 2 - count / 2 % group; }

// Eight running sums of real numbers, which are four of complex ones.
constexpr extent group_size(dtype type) { return type >= dtype::complex64 ? 4 : 8; }

// Folds at least one element.
template <reduction Operation, class T>
T fold(const T* values, extent count) {
    constexpr extent group = group_size(dtype_of<T>());
    T result = values[0];
    extent done = 1;
    if constexpr (!std::integral<T> && Operation != reduction::product) {
        if (count > 16 * group) {
            const extent half = first_half(count, group);
            return combine<Operation>(fold<Operation>(values, half), fold<Operation>(values + half, count - half));
        }
        if (count >= group) {
            T partial[group];
            std::copy_n(values, group, partial);
            for (done = group; done + group <= count; done += group) {
                for (extent i = 0; i < group; ++i) partial[i] = combine<Operation>(partial[i], values[done + i]);
            }
            for (extent width = group / 2; width > 0; width /= 2) {
                for (extent i = 0; i < width; ++i) partial[i] = combine<Operation>(partial[2 * i], partial[2 * i + 1]);
            }
            result = partial[0];
        }
    }
    for (; done < count; ++done) result = combine<Operation>(result, values[done]);
    return result;
}

// Combines a tile with dense rows into `totals`, whose rows are dense or a single element.
template <reduction Operation, class T>
void accumulate(lane totals, lane tile, extent rows, extent columns) {
    for (; rows > 0; --rows, totals.data += totals.row_step, tile.data += tile.row_step) {
        T* __restrict total = reinterpret_cast<T*>(totals.data);
        const T* values = reinterpret_cast<const T*>(tile.data);
        if (totals.column_step == 0) {
            *total = combine<Operation>(*total, fold<Operation>(values, columns));
        } else {
            for (extent i = 0; i < columns; ++i) total[i] = combine<Operation>(total[i], values[i]);
        }
    }
}

// Room for one element of any type.
struct element {
    alignas(8) char bytes[16];
};

// An operation on one element type.
struct reducer {
    void (*accumulate)(lane totals, lane tile, extent rows, extent columns);
    element neutral;
};

reducer reducer_for(reduction operation, dtype type) {
    return with_element_type(type, [operation]<class T>(T zero) {
        const auto make = [](auto* function, T neutral) {
            reducer result{function, {}};
            ::new (result.neutral.bytes) T(neutral);
            return result;
        };
        switch (operation) {
            case reduction::product: return make(accumulate<reduction::product, T>, T(1));
            case reduction::max: return make(accumulate<reduction::max, T>, extreme<T>(false));
            case reduction::min: return make(accumulate<reduction::min, T>, extreme<T>(true));
            default: return make(accumulate<reduction::sum, T>, zero);
        }
    });
}

class tile_reducer {
public:
    tile_reducer(const reducer& operation, const expression& source, extent total_size)
        : operation_(operation), source_(source), evaluator_(source, total_size), total_size_(total_size) {}

    void run(extent rows, extent columns) {
        const lane totals = source_.lanes[0];
        if (!source_.dense && source_.lanes[1].column_step == item_size(source_.type)) {
            operation_.accumulate(totals, source_.lanes[1], rows, columns);
        } else if (totals.column_step == 0 && columns > tile_evaluator::block_size) {
            for (extent row = 0; row < rows; ++row)
                add_element(advanced(totals, row, 0).data, fold_row(row, 0, columns));
        } else {
            for_each_block(rows, columns, [&](extent row, extent column, extent height, extent width) {
                add_block(advanced(totals, row, column), row, column, height, width);
            });
        }
    }

private:
    void add_block(const lane& totals, extent row, extent column, extent rows, extent columns) {
        if (!scratch_.data) scratch_ = empty(source_.type, std::min(total_size_, tile_evaluator::block_size));
        const lane block{scratch_.data, columns * item_size(source_.type), item_size(source_.type)};
        evaluator_.run_part(block, row, column, rows, columns);
        operation_.accumulate(totals, block, rows, columns);
    }

    void add_element(char* total, element value) const {
        operation_.accumulate({total, 0, 0}, {value.bytes, 0, 0}, 1, 1);
    }

    // Halves a long row just as fold() would, until the pieces fit the scratch area.
    element fold_row(extent row, extent column, extent count) {
        if (count <= tile_evaluator::block_size) {
            element total = operation_.neutral;
            add_block({total.bytes, 0, 0}, row, column, 1, count);
            return total;
        }
        const extent half = first_half(count, group_size(source_.type));
        element total = fold_row(row, column, half);
        add_element(total.bytes, fold_row(row, column + half, count - half));
        return total;
    }

    const reducer& operation_;
    const expression& source_;
    tile_evaluator evaluator_;
    extent total_size_;
    any_array scratch_;
};

// `totals` is dense, in some order.
void divide_all(const any_array& totals, extent count) {
    with_element_type(totals.type, [&]<class T>(T) {
        T* const first = reinterpret_cast<T*>(totals.data);
        std::transform(first, first + totals.size(), first, [count](T total) {
            if constexpr (np::real<T>) {
                return np::cast<T>(static_cast<double>(total) / static_cast<double>(count));
            } else {
                return np::divide(total, np::cast<T>(count));
            }
        });
    });
}

}  // namespace

any_array reduce(reduction operation, const expression& source, const dims* axes, bool keep_axes) {
    const dims shape = broadcast_shape(source.inputs, source.input_count);
    const dims reduced = axes ? checked_axes(*axes, shape.size()) : dims::iota(shape.size());
    dims result_shape = shape;
    extent count = 1;
    for (const extent axis : reduced) count *= std::exchange(result_shape[axis], 1);
    if (count == 0 && (operation == reduction::max || operation == reduction::min)) {
        throw ValueError(std::string("zero-size array to reduction operation ") +
                         (operation == reduction::max ? "maximum" : "minimum") + " which has no identity");
    }

    const reducer combiner = reducer_for(operation, source.type);
    loop_nest nest(shape, source);
    const dims order = nest.memory_order();
    any_array result = empty(source.type, result_shape, order);
    copy_into(result, {combiner.neutral.bytes, nullptr, nullptr, 0, source.type});

    const event_watch watch;
    if (shape.product() > 0) {
        nest.set_destination(result.as_operand());
        nest.arrange(order);
        tile_reducer tiles(combiner, source, shape.product());
        nest.for_each_tile([&](extent rows, extent columns) { tiles.run(rows, columns); });
    }
    if (operation == reduction::mean) divide_all(result, count);
    watch.finish();
    return keep_axes || !axes ? result : squeeze(result, reduced);
}

}  // namespace dy::nd
