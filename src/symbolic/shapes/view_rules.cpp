// Rearranging axes. An axis argument that is unknown or invalid gives an unknown shape, and is left to the run.
//
//     reshape((n, 6), (-1, 2))        (3 * n, 2)
//     swap_axes((n, 3), 0, 1)         (3, n), in Fortran order
#include <algorithm>
#include <numeric>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using Axes = std::vector<std::size_t>;

/// Stands in a list of axes for a new one of size 1.
constexpr std::size_t added_axis = SIZE_MAX;

Axes all_axes(const Array& array) {
    Axes axes(array.sizes.size());
    std::iota(axes.begin(), axes.end(), 0);
    return axes;
}

/// The view with these axes. Any that is left out has size 1.
Datum with_axes(Application& application, const Array& array, const Axes& axes) {
    const std::optional<Layout> before = layout_of(application.symbols.pool, array);
    Layout after;
    for (const std::size_t axis : axes) {
        after.sizes.push_back(axis == added_axis ? application.number(1) : array.sizes[axis]);
        if (before) after.strides.push_back(axis == added_axis ? application.number(0) : before->strides[axis]);
    }
    return view_of(application.symbols.pool, std::move(after));
}

Datum transpose(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    std::optional<Axes> axes = all_axes(*array);
    std::ranges::reverse(*axes);
    if (arguments.size() > 1) axes = application.axes(arguments[1], array->sizes.size());
    return axes && axes->size() == array->sizes.size() ? with_axes(application, *array, *axes) : unranked();
}

Datum swap_axes(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    const auto first = application.axes(arguments.at(1), array->sizes.size());
    const auto second = application.axes(arguments.at(2), array->sizes.size());
    if (!first || !second) return unranked();
    Axes axes = all_axes(*array);
    std::swap(axes[first->at(0)], axes[second->at(0)]);
    return with_axes(application, *array, axes);
}

Datum move_axes(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    const auto from = application.axes(arguments.at(1), array->sizes.size());
    const auto to = application.axes(arguments.at(2), array->sizes.size());
    if (!from || !to || from->size() != to->size()) return unranked();
    Axes axes;
    std::size_t next = 0;
    for (const std::size_t position : all_axes(*array)) {
        const auto moved = std::ranges::find(*to, position);
        while (std::ranges::count(*from, next) > 0) ++next;
        axes.push_back(moved != to->end() ? from->at(static_cast<std::size_t>(moved - to->begin())) : next++);
    }
    return with_axes(application, *array, axes);
}

Datum expand_dims(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const auto given = application.constants(arguments.at(1));
    if (array == nullptr || !given) return unranked();
    const std::size_t rank = array->sizes.size() + given->size();
    const auto added = application.axes(arguments[1], rank);
    if (!added) return unranked();
    Axes axes;
    for (std::size_t next = 0; axes.size() < rank;)
        axes.push_back(std::ranges::count(*added, axes.size()) > 0 ? added_axis : next++);
    return with_axes(application, *array, axes);
}

Datum squeeze(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const auto removed = array != nullptr ? application.axes(arguments.at(1), array->sizes.size()) : std::nullopt;
    if (!removed) return unranked();
    Axes axes = all_axes(*array);
    for (const std::size_t axis : *removed) {
        std::erase(axes, axis);
        if (application.require(equal(array->sizes[axis], 1))) continue;
        throw Failure{"axis " + std::to_string(axis) + " of shape " + application.spell(arguments[0]) +
                          " cannot be squeezed out: its size is not 1",
                      {arguments[0]}};
    }
    return with_axes(application, *array, axes);
}

/// torch's `squeeze`: of the axes given, or of all, those go that have size 1.
Datum drop_unit_axes(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    Axes axes = all_axes(*array);
    const auto candidates = arguments.size() > 1 ? application.axes(arguments[1], axes.size()) : axes;
    if (!candidates) return unranked();
    for (const std::size_t axis : *candidates) {
        if (application.proves(not_equal(array->sizes[axis], 1))) continue;
        if (!application.proves(equal(array->sizes[axis], 1))) return unranked();
        std::erase(axes, axis);
    }
    return with_axes(application, *array, axes);
}

Value product(Application& application, const Sizes& sizes) {
    return std::accumulate(sizes.begin(), sizes.end(), application.number(1), [](Value a, Value b) { return a * b; });
}

/// A size that may be negative is worked out from the others.
Datum reshape(Application& application, const Arguments& arguments) {
    const std::optional<Sizes> wanted = application.sizes(arguments.at(1));
    if (!wanted) return unranked();
    const Array* array = ranked(arguments.at(0));
    Array result{.sizes = *wanted};
    if (array != nullptr && array->order == Array::Order::c) result.order = Array::Order::c;
    Sizes given;
    Value open;
    for (Value& size : result.sizes) {
        if (application.proves(greater_equal(size, 0))) {
            given.push_back(size);
        } else {
            open = std::exchange(size, {});
        }
    }
    application.is_proved &= array != nullptr && !open;
    if (array == nullptr || given.size() + 1 < result.sizes.size()) return make(std::move(result));

    const Value count = application.simplified(product(application, array->sizes));
    const Value known = application.simplified(product(application, given));
    if (open && !application.proves(less(open, 0)) && !application.proves(greater(known, 0)))
        return make(std::move(result));
    const bool fits =
        open ? application.require(greater(known, 0)) && application.require(equal(modulo(count, known), 0))
             : application.require(equal(count, known));
    if (!fits) {
        throw Failure{"shape " + application.spell(arguments[0]) + " cannot be reshaped to " +
                          application.spell(*wanted) + ": it has " + application.spell(count) + " elements",
                      {arguments[0]}};
    }
    if (open) *std::ranges::find(result.sizes, Value{}) = floor_divide(count, known);
    return make(std::move(result));
}

Datum stretch(Application& application, const Datum& source, const Sizes& target) {
    const Array* array = ranked(source);
    application.is_proved &= array != nullptr;
    if (array != nullptr && (array->sizes.size() > target.size() || !fits_into(application, array->sizes, target))) {
        throw Failure{"shape " + application.spell(source) + " cannot be broadcast to " + application.spell(target),
                      {source}};
    }
    for (const Value size : target) {
        if (!application.require(greater_equal(size, 0))) throw Failure{};
    }
    const std::optional<Layout> before = array != nullptr ? layout_of(application.symbols.pool, *array) : std::nullopt;
    if (!before) return make(Array{.sizes = target});
    Layout after{target, Sizes(target.size() - before->sizes.size(), application.number(0))};
    for (std::size_t axis = 0; axis < before->sizes.size(); ++axis) {
        const Value size = before->sizes[axis];
        const bool is_kept = size == target[after.strides.size()];
        after.strides.push_back(is_kept ? before->strides[axis]
                                        : select(equal(size, 1), application.number(0), before->strides[axis]));
    }
    return view_of(application.symbols.pool, std::move(after));
}

Datum broadcast_to(Application& application, const Arguments& arguments) {
    const std::optional<Sizes> target = application.sizes(arguments.at(1));
    return target ? stretch(application, arguments[0], *target) : unranked();
}

/// As `broadcast_to`, but -1 keeps a size.
Datum expand(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    std::optional<Sizes> target = application.sizes(arguments.at(1));
    if (array == nullptr || !target) return unranked();
    for (std::size_t back = 1; back <= std::min(target->size(), array->sizes.size()); ++back) {
        Value& size = (*target)[target->size() - back];
        size = application.simplified(select(equal(size, -1), array->sizes[array->sizes.size() - back], size));
    }
    return stretch(application, arguments[0], *target);
}

Datum diagonal(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const Value offset = value_of(arguments.at(1));
    if (array == nullptr || !offset) return unranked();
    const auto axes = application.axes(make(Items{{arguments.at(2), arguments.at(3)}}), array->sizes.size());
    if (!axes) return unranked();
    Sizes shape;
    for (const std::size_t axis : all_axes(*array)) {
        if (std::ranges::count(*axes, axis) == 0) shape.push_back(array->sizes[axis]);
    }
    const Value rows = array->sizes[axes->at(0)] + minimum(offset, 0);
    const Value columns = array->sizes[axes->at(1)] - maximum(offset, 0);
    shape.push_back(application.simplified(maximum(minimum(rows, columns), 0)));
    return make(Array{.sizes = shape});
}

Datum sliding_windows(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const std::optional<Sizes> window = application.sizes(arguments.at(1));
    const auto axes = array != nullptr ? application.axes(arguments.at(2), array->sizes.size()) : std::nullopt;
    if (!window || !axes || window->size() != axes->size()) return unranked();
    Sizes shape = array->sizes;
    for (std::size_t i = 0; i < axes->size(); ++i) {
        const Value width = (*window)[i];
        if (!application.require(greater_equal(width, 0))) throw Failure{};
        if (!application.require(less_equal(width, shape[(*axes)[i]]))) {
            throw Failure{"a window of shape " + application.spell(*window) + " does not fit in shape " +
                              application.spell(arguments[0]),
                          {arguments[0]}};
        }
        shape[(*axes)[i]] = shape[(*axes)[i]] - width + 1;
        shape.push_back(width);
    }
    return make(Array{.sizes = shape});
}

}  // namespace

void add_view_rules(RuleTable& table) {
    table.insert({{"broadcast_to", broadcast_to},
                  {"diagonal", diagonal},
                  {"drop_unit_axes", drop_unit_axes},
                  {"expand", expand},
                  {"expand_dims", expand_dims},
                  {"move_axes", move_axes},
                  {"reshape", reshape},
                  {"sliding_windows", sliding_windows},
                  {"squeeze", squeeze},
                  {"swap_axes", swap_axes},
                  {"transpose", transpose}});
}

}  // namespace dy2cpp::symbolic::shapes
