#include "symbolic/layout.hpp"

#include <algorithm>
#include <numeric>

namespace dy2cpp::symbolic {
namespace {

/// Axes, innermost first.
using Order = std::vector<std::size_t>;

/// Up to this rank, density is the disjunction over every order of the axes, which folds best.
constexpr std::size_t max_rank_for_all_orders = 3;

Order fortran_order(std::size_t rank) {
    Order order(rank);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Order c_order(std::size_t rank) {
    Order order = fortran_order(rank);
    std::ranges::reverse(order);
    return order;
}

bool has_channels(const Layout& layout) { return layout.sizes.size() == 4 || layout.sizes.size() == 5; }

Order channels_last_order(std::size_t rank) {
    Order order = c_order(rank);
    std::rotate(order.begin(), order.end() - 2, order.end() - 1);
    return order;
}

Layout packed(Pool& pool, const std::vector<Value>& sizes, const Order& order) {
    Layout layout{sizes, sizes};
    Value stride = pool.integer(1);
    for (const std::size_t axis : order) {
        layout.strides[axis] = stride;
        stride = stride * sizes[axis];
    }
    return layout;
}

Value is_packed(Pool& pool, const Layout& layout, const Order& order) {
    const Layout expected = packed(pool, layout.sizes, order);
    Value result = pool.boolean(true);
    for (const std::size_t axis : order)
        result =
            both(result, either(equal(layout.sizes[axis], 1), equal(layout.strides[axis], expected.strides[axis])));
    return result;
}

Value is_empty(Pool& pool, const Layout& layout) {
    Value result = pool.boolean(false);
    for (const Value size : layout.sizes) result = either(result, equal(size, 0));
    return result;
}

/// Whether the axis starts where those with smaller strides end. A tie goes by position, and so fails.
Value follows_inner_axes(Pool& pool, const Layout& layout, std::size_t axis) {
    Value spanned = pool.integer(1);
    for (std::size_t other = 0; other < layout.sizes.size(); ++other) {
        if (other == axis) continue;
        const Value is_inner = less(layout.strides[other], layout.strides[axis] + (other < axis ? 1 : 0));
        spanned = spanned * select(is_inner, layout.sizes[other], pool.integer(1));
    }
    return either(equal(layout.sizes[axis], 1), equal(layout.strides[axis], spanned));
}

/// The order that canonical forms alone show to be packed, as for any permutation of a new array.
bool is_evidently_dense(Pool& pool, const Layout& layout) {
    Order left = fortran_order(layout.sizes.size());
    std::erase_if(left, [&](std::size_t axis) { return layout.sizes[axis].as_int() == 1; });
    for (Value spanned = pool.integer(1); !left.empty();) {
        const auto next = std::ranges::find_if(left, [&](std::size_t axis) { return layout.strides[axis] == spanned; });
        if (next == left.end()) return false;
        spanned = spanned * layout.sizes[*next];
        left.erase(next);
    }
    return true;
}

}  // namespace

Layout c_layout(Pool& pool, const std::vector<Value>& sizes) { return packed(pool, sizes, c_order(sizes.size())); }

Layout fortran_layout(Pool& pool, const std::vector<Value>& sizes) {
    return packed(pool, sizes, fortran_order(sizes.size()));
}

Value is_c_contiguous(Pool& pool, const Layout& layout) {
    return either(is_packed(pool, layout, c_order(layout.sizes.size())), is_empty(pool, layout));
}

Value is_f_contiguous(Pool& pool, const Layout& layout) {
    return either(is_packed(pool, layout, fortran_order(layout.sizes.size())), is_empty(pool, layout));
}

Value is_non_overlapping_and_dense(Pool& pool, const Layout& layout) {
    if (is_evidently_dense(pool, layout)) return pool.boolean(true);
    Order order = fortran_order(layout.sizes.size());
    Value is_dense = pool.boolean(order.size() > max_rank_for_all_orders);
    if (order.size() > max_rank_for_all_orders) {
        for (const std::size_t axis : order) is_dense = both(is_dense, follows_inner_axes(pool, layout, axis));
    } else {
        do {
            is_dense = either(is_dense, is_packed(pool, layout, order));
        } while (std::ranges::next_permutation(order).found);
    }
    return either(is_dense, is_empty(pool, layout));
}

Value is_channels_last_contiguous(Pool& pool, const Layout& layout) {
    if (!has_channels(layout)) return pool.boolean(false);
    return is_packed(pool, layout, channels_last_order(layout.sizes.size()));
}

Value has_channels_last_strides(Pool& pool, const Layout& layout) {
    if (!has_channels(layout)) return pool.boolean(false);
    Value result = both(not_equal(layout.strides[1], 0), negation(is_empty(pool, layout)));
    Value spanned = pool.integer(0);
    for (const std::size_t axis : channels_last_order(layout.sizes.size())) {
        result = both(result, greater_equal(layout.strides[axis], spanned));
        if (axis == 0) result = both(result, not_equal(spanned, layout.strides[1]));  // Else each image is one element.
        spanned = layout.strides[axis] * layout.sizes[axis];
    }
    return result;
}

}  // namespace dy2cpp::symbolic
