// The vector loop needs dense rows. An operand that lacks them, such as a broadcast column or a transposed matrix, is
// staged: copied to a scratch area, block by block. Rows that are too short for it are staged end to end, as one row.
#include "tile_evaluator.hpp"

#include <cstdlib>
#include <cstring>

namespace dy::nd {

namespace {

constexpr extent shortest_vector_row = 8;
// A block of a transposed operand this wide uses all of each cache line that it touches.
constexpr extent transposed_block_width = 64;

constexpr extent fill_width = 32;

// A fixed number of bytes at a time, the last of which may overlap the ones before.
template <class Item>
void fill_row(char* row, extent bytes, const Item& value) {
    Item pattern[fill_width / 2 / sizeof(Item)];
    for (Item& item : pattern) item = value;
    const auto fill = [&](char* place) {
        std::memcpy(place, pattern, sizeof(pattern));
        std::memcpy(place + sizeof(pattern), pattern, sizeof(pattern));
    };
    for (extent done = 0; done + fill_width < bytes; done += fill_width) {
        fill(row + done);
        asm("");  // Most rows are too short to repay the set-up of a wider loop.
    }
    fill(row + bytes - fill_width);
}

template <class Item>
void copy_items(lane to, lane from, extent rows, extent columns) {
    constexpr extent size = sizeof(Item);
    if (columns < shortest_vector_row && rows > columns) {
        std::swap(rows, columns);
        for (lane* each : {&to, &from}) std::swap(each->row_step, each->column_step);
    }
    const bool is_dense = to.column_step == size && columns * size >= fill_width;
    for (; rows > 0; --rows, to.data += to.row_step, from.data += from.row_step) {
        if (is_dense && from.column_step == size) {
            std::memcpy(to.data, from.data, static_cast<std::size_t>(columns * size));
        } else if (is_dense && from.column_step == 0) {
            fill_row(to.data, columns * size, *reinterpret_cast<const Item*>(from.data));
        } else {
#pragma GCC unroll 4
            for (extent column = 0; column < columns; ++column) {
                std::memcpy(to.data + column * to.column_step, from.data + column * from.column_step, sizeof(Item));
            }
        }
    }
}

void copy_block(dtype type, const lane& to, const lane& from, extent rows, extent columns) {
    with_raw_item(type, [&]<class Item>(Item) { copy_items<Item>(to, from, rows, columns); });
}

bool is_transposed(const lane& at) { return at.row_step != 0 && std::abs(at.row_step) < std::abs(at.column_step); }

void copy_tile(dtype type, const lane& to, const lane& from, extent rows, extent columns) {
    const bool is_crosswise = is_transposed(to) || is_transposed(from);
    if (!is_crosswise && columns >= shortest_vector_row) return copy_block(type, to, from, rows, columns);
    for_each_block(rows, columns, transposed_block_width, [&](extent row, extent column, extent height, extent width) {
        copy_block(type, advanced(to, row, column), advanced(from, row, column), height, width);
    });
}

}  // namespace

tile_evaluator::tile_evaluator(const expression& source, extent total_size)
    : source_(source), vectorise_(total_size >= smallest_vector_array && has_wide_vectors()) {
    item_sizes_[0] = item_size(source.type);
    for (int i = 0; i < source.input_count; ++i) {
        item_sizes_[i + 1] = source.inputs[i].rank > 0 ? item_size(source.inputs[i].type) : 0;
    }
}

void tile_evaluator::run(const lane* lanes, extent rows, extent columns) {
    if (!source_.dense) return copy_tile(source_.type, lanes[0], lanes[1], rows, columns);
    if (!vectorise_ || rows * columns < 2 * shortest_vector_row) {
        return source_.strided(source_.kernel, lanes, rows, columns);
    }
    if (const tile_function loop = loop_without_staging(lanes, columns)) {
        return loop(source_.kernel, lanes, rows, columns);
    }
    if (!staging_) prepare_stages();
    if (rows * columns <= block_size) return run_staged(lanes, rows, columns);
    const bool is_crosswise = std::any_of(lanes, lanes + source_.input_count + 1, is_transposed);
    const extent widest = is_crosswise ? transposed_block_width : block_size;
    for_each_block(rows, columns, widest, [&](extent row, extent column, extent height, extent width) {
        lane_set block;
        for (int i = 0; i <= source_.input_count; ++i) block[i] = advanced(lanes[i], row, column);
        run_staged(block, height, width);
    });
}

tile_function tile_evaluator::loop_without_staging(const lane* lanes, extent columns) const {
    if (columns < shortest_vector_row) return nullptr;
    unsigned still_lanes = 0;
    for (int i = 0; i <= source_.input_count; ++i) {
        if (lanes[i].column_step == item_sizes_[i]) continue;
        if (lanes[i].column_step != 0) return nullptr;
        still_lanes |= 1U << i;
    }
    return still_lanes == 0 ? source_.dense : still_lanes == source_.column_lanes ? source_.broadcast : nullptr;
}

void tile_evaluator::prepare_stages() {
    extent bytes = 0;
    for (int i = 0; i <= source_.input_count; ++i) bytes += item_sizes_[i] * block_size;
    const allocation block = allocate_elements(static_cast<std::size_t>(bytes), false);
    staging_ = ref<object>::adopt(block.owner);
    char* area = block.data;
    for (int i = 0; i <= source_.input_count; area += item_sizes_[i++] * block_size) stages_[i] = {area, nullptr, 0, 0};
}

void tile_evaluator::run_staged(const lane* lanes, extent rows, extent columns) {
    const bool as_one_row = columns < shortest_vector_row;
    lane_set staged;
    for (int i = 0; i <= source_.input_count; ++i) {
        const extent size = item_sizes_[i];
        staged[i] = lanes[i];
        if (lanes[i].column_step == size && (!as_one_row || lanes[i].row_step == columns * size)) continue;
        stage& copy = stages_[i];
        staged[i] = {copy.area, columns * size, size};
        // An operand that is broadcast down the tile is the same in every block.
        if (i == 0 || (copy.origin == lanes[i].data && copy.rows >= rows && copy.columns == columns)) continue;
        copy = {copy.area, lanes[i].data, rows, columns};
        copy_block(source_.inputs[i - 1].type, staged[i], lanes[i], rows, columns);
    }
    source_.dense(source_.kernel, staged, as_one_row ? 1 : rows, as_one_row ? rows * columns : columns);
    if (staged[0].data != lanes[0].data) copy_block(source_.type, lanes[0], staged[0], rows, columns);
}

void tile_evaluator::run_part(const lane& destination, const lane* lanes, extent row, extent column, extent rows,
                              extent columns) {
    lane_set part;
    part[0] = destination;
    for (int i = 1; i <= source_.input_count; ++i) part[i] = advanced(lanes[i], row, column);
    run(part, rows, columns);
}

}  // namespace dy::nd
