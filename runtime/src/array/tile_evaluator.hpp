// Computes an expression on one tile, by the fastest loop that applies.
#pragma once

#include "loop_nest.hpp"
#include "small_loops.hpp"

namespace dy::nd {

// The most elements that are copied to a scratch area at once; a few such areas fit the first-level cache.
inline constexpr extent block_size = 1024;

// Calls `visit(row, column, rows, columns)` for pieces of a tile, in C order. None is wider than `widest`, or has more
// than block_size elements.
template <class Visit>
void for_each_block(extent rows, extent columns, extent widest, const Visit& visit) {
    if (rows * columns <= block_size) return visit(0, 0, rows, columns);
    const extent width = std::min(columns, widest);
    const extent height = block_size / width;
    for (extent row = 0; row < rows; row += height) {
        for (extent column = 0; column < columns; column += width) {
            visit(row, column, std::min(height, rows - row), std::min(width, columns - column));
        }
    }
}

// Room for one block of elements of any type.
struct block_area {
    alignas(64) char bytes[block_size * 16];
};

class tile_evaluator {
public:
    tile_evaluator(const expression& source, extent total_size);

    void run(const lane* lanes, extent rows, extent columns);

    // The part of the tile from (row, column) on, stored at `destination`.
    void run_part(const lane& destination, const lane* lanes, extent row, extent column, extent rows, extent columns);

private:
    // A dense copy of one operand's block, and which block that is.
    struct stage {
        char* area;
        const char* origin;
        extent rows, columns;
    };

    tile_function loop_without_staging(const lane* lanes, extent columns) const;
    void run_staged(const lane* lanes, extent rows, extent columns);
    void prepare_stages();

    const expression& source_;
    bool vectorise_;
    extent item_sizes_[max_inputs + 1];  // For each lane; zero for a scalar.
    ref<object> staging_;
    stage stages_[max_inputs + 1];
};

}  // namespace dy::nd
