#include "loop_nest.hpp"

#include <cstdlib>
#include <cstring>

namespace dy::nd {

namespace {

// Below these sizes the vector loop gains little, and the scalar one rounds exactly as NumPy's math functions do.
constexpr extent smallest_vector_array = 128;
constexpr extent shortest_vector_row = 8;

bool can_run_dense_loops() {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return true;
#endif
}

template <class Item>
void copy_items(lane to, lane from, extent rows, extent columns) {
    constexpr extent size = sizeof(Item);
    for (; rows > 0; --rows, to.data += to.row_step, from.data += from.row_step) {
        if (to.column_step == size && from.column_step == size && columns >= shortest_vector_row) {
            std::memcpy(to.data, from.data, static_cast<std::size_t>(columns * size));
        } else if (to.column_step == size && from.column_step == 0) {
            const Item value = *reinterpret_cast<const Item*>(from.data);
            for (extent column = 0; column < columns; ++column) reinterpret_cast<Item*>(to.data)[column] = value;
        } else {
            for (extent column = 0; column < columns; ++column) {
                std::memcpy(to.data + column * to.column_step, from.data + column * from.column_step, sizeof(Item));
            }
        }
    }
}

void copy_tile(dtype type, const lane& to, const lane& from, extent rows, extent columns) {
    with_raw_item(type, [&]<class Item>(Item) { copy_items<Item>(to, from, rows, columns); });
}

}  // namespace

loop_nest::loop_nest(const dims& shape, const expression& source) : shape_(shape), lanes_(source.lanes) {
    tracks_.reserve(static_cast<std::size_t>(source.input_count) + 1);
    tracks_.push_back({nullptr, dims::filled(shape.size(), 0)});
    for (int i = 0; i < source.input_count; ++i) tracks_.push_back(track_of(source.inputs[i]));
}

loop_nest::track loop_nest::track_of(const operand& array) const {
    track result{const_cast<char*>(static_cast<const char*>(array.data)), broadcast_strides(array, shape_.size())};
    for (extent& step : result.steps) step *= item_size(array.type);
    return result;
}

void loop_nest::set_destination(const operand& destination) { tracks_.front() = track_of(destination); }

dims loop_nest::memory_order() const {
    // An insertion sort from the inside out. An operand that does not move along both axes has no opinion.
    dims order = dims::iota(shape_.size());
    for (int placed = order.size() - 2; placed >= 0; --placed) {
        int target = placed;
        for (int inner = placed + 1; inner < order.size(); ++inner) {
            bool belongs_inside = false;
            bool belongs_outside = false;
            for (const track& each : tracks_) {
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
        if (sizes.size() > 0 && std::all_of(tracks_.begin(), tracks_.end(), runs_on)) {
            sizes.end()[-1] *= shape_[axis];
            innermost.end()[-1] = axis;
        } else {
            sizes.push_back(shape_[axis]);
            innermost.push_back(axis);
        }
    }
    const int padding = std::max(2 - sizes.size(), 0);
    for (track& each : tracks_) {
        dims steps = dims::filled(padding, 0);
        for (const extent axis : innermost) steps.push_back(each.steps[axis]);
        each.steps = steps;
    }
    shape_ = dims::filled(padding, 1);
    for (const extent size : sizes) shape_.push_back(size);
}

tile_evaluator::tile_evaluator(const expression& source, extent total_size)
    : source_(source), vectorise_(total_size >= smallest_vector_array && can_run_dense_loops()) {}

bool tile_evaluator::needs_staging(const lane* lanes, int input) const {
    const operand& array = source_.inputs[input];
    return array.rank > 0 && lanes[input + 1].column_step != item_size(array.type);
}

void tile_evaluator::run(const lane* lanes, extent rows, extent columns) {
    if (!source_.dense) return copy_tile(source_.type, lanes[0], lanes[1], rows, columns);
    if (!vectorise_ || columns < shortest_vector_row || lanes[0].column_step != item_size(source_.type)) {
        return source_.strided(source_.kernel, lanes, rows, columns);
    }
    for (int input = 0; input < source_.input_count; ++input) {
        if (needs_staging(lanes, input)) return run_staged(lanes, rows, columns);
    }
    source_.dense(source_.kernel, lanes, rows, columns);
}

// Inputs whose rows are not dense, such as a broadcast column, are first copied to a scratch area, block by block.
void tile_evaluator::run_staged(const lane* lanes, extent rows, extent columns) {
    staged_lanes_.resize(static_cast<std::size_t>(source_.input_count) + 1);
    staging_.resize(static_cast<std::size_t>(source_.input_count));
    lane* const staged = staged_lanes_.data();
    for_each_block(rows, columns, [&](extent row, extent column, extent height, extent width) {
        for (int i = 0; i <= source_.input_count; ++i) staged[i] = advanced(lanes[i], row, column);
        for (int input = 0; input < source_.input_count; ++input) {
            if (!needs_staging(lanes, input)) continue;
            const dtype type = source_.inputs[input].type;
            any_array& area = staging_.data()[input];
            if (!area.data) area = empty(type, block_size);
            const lane copy{area.data, width * item_size(type), item_size(type)};
            copy_tile(type, copy, std::exchange(staged[input + 1], copy), height, width);
        }
        source_.dense(source_.kernel, staged, height, width);
    });
}

void tile_evaluator::run_part(const lane& destination, extent row, extent column, extent rows, extent columns) {
    part_lanes_.resize(static_cast<std::size_t>(source_.input_count) + 1);
    lane* const part = part_lanes_.data();
    part[0] = destination;
    for (int i = 1; i <= source_.input_count; ++i) part[i] = advanced(source_.lanes[i], row, column);
    run(part, rows, columns);
}

}  // namespace dy::nd
