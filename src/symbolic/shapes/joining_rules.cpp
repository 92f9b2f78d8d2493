// Joining and splitting axes, for the primitives that do so themselves. NumPy's are written in Python, and followed.
//
//     concatenate(((n, 3), (2, 3)), 0)        (n + 2, 3)
//     flatten((b, 8, 4, 4), 1, -1)            (b, 128)
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// The items of a list are only as complete as the last loop left them.
Sizes completed(Application& application, Sizes sizes) {
    for (Value& size : sizes) size = size ? size : application.symbols.size();
    return sizes;
}

/// The shape that the parts share, with the sum of their sizes along `free_axis` if that is one of their axes.
Sizes shared_shape(Application& application, const Arguments& parts, std::size_t free_axis, const std::string& action) {
    Sizes shape = completed(application, ranked(parts[0])->sizes);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const Sizes sizes = completed(application, ranked(parts[i])->sizes);
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            if (axis == free_axis) {
                shape[axis] = shape[axis] + sizes[axis];
            } else if (!application.require(equal(shape[axis], sizes[axis]))) {
                throw Failure{"shapes " + application.spell(parts[0]) + " and " + application.spell(parts[i]) +
                                  " cannot be " + action,
                              {parts[0], parts[i]}};
            }
        }
    }
    return shape;
}

/// The arrays of a sequence, if they are of one rank. One stands for all those of a `Run`.
Arguments parts_of(const Datum& sequence) {
    Arguments parts = as<Items>(sequence) ? as<Items>(sequence)->items
                                          : Arguments{as<Run>(sequence) ? as<Run>(sequence)->every : nullptr};
    const auto has_first_rank = [&](const Datum& part) {
        return ranked(part) && ranked(part)->sizes.size() == ranked(parts[0])->sizes.size();
    };
    return std::ranges::all_of(parts, has_first_rank) ? parts : Arguments{};
}

Datum concatenate(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const Arguments parts = parts_of(sequence);
    const auto axis = !parts.empty() ? application.axes(arguments.at(1), ranked(parts[0])->sizes.size()) : std::nullopt;
    if (!axis) return unranked();
    Sizes shape = shared_shape(application, parts, axis->at(0), "joined along axis " + std::to_string(axis->at(0)));
    if (as<Run>(sequence)) shape[axis->at(0)] = application.symbols.size();
    return allocated(shape, Array::Order::unknown);
}

Datum stack(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const Arguments parts = parts_of(sequence);
    const auto axis =
        !parts.empty() ? application.axes(arguments.at(1), ranked(parts[0])->sizes.size() + 1) : std::nullopt;
    if (!axis) return unranked();
    Sizes shape = shared_shape(application, parts, SIZE_MAX, "stacked");
    shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(axis->at(0)),
                 as<Run>(sequence) ? as<Run>(sequence)->length : application.number(std::ssize(parts)));
    return allocated(completed(application, shape), Array::Order::unknown);
}

Datum tile(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    std::optional<Sizes> shape = application.sizes(arguments.at(1));
    if (array == nullptr || !shape || shape->size() < array->sizes.size()) return unranked();
    for (std::size_t back = 1; back <= array->sizes.size(); ++back)
        (*shape)[shape->size() - back] = (*shape)[shape->size() - back] * array->sizes[array->sizes.size() - back];
    return allocated(*shape, Array::Order::c);
}

/// The array, with these sizes in place of those of the axes from `first` to `last`.
Datum with_sizes(const Array& array, std::size_t first, std::size_t last, const Sizes& sizes, Array::Order order) {
    Sizes shape(array.sizes.begin(), array.sizes.begin() + static_cast<std::ptrdiff_t>(first));
    shape.insert(shape.end(), sizes.begin(), sizes.end());
    shape.insert(shape.end(), array.sizes.begin() + static_cast<std::ptrdiff_t>(last) + 1, array.sizes.end());
    return make(Array{.sizes = shape, .order = order});
}

Datum flatten(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    const auto first = application.axes(arguments.at(1), array->sizes.size());
    const auto last = application.axes(arguments.at(2), array->sizes.size());
    if (!first || !last || first->at(0) > last->at(0)) return unranked();
    Value count = application.number(1);
    for (std::size_t axis = first->at(0); axis <= last->at(0); ++axis) count = count * array->sizes[axis];
    return with_sizes(*array, first->at(0), last->at(0), {count},
                      array->order == Array::Order::c ? Array::Order::c : Array::Order::unknown);
}

/// Puts any number of sizes in the place of one.
Datum replace_axis(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const auto axis = array != nullptr ? application.axes(arguments.at(1), array->sizes.size()) : std::nullopt;
    const std::optional<Sizes> sizes = application.sizes(arguments.at(2));
    return axis && sizes ? with_sizes(*array, axis->at(0), axis->at(0), *sizes, Array::Order::unknown) : unranked();
}

Datum append_axis(Application&, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr || !value_of(arguments.at(1))) return unranked();
    Sizes shape = array->sizes;
    shape.push_back(value_of(arguments[1]));
    return make(Array{.sizes = shape});
}

}  // namespace

void add_joining_rules(RuleTable& table) {
    table.insert({{"append_axis", append_axis},
                  {"concatenate", concatenate},
                  {"flatten", flatten},
                  {"replace_axis", replace_axis},
                  {"stack", stack},
                  {"tile", tile}});
}

}  // namespace dy2cpp::symbolic::shapes
