// Loops over a few elements, where planning the loop would cost more than running it. Vectors and matrices that
// broadcast to one small tile go straight to the kernel's plain loop.
#include "small_loops.hpp"

#include <cstdlib>
#include <cstring>

#include "loop_nest.hpp"

namespace dy::nd {

namespace {

class small_tile {
public:
    // False for all that the general loops must do: a mismatch, no elements or many, Fortran order, np.errstate.
    [[gnu::always_inline]] bool covers(const expression& source) {
        for (int i = 0; i < source.input_count; ++i) {
            if (!add(source.inputs[i], lanes_[i + 1])) return false;
        }
        return size() < smallest_vector_array && raising_events() == 0;
    }

    // Widens the tile so that the operand broadcasts to it, and finds its lane.
    [[gnu::always_inline]] bool add(const operand& array, lane& at) {
        at = {const_cast<char*>(static_cast<const char*>(array.data)), 0, 0};
        if (array.rank == 0) return true;
        if (array.rank > 2 || !widen(columns, at.column_step, array, array.rank - 1)) return false;
        if (array.rank == 1) return true;
        return widen(rows, at.row_step, array, 0) &&
               (at.row_step == 0 || std::abs(at.row_step) >= std::abs(at.column_step));
    }

    extent size() const { return rows * columns; }

    lane dense_lane(char* data, dtype type) const { return {data, columns * item_size(type), item_size(type)}; }

    [[gnu::always_inline]] void evaluate(const expression& source, const lane& destination) {
        lanes_[0] = destination;
        if (!source.strided) return copy(source.type, destination, lanes_[1]);
        source.strided(source.kernel, lanes_, rows, columns);
    }

    [[gnu::always_inline]] void copy(dtype type, const lane to, const lane from) const {
        with_raw_item(type, [to, from, height = rows, width = columns]<class Item>(Item) {
            for (extent row = 0; row < height; ++row) {
                for (extent column = 0; column < width; ++column) {
                    std::memcpy(advanced(to, row, column).data, advanced(from, row, column).data, sizeof(Item));
                    asm("");  // Too short for a vector loop.
                }
            }
        });
    }

    // Whether storing each result at once could change an input that is still to be read.
    bool would_disturb(const lane& target, const expression& source) const {
        const address_range stored = addresses(target, source.type);
        for (int i = 0; i < source.input_count; ++i) {
            const lane& at = input(i);
            const dtype type = source.inputs[i].type;
            const bool is_target = at.data == target.data && at.row_step == target.row_step &&
                                   at.column_step == target.column_step && type == source.type;
            if (!is_target && addresses(at, type).meets(stored)) return true;
        }
        return false;
    }

    const lane& input(int index) const { return lanes_[index + 1]; }

    extent rows = 1;
    extent columns = 1;

private:
    address_range addresses(const lane& at, dtype type) const {
        address_range range(at.data, type);
        range.extend((rows - 1) * at.row_step);
        range.extend((columns - 1) * at.column_step);
        return range;
    }

    [[gnu::always_inline]] static bool widen(extent& size, extent& step, const operand& array, int axis) {
        const extent other = array.shape[axis];
        if (other == 1) return true;
        step = array.strides[axis] * item_size(array.type);
        return other == size || (std::exchange(size, other) == 1 && other > 0 && other < smallest_vector_array);
    }

    lane_set lanes_;
};

struct small_area {
    alignas(16) char bytes[smallest_vector_array * 16];
};

}  // namespace

allocation evaluate_small(const expression& source, extent (&shape)[2]) {
    small_tile tile;
    if (!tile.covers(source)) return {};
    const allocation block = allocate_elements(static_cast<std::size_t>(tile.size() * item_size(source.type)), false);
    struct guard {
        ~guard() {
            if (owner) release(owner);
        }
        object* owner;
    } until_done{block.owner};
    tile.evaluate(source, tile.dense_lane(block.data, source.type));
    until_done.owner = nullptr;
    shape[0] = tile.rows;
    shape[1] = tile.columns;
    return block;
}

bool assign_small(const operand& destination, const expression& source) {
    small_tile tile;
    lane target;
    if (!tile.add(destination, target)) return false;
    const extent size = tile.size();
    if (!tile.covers(source) || tile.size() != size) return false;
    const bool repeats_elements =
        (tile.rows > 1 && target.row_step == 0) || (tile.columns > 1 && target.column_step == 0);
    if (!repeats_elements && !tile.would_disturb(target, source)) {
        tile.evaluate(source, target);
        return true;
    }
    small_area results;
    const lane dense = tile.dense_lane(results.bytes, source.type);
    tile.evaluate(source, dense);
    tile.copy(source.type, target, dense);
    return true;
}

bool reduce_small(reduction operation, const expression& source, void* result) {
    small_tile tile;
    if (!tile.covers(source)) return false;
    small_area results;
    const bool is_dense = !source.strided && tile.rows == 1 && tile.input(0).column_step == item_size(source.type);
    if (!is_dense) tile.evaluate(source, tile.dense_lane(results.bytes, source.type));
    reduce_dense(operation, source.type, is_dense ? tile.input(0).data : results.bytes, tile.size(), result);
    return true;
}

}  // namespace dy::nd
