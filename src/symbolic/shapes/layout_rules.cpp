// Between an array's datum and the layout predicates. Each predicate gives a constant, or nothing.
//
//     np.zeros((n, 3)).T           is in Fortran order
//     np.zeros((4, 3))[:, 1:]      has the strides (3, 1), and is_c_contiguous is False
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using Order = Array::Order;
using Predicate = Value (*)(Pool&, const Layout&);

bool has_same_strides(const Layout& a, const Layout& b) {
    for (std::size_t axis = 0; axis < a.sizes.size(); ++axis) {
        if (a.strides[axis] != b.strides[axis] && a.sizes[axis].as_int() != 1) return false;
    }
    return true;
}

/// The strides that the pass tracks are right only if the array is not empty, and only on axes of size above 1. A
/// predicate that looks at others is answered only where every size is at least `least_size`.
Datum answer(Application& application, const Datum& datum, Predicate predicate, std::int64_t least_size) {
    const Array* array = ranked(datum);
    const std::optional<Layout> layout = array != nullptr ? layout_of(application.symbols.pool, *array) : std::nullopt;
    const auto is_large_enough = [&](Value size) { return application.proves(greater_equal(size, least_size)); };
    if (!layout || !std::ranges::all_of(array->sizes, is_large_enough)) return nullptr;
    const Answer found = application.state.facts.decide(predicate(application.symbols.pool, *layout));
    return found != Answer::unknown ? scalar(application.symbols.pool.boolean(found == Answer::proved)) : nullptr;
}

template <Predicate predicate, std::int64_t least_size = 0>
Datum rule(Application& application, const Arguments& arguments) {
    return answer(application, arguments.at(0), predicate, least_size);
}

}  // namespace

std::optional<Layout> layout_of(Pool& pool, const Array& array) {
    switch (array.order) {
        case Order::c: return c_layout(pool, array.sizes);
        case Order::fortran: return fortran_layout(pool, array.sizes);
        case Order::strided: return Layout{array.sizes, array.strides};
        default: return std::nullopt;
    }
}

Datum view_of(Pool& pool, Layout layout) {
    Array array{.sizes = layout.sizes};
    if (layout.strides.size() != layout.sizes.size()) return make(std::move(array));
    array.order = has_same_strides(layout, c_layout(pool, layout.sizes))         ? Order::c
                  : has_same_strides(layout, fortran_layout(pool, layout.sizes)) ? Order::fortran
                                                                                 : Order::strided;
    if (array.order == Order::strided) array.strides = std::move(layout.strides);
    return make(std::move(array));
}

void add_layout_rules(RuleTable& table) {
    table.insert({{"is_c_contiguous", rule<is_c_contiguous>},
                  {"is_f_contiguous", rule<is_f_contiguous>},
                  {"is_non_overlapping_and_dense", rule<is_non_overlapping_and_dense>},
                  {"is_channels_last_contiguous", rule<is_channels_last_contiguous, 1>},
                  {"has_channels_last_strides", rule<has_channels_last_strides, 2>}});
}

}  // namespace dy2cpp::symbolic::shapes
