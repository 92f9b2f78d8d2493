// The loops that visit every element of a broadcast shape.
#pragma once

#include <algorithm>

#include "dy/parallel.hpp"
#include "internal.hpp"

namespace dy::nd {

// The destination's lane, and one for each input.
using lane_set = lane[max_inputs + 1];

inline lane advanced(const lane& start, extent row, extent column) {
    return {start.data + row * start.row_step + column * start.column_step, start.row_step, start.column_step};
}

// Into how many shares to divide a loop over `size` elements.
inline int shares_for(extent size) {
    constexpr extent smallest_share = 8192;
    return share_count(size, smallest_share);
}

// Orders the axes by the operands' strides, merges those that run on in memory, and hands out two-dimensional tiles.
class loop_nest {
public:
    loop_nest(const dims& shape, const expression& source);

    // The axes from outermost to innermost in the inputs' memory. Where the inputs disagree, C order wins.
    dims memory_order() const;

    // Completes the nest. Axes along which `destination` has length one are reduced into it.
    void set_destination(const operand& destination);
    void arrange(const dims& order);

    // The axis along which to divide the nest among threads, so that no two store to one place. The destination must
    // have several elements.
    int axis_to_share(int shares) const;
    // The first axis of an arranged nest that is longer than one.
    int outermost_axis() const { return shape_[0] == 1 ? 1 : 0; }
    bool is_reduced(int axis) const { return tracks_[0].steps[axis] == 0; }
    loop_nest share(int axis, int index, int shares) const;
    void move_destination(char* data) { tracks_[0].data = data; }

    // Calls `visit(lanes, rows, columns)` for each tile in turn.
    template <class Visit>
    void for_each_tile(const Visit& visit) const {
        if (shape_.product() == 0) return;
        const int row_axis = shape_.size() - 2;
        const int column_axis = row_axis + 1;
        lane_set lanes;
        for (int i = 0; i < track_count_; ++i) {
            lanes[i] = {tracks_[i].data, tracks_[i].steps[row_axis], tracks_[i].steps[column_axis]};
        }
        dims index = dims::filled(row_axis, 0);
        do {
            visit(lanes, shape_[row_axis], shape_[column_axis]);
        } while (advance(index, lanes));
    }

private:
    struct track {
        char* data = nullptr;
        dims steps;  // In bytes.
    };

    void follow(track& path, const operand& array) const;
    // Moves the lanes to the next tile, if there is one.
    bool advance(dims& index, lane* lanes) const;

    dims shape_;
    int track_count_;
    track tracks_[max_inputs + 1];
};

}  // namespace dy::nd
