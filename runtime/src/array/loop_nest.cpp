#include "loop_nest.hpp"

#include <cstdlib>
#include <span>

namespace dy::nd {

loop_nest::loop_nest(const dims& shape, const expression& source)
    : shape_(shape), track_count_(source.input_count + 1) {
    follow(tracks_[0], {nullptr, nullptr, nullptr, 0, source.type});
    for (int i = 0; i < source.input_count; ++i) follow(tracks_[i + 1], source.inputs[i]);
}

void loop_nest::follow(track& path, const operand& array) const {
    path.data = const_cast<char*>(static_cast<const char*>(array.data));
    path.steps = broadcast_strides(array, shape_.size());
    for (extent& step : path.steps) step *= item_size(array.type);
}

void loop_nest::set_destination(const operand& destination) { follow(tracks_[0], destination); }

dims loop_nest::memory_order() const {
    // An insertion sort from the inside out. An operand that does not move along both axes has no opinion.
    dims order = dims::iota(shape_.size());
    for (int placed = order.size() - 2; placed >= 0; --placed) {
        int target = placed;
        for (int inner = placed + 1; inner < order.size(); ++inner) {
            bool belongs_inside = false;
            bool belongs_outside = false;
            for (const track& each : std::span(tracks_, tracks_ + track_count_)) {
                const extent step = std::abs(each.steps[order[placed]]);
                const extent inner_step = std::abs(each.steps[order[inner]]);
                if (step != 0 && inner_step != 0) (step < inner_step ? belongs_inside : belongs_outside) = true;
            }
            if (belongs_outside) break;
            if (belongs_inside) target = inner;
        }
        std::rotate(order.begin() + placed, order.begin() + placed + 1, order.begin() + target + 1);
    }
    return order;
}

void loop_nest::arrange(const dims& order) {
    dims sizes;
    dims innermost;  // Of each group of merged axes.
    for (const extent axis : order) {
        if (shape_[axis] == 1) continue;
        const auto runs_on = [&](const track& each) {
            return each.steps[innermost.end()[-1]] == each.steps[axis] * shape_[axis];
        };
        if (sizes.size() > 0 && std::all_of(tracks_, tracks_ + track_count_, runs_on)) {
            sizes.end()[-1] *= shape_[axis];
            innermost.end()[-1] = axis;
        } else {
            sizes.push_back(shape_[axis]);
            innermost.push_back(axis);
        }
    }
    const int padding = std::max(2 - sizes.size(), 0);
    for (track& each : std::span(tracks_, tracks_ + track_count_)) {
        dims steps = dims::filled(padding, 0);
        for (const extent axis : innermost) steps.push_back(each.steps[axis]);
        each.steps = steps;
    }
    shape_ = dims::filled(padding, 1);
    for (const extent size : sizes) shape_.push_back(size);
}

bool loop_nest::advance(dims& index, lane* lanes) const {
    for (int axis = index.size() - 1; axis >= 0; --axis) {
        const bool wraps = ++index[axis] == shape_[axis];
        const extent distance = wraps ? 1 - std::exchange(index[axis], 0) : 1;
        for (int i = 0; i < track_count_; ++i) lanes[i].data += distance * tracks_[i].steps[axis];
        if (!wraps) return true;
    }
    return false;
}

int loop_nest::axis_to_share(int shares) const {
    int best = -1;
    for (int axis = 0; axis < shape_.size(); ++axis) {
        if (is_reduced(axis)) continue;
        // The outermost axis that divides about evenly keeps each thread's memory together.
        if (shape_[axis] % shares == 0 || shape_[axis] >= 8 * shares) return axis;
        if (best < 0 || shape_[axis] > shape_[best]) best = axis;
    }
    return best;
}

loop_nest loop_nest::share(int axis, int index, int shares) const {
    const extent first = share_start(shape_[axis], index, shares);
    loop_nest part = *this;
    part.shape_[axis] = share_start(shape_[axis], index + 1, shares) - first;
    for (int i = 0; i < track_count_ && part.shape_[axis] > 0; ++i)
        part.tracks_[i].data += first * tracks_[i].steps[axis];
    return part;
}

}  // namespace dy::nd
