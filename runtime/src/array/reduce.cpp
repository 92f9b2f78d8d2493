// Reductions. The expression is computed block by block into a scratch area, and each block is folded into the result,
// whose step is zero along the reduced axes.
#include <vector>

#include "fold.hpp"
#include "tile_evaluator.hpp"

namespace dy::nd {

namespace {

void add_element(const reducer& operation, char* total, element value) {
    operation.accumulate({total, 0, 0}, {value.bytes, 0, 0}, 1, 1);
}

class tile_reducer {
public:
    tile_reducer(const reducer& operation, const expression& source, extent total_size)
        : operation_(operation), source_(source), evaluator_(source, total_size) {}

    void run(const loop_nest& nest) {
        nest.for_each_tile([this](const lane* lanes, extent rows, extent columns) { run(lanes, rows, columns); });
    }

private:
    void run(const lane* lanes, extent rows, extent columns) {
        const lane& totals = lanes[0];
        if (!source_.dense && lanes[1].column_step == item_size(source_.type)) {
            operation_.accumulate(totals, lanes[1], rows, columns);
        } else if (totals.column_step == 0 && columns > block_size) {
            for (extent row = 0; row < rows; ++row) {
                add_element(operation_, advanced(totals, row, 0).data, fold_row(lanes, row, 0, columns));
            }
        } else {
            for_each_block(rows, columns, block_size, [&](extent row, extent column, extent height, extent width) {
                const lane block = compute(lanes, row, column, height, width);
                operation_.accumulate(advanced(totals, row, column), block, height, width);
            });
        }
    }

    lane compute(const lane* lanes, extent row, extent column, extent rows, extent columns) {
        const lane block{scratch_.bytes, columns * item_size(source_.type), item_size(source_.type)};
        evaluator_.run_part(block, lanes, row, column, rows, columns);
        return block;
    }

    // Halves a long row just as a pairwise sum would, until the pieces fit the scratch area.
    element fold_row(const lane* lanes, extent row, extent column, extent count) {
        element total;
        if (count <= block_size) {
            operation_.reduce(compute(lanes, row, column, 1, count).data, count, total.bytes);
            return total;
        }
        const extent half = first_half(count, group_size(source_.type));
        total = fold_row(lanes, row, column, half);
        add_element(operation_, total.bytes, fold_row(lanes, row, column + half, count - half));
        return total;
    }

    const reducer& operation_;
    const expression& source_;
    tile_evaluator evaluator_;
    block_area scratch_;
};

// `totals` is dense, in some order.
void start_all(const any_array& totals, const reducer& operation) {
    element neutral;
    operation.start(neutral.bytes);
    with_raw_item(totals.type, [&]<class Item>(Item) {
        std::fill_n(reinterpret_cast<Item*>(totals.data), totals.size(), *reinterpret_cast<Item*>(neutral.bytes));
    });
}

// Each thread reduces a part of the outermost axis into totals of its own, which are combined at the end.
void run_with_subtotals(const loop_nest& nest, const reducer& operation, const expression& source, extent size,
                        const any_array& result, int shares) {
    std::vector<any_array> subtotals(static_cast<std::size_t>(shares));
    run_shares(shares, [&](int index) {
        any_array& own = subtotals[static_cast<std::size_t>(index)];
        own = empty(result.type, result.size());
        start_all(own, operation);
        loop_nest share = nest.share(nest.outermost_axis(), index, shares);
        share.move_destination(own.data);
        tile_reducer(operation, source, size).run(share);
    });
    const extent step = item_size(result.type);
    for (const any_array& own : subtotals) {
        operation.accumulate({result.data, 0, step}, {own.data, 0, step}, 1, result.size());
    }
}

void run_nest(const loop_nest& nest, const reducer& operation, const expression& source, extent size,
              const any_array& result) {
    // Threads that divided so few totals among them would share cache lines, and make short tiles.
    constexpr extent most_subtotals = 4096;
    const int shares = shares_for(size);
    if (shares == 1) return tile_reducer(operation, source, size).run(nest);
    if (result.size() <= most_subtotals && nest.is_reduced(nest.outermost_axis())) {
        return run_with_subtotals(nest, operation, source, size, result, shares);
    }
    const int axis = nest.axis_to_share(shares);
    run_shares(shares, [&](int index) { tile_reducer(operation, source, size).run(nest.share(axis, index, shares)); });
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

    const reducer& combiner = reducer_for(operation, source.type);
    loop_nest nest(shape, source);
    const dims order = nest.memory_order();
    any_array result = empty(source.type, result_shape, order);
    start_all(result, combiner);

    const event_watch watch;
    nest.set_destination(result.as_operand());
    nest.arrange(order);
    run_nest(nest, combiner, source, shape.product(), result);
    if (operation == reduction::mean) divide_all(result.type, result.data, result.size(), count);
    watch.finish();
    for (int axis = shape.size() - 1; axis >= 0 && axes && !keep_axes; --axis) {
        if (!reduced.contains(axis)) continue;
        result.shape.erase(axis);
        result.strides.erase(axis);
    }
    return result;
}

void reduce_all(reduction operation, const expression& source, void* result) {
    if (reduce_small(operation, source, result)) return;
    std::copy_n(reduce(operation, source, nullptr, false).data, item_size(source.type), static_cast<char*>(result));
}

}  // namespace dy::nd
