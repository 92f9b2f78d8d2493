// Measuring, making, broadcasting and reducing arrays.
//
//     broadcast((n, 1), (3,))        (n, 3)
//     reduce((n, 3), 0)              (3,)
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using Order = Array::Order;

/// Beyond this, the size that two unrelated ones broadcast to is a fresh symbol.
constexpr std::size_t max_broadcast_operands = 8;

Value stretched(Value a, Value b) { return select(equal(a, 1), b, a); }

/// Whether `whole` is what `part` and another size broadcast to.
bool absorbs(Value whole, Value part) {
    if (whole.op() != Op::select) return false;
    const Value x = whole.operands()[1];
    const Value y = whole.operands()[2];
    return (part == x || part == y) && (whole == stretched(x, y) || whole == stretched(y, x));
}

/// Nothing if the two never broadcast.
Value broadcast_size(Application& application, Value a, Value b) {
    if (a == b) return a;
    a = application.simplified(a);
    b = application.simplified(b);
    if (a == b || b.as_int() == 1) return a;
    if (a.as_int() == 1) return b;
    const bool is_a_fixed = application.proves(not_equal(a, 1));
    const bool is_b_fixed = application.proves(not_equal(b, 1));
    if (is_a_fixed && is_b_fixed) return application.require(equal(a, b)) ? (b.constant() ? b : a) : Value{};
    if (application.proves(equal(a, b))) return a;
    application.is_proved = false;
    if (is_a_fixed || absorbs(a, b)) return a;
    if (is_b_fixed || absorbs(b, a)) return b;
    return a.size() + b.size() <= max_broadcast_operands ? stretched(a, b) : application.symbols.size();
}

bool size_fits_into(Application& application, Value size, Value target) {
    if (size == target || size.as_int() == 1) return true;
    if (application.proves(not_equal(size, 1))) return application.require(equal(size, target));
    application.is_proved &= application.proves(equal(size, target));
    return true;
}

/// The arrays among the arguments, which may come in tuples. Null stands for one whose rank is not known.
void collect_arrays(const Arguments& arguments, Arguments& arrays) {
    for (const Datum& argument : arguments) {
        if (const auto* items = as<Items>(argument)) {
            collect_arrays(items->items, arrays);
        } else if (argument && !as<Scalar>(argument)) {
            arrays.push_back(ranked(argument) ? argument : nullptr);
        }
    }
}

/// Results keep the memory order of their operands.
Order order_of_result(const Arguments& arrays, const Sizes& shape) {
    const auto all = [&](auto test) {
        return std::ranges::all_of(arrays, [&](const Datum& a) { return test(*ranked(a)); });
    };
    if (all([](const Array& array) { return array.order == Order::c; })) return Order::c;
    const bool is_fortran =
        all([&](const Array& array) { return array.order == Order::fortran && array.sizes == shape; });
    return is_fortran ? Order::fortran : Order::unknown;
}

Datum broadcast(Application& application, const Arguments& arguments) {
    Arguments arrays;
    collect_arrays(arguments, arrays);
    const bool has_ranks = std::erase(arrays, nullptr) == 0;
    application.is_proved &= has_ranks;
    Sizes shape;
    for (std::size_t i = 0; i < arrays.size(); ++i) {
        if (broadcast_sizes(application, shape, ranked(arrays[i])->sizes)) continue;
        Failure failure{.arrays = {arrays.begin(), arrays.begin() + static_cast<std::ptrdiff_t>(i) + 1}};
        for (std::size_t j = 0; j <= i; ++j)
            failure.message += (j == 0 ? "shapes " : j < i ? ", " : " and ") + application.spell(arrays[j]);
        failure.message += " cannot be broadcast together";
        throw failure;
    }
    return has_ranks ? allocated(shape, order_of_result(arrays, shape)) : unranked();
}

Datum assign(Application& application, const Arguments& arguments) {
    const Array* destination = ranked(arguments.at(0));
    Arguments arrays;
    collect_arrays({arguments.begin() + 1, arguments.end()}, arrays);
    for (const Datum& array : arrays) {
        application.is_proved &= array && destination != nullptr;
        if (!array || destination == nullptr || fits_into(application, ranked(array)->sizes, destination->sizes))
            continue;
        throw Failure{
            "shape " + application.spell(array) + " cannot be assigned to shape " + application.spell(arguments[0]),
            {array, arguments[0]}};
    }
    return arguments[0];
}

Datum new_array(Application& application, const Arguments& arguments) {
    const std::optional<Sizes> sizes = application.sizes(arguments.at(0));
    if (!sizes) return unranked();
    for (const Value size : *sizes) {
        if (!application.require(greater_equal(size, 0))) throw Failure{};
    }
    return allocated(*sizes, Order::c);
}

Datum like(Application&, const Arguments& arguments) {
    const Array* model = ranked(arguments.at(0));
    return model != nullptr ? make(Array{.sizes = model->sizes}) : unranked();
}

Datum same(Application&, const Arguments& arguments) { return as<Array>(arguments.at(0)) ? arguments[0] : unranked(); }

/// Without a third argument, the rank of the result says whether the axes are kept.
Datum reduce(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return unranked();
    const auto axes = application.axes(arguments.at(1), array->sizes.size());
    const auto keeps = arguments.size() > 2
                           ? application.constants(arguments[2])
                           : std::vector<std::int64_t>{rank_of(*application.call.type) == std::ssize(array->sizes)};
    if (!axes || axes->empty() || !keeps) return unranked();
    Sizes shape;
    for (std::size_t axis = 0; axis < array->sizes.size(); ++axis) {
        const bool is_reduced = std::ranges::count(*axes, axis) > 0;
        if (!is_reduced || keeps->at(0) != 0) shape.push_back(is_reduced ? application.number(1) : array->sizes[axis]);
    }
    return allocated(shape, array->order == Order::c ? Order::c : Order::unknown);
}

Datum size(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return scalar(application.symbols.size());
    Value result = application.number(1);
    if (arguments.size() == 1) {
        for (const Value each : array->sizes) result = result * each;
    } else {
        const auto axis = application.axes(arguments[1], array->sizes.size());
        result = axis ? array->sizes[axis->at(0)] : application.symbols.size();
    }
    return make(Scalar{result, {arguments[0]}});
}

Datum shape(Application&, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    if (array == nullptr) return nullptr;
    Items result;
    for (const Value each : array->sizes) result.items.push_back(make(Scalar{each, {arguments[0]}}));
    return make(std::move(result));
}

Datum rank(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    return array != nullptr ? make(Scalar{application.number(std::ssize(array->sizes)), {arguments[0]}}) : nullptr;
}

}  // namespace

bool broadcast_sizes(Application& application, Sizes& shape, const Sizes& other) {
    if (shape.size() < other.size()) shape.insert(shape.begin(), other.size() - shape.size(), application.number(1));
    for (std::size_t back = 1; back <= other.size(); ++back) {
        Value& each = shape[shape.size() - back];
        each = broadcast_size(application, each, other[other.size() - back]);
        if (!each) return false;
    }
    return true;
}

bool fits_into(Application& application, const Sizes& sizes, const Sizes& target) {
    for (std::size_t back = 1; back <= sizes.size(); ++back) {
        const Value room = back <= target.size() ? target[target.size() - back] : application.number(1);
        if (!size_fits_into(application, sizes[sizes.size() - back], room)) return false;
    }
    return true;
}

void add_array_rules(RuleTable& table) {
    table.insert({{"assign", assign},
                  {"broadcast", broadcast},
                  {"like", like},
                  {"new", new_array},
                  {"rank", rank},
                  {"reduce", reduce},
                  {"same", same},
                  {"shape", shape},
                  {"size", size}});
}

}  // namespace dy2cpp::symbolic::shapes
