// The loops that visit every element of a broadcast shape, and how one tile of them is computed.
#pragma once

#include <algorithm>
#include <vector>

#include "internal.hpp"

namespace dy::nd {

// Orders the axes by the operands' strides, merges those that run on in memory, and hands out two-dimensional tiles.
class loop_nest {
public:
    loop_nest(const dims& shape, const expression& source);

    // The axes from outermost to innermost in the inputs' memory. Where the inputs disagree, C order wins.
    dims memory_order() const;

    // Completes the nest. Axes along which `destination` has length one are reduced into it.
    void set_destination(const operand& destination);
    void arrange(const dims& order);

    // Calls `visit(rows, columns)` with the expression's lanes set to each tile in turn.
    template <class Visit>
    void for_each_tile(const Visit& visit) const {
        const int row_axis = shape_.size() - 2;
        const int column_axis = row_axis + 1;
        for_each_index({shape_.begin(), row_axis}, [&](const dims& index) {
            lane* next = lanes_;
            for (const track& each : tracks_) {
                *next++ = {each.data + offset_of(index, each.steps), each.steps[row_axis], each.steps[column_axis]};
            }
            visit(shape_[row_axis], shape_[column_axis]);
        });
    }

private:
    struct track {
        char* data;
        dims steps;  // In bytes.
    };

    track track_of(const operand& array) const;

    dims shape_;
    lane* lanes_;
    std::vector<track> tracks_;
};

// Computes an expression on the tile that its lanes describe, by the fastest loop that applies.
class tile_evaluator {
public:
    // The most elements that are copied to a scratch area at once; a few such areas fit the first-level cache.
    static constexpr extent block_size = 1024;

    tile_evaluator(const expression& source, extent total_size);

    void run(extent rows, extent columns) { run(source_.lanes, rows, columns); }

    // The part of the tile from (row, column) on, stored at `destination`.
    void run_part(const lane& destination, extent row, extent column, extent rows, extent columns);

private:
    void run(const lane* lanes, extent rows, extent columns);
    void run_staged(const lane* lanes, extent rows, extent columns);
    bool needs_staging(const lane* lanes, int input) const;

    const expression& source_;
    bool vectorise_;
    std::vector<lane> part_lanes_;
    std::vector<lane> staged_lanes_;
    std::vector<any_array> staging_;
};

inline lane advanced(const lane& start, extent row, extent column) {
    return {start.data + row * start.row_step + column * start.column_step, start.row_step, start.column_step};
}

// Calls `visit(row, column, rows, columns)` for pieces of a tile of at most block_size elements, in C order.
template <class Visit>
void for_each_block(extent rows, extent columns, const Visit& visit) {
    const extent width = std::min(columns, tile_evaluator::block_size);
    const extent height = tile_evaluator::block_size / width;
    for (extent row = 0; row < rows; row += height) {
        for (extent column = 0; column < columns; column += width) {
            visit(row, column, std::min(height, rows - row), std::min(width, columns - column));
        }
    }
}

}  // namespace dy::nd
