// Storing the results of an elementwise expression: in a new array, or over an existing one.
#include "tile_evaluator.hpp"

namespace dy::nd {

namespace {

bool has_shape(const operand& array, const operand& model) {
    if (array.rank != model.rank) return false;
    for (int axis = 0; axis < array.rank; ++axis) {
        if (array.shape[axis] != model.shape[axis]) return false;
    }
    return true;
}

// Whether every input is a scalar or has the shape of `model` in C order, so that one flat loop does it all.
bool is_flat(const expression& source, const operand& model) {
    return std::all_of(source.inputs, source.inputs + source.input_count, [&](const operand& input) {
        return input.rank == 0 || (has_shape(input, model) && is_c_contiguous(input));
    });
}

lane flat_lane(const operand& array) {
    return {const_cast<char*>(static_cast<const char*>(array.data)), 0, array.rank > 0 ? item_size(array.type) : 0};
}

void run_flat(const operand& destination, extent size, const expression& source) {
    if (size == 0) return;
    lane_set lanes;
    lanes[0] = flat_lane(destination);
    for (int i = 0; i < source.input_count; ++i) lanes[i + 1] = flat_lane(source.inputs[i]);
    const int shares = shares_for(size);
    if (shares == 1) return tile_evaluator(source, size).run(lanes, 1, size);
    run_shares(shares, [&](int share) {
        const extent first = share_start(size, share, shares);
        const extent count = share_start(size, share + 1, shares) - first;
        tile_evaluator(source, size).run_part(advanced(lanes[0], 0, first), lanes, 0, first, 1, count);
    });
}

void run_nest(const loop_nest& nest, extent size, const expression& source, int shares) {
    const auto run = [&](const loop_nest& part) {
        tile_evaluator evaluator(source, size);
        part.for_each_tile(
            [&](const lane* lanes, extent rows, extent columns) { evaluator.run(lanes, rows, columns); });
    };
    if (shares == 1) return run(nest);
    const int axis = nest.axis_to_share(shares);
    run_shares(shares, [&](int share) { run(nest.share(axis, share, shares)); });
}

bool is_same_view(const operand& a, const operand& b) {
    return a.data == b.data && a.type == b.type && has_shape(a, b) &&
           std::equal(a.strides, a.strides + a.rank, b.strides);
}

void check_fits(const expression& source, const dims& shape) {
    for (int i = 0; i < source.input_count; ++i) {
        if (broadcasts_to(source.inputs[i], shape)) continue;
        throw ValueError("could not broadcast input array from shape " +
                         shape_text(broadcast_shape(source.inputs, source.input_count)) + " into shape " +
                         shape_text(shape));
    }
}

void copy_operand(const operand& destination, const operand& source) {
    evaluate_into(destination, {{}, &source, 1, source.type});
}

[[gnu::noinline]] void assign_large(const operand& destination, const expression& source) {
    const dims shape = shape_of(destination);
    check_fits(source, shape);
    for (int i = 0; i < source.input_count; ++i) {
        const operand& input = source.inputs[i];
        if (may_share_memory(destination, input) && !is_same_view(destination, input)) {
            return copy_operand(destination, evaluate(source).as_operand());
        }
    }
    const event_watch watch;
    if (is_c_contiguous(destination) && is_flat(source, destination)) {
        run_flat(destination, shape.product(), source);
    } else {
        loop_nest nest(shape, source);
        nest.set_destination(destination);
        nest.arrange(nest.memory_order());
        const int shares = shares_for(shape.product());
        run_nest(nest, shape.product(), source, shares > 1 && has_distinct_elements(destination) ? shares : 1);
    }
    watch.finish();
}

}  // namespace

any_array evaluate(const expression& source) {
    const event_watch watch;
    const operand* widest = std::max_element(source.inputs, source.inputs + source.input_count,
                                             [](const operand& a, const operand& b) { return a.rank < b.rank; });
    if (is_flat(source, *widest)) {
        any_array result = empty(source.type, shape_of(*widest));
        run_flat(result.as_operand(), result.size(), source);
        watch.finish();
        return result;
    }
    const dims shape = broadcast_shape(source.inputs, source.input_count);
    loop_nest nest(shape, source);
    const dims order = nest.memory_order();
    any_array result = empty(source.type, shape, order);
    nest.set_destination(result.as_operand());
    nest.arrange(order);
    run_nest(nest, result.size(), source, shares_for(result.size()));
    watch.finish();
    return result;
}

bool evaluate_over(const operand& spare, const expression& source) {
    const auto is_its_element = [&](const operand& input) { return input.rank == 0 && may_share_memory(input, spare); };
    if (!source.dense || !is_flat(source, spare)) return false;
    if (std::any_of(source.inputs, source.inputs + source.input_count, is_its_element)) return false;
    const event_watch watch;
    run_flat(spare, shape_of(spare).product(), source);
    watch.finish();
    return true;
}

void evaluate_into(const operand& destination, const expression& source) {
    if (!source.dense && is_same_view(destination, source.inputs[0])) return;
    if (!assign_small(destination, source)) assign_large(destination, source);
}

void copy_into(const any_array& destination, const operand& source) {
    if (destination.memory.read_only) raise_read_only();
    copy_operand(destination.as_operand(), source);
}

any_array copy(const any_array& array) {
    any_array result = empty(array.type, array.shape);
    copy_into(result, array.as_operand());
    return result;
}

any_array clone(const any_array& array) {
    any_array result = empty_like(array.type, array);
    copy_into(result, array.as_operand());
    return result;
}

}  // namespace dy::nd
