// Subscripts. An index that is out of range is a matter of values, and is left to the run.
//
//     (n, m)[1:-1, None, 0]        (max(n - 2, 0), 1)
//     (n, 3)[mask]                 (?, 3), and the mask's size is n
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// What a slice makes of one axis. Either may be unknown.
struct Selection {
    Value count;
    Value step;
};

Selection selection_of(Application& application, const Slice& slice, Value size) {
    const Value step = is(slice.step, Marker::none) ? application.number(1) : value_of(slice.step);
    const auto is_known = [](const Datum& bound) { return is(bound, Marker::none) || value_of(bound); };
    if (!step || !is_known(slice.start) || !is_known(slice.stop)) return {};
    const auto position = [&](const Datum& bound, Value missing, auto if_negative, auto otherwise) {
        const Value given = value_of(bound);
        if (!given) return missing;
        if (application.proves(greater_equal(given, 0))) return otherwise(given);
        return select(less(given, 0), if_negative(given + size), otherwise(given));
    };
    // A bound is clamped only on the side where that matters, so that `a[1:]` and `a[:-1]` get the same form.
    const auto kept = [](Value value) { return value; };
    const auto at_least = [](std::int64_t limit) { return [limit](Value value) { return maximum(value, limit); }; };
    const auto at_most = [](Value limit) { return [limit](Value value) { return minimum(value, limit); }; };
    Value distance;
    Value stride = step;
    if (application.proves(greater(step, 0))) {
        distance = position(slice.stop, size, kept, at_most(size)) -
                   position(slice.start, application.number(0), at_least(0), kept);
    } else if (application.proves(less(step, 0))) {
        distance = position(slice.start, size - 1, kept, at_most(size - 1)) -
                   position(slice.stop, application.number(-1), at_least(-1), kept);
        stride = -step;
    } else {
        return {};
    }
    return {application.simplified(floor_divide(maximum(distance, 0) + stride - 1, stride)), step};
}

/// The two differ in where the axes of index arrays go, if there are ints beside them.
enum class Dialect : std::uint8_t { numpy, torch };

class Subscript {
public:
    Subscript(Application& application, const Datum& array, Dialect dialect)
        : application_(application),
          dialect_(dialect),
          datum_(array),
          array_(*ranked(array)),
          before_(layout_of(application.symbols.pool, array_)) {}

    Datum result(const Arguments& items) {
        std::ptrdiff_t unnamed = std::ssize(array_.sizes);
        for (const Datum& item : items) {
            const std::optional<std::ptrdiff_t> used = axes_used(item);
            if (!used) return unranked();
            unnamed -= *used;
        }
        if (unnamed < 0) return unranked();
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (const auto* slice = as<Slice>(items[i])) {
                keep_axis(selection_of(application_, *slice, array_.sizes[axis_]));
            } else if (is(items[i], Marker::new_axis)) {
                after_.sizes.push_back(application_.number(1));
                after_.strides.push_back(application_.number(0));
            } else if (is(items[i], Marker::ellipsis)) {
                for (; unnamed > 0; --unnamed) keep_axis();
            } else {
                pick(items[i], i);
            }
        }
        while (axis_ < array_.sizes.size()) keep_axis();
        if (index_arrays_.empty()) {
            // A tensor without axes picks as an int does, but may give a copy.
            if (std::ranges::any_of(items, ranked)) before_.reset();
            if (!before_) after_.strides.clear();
            return view_of(application_.symbols.pool, std::move(after_));
        }
        after_.sizes.insert(after_.sizes.begin() + static_cast<std::ptrdiff_t>(place_), picked_.begin(), picked_.end());
        return allocated(after_.sizes, Array::Order::unknown);
    }

private:
    static std::optional<std::ptrdiff_t> axes_used(const Datum& item) {
        if (is(item, Marker::new_axis) || is(item, Marker::ellipsis)) return 0;
        if (const Array* array = ranked(item)) return array->is_mask ? std::ssize(array->sizes) : 1;
        return as<Slice>(item) || as<Scalar>(item) ? std::optional<std::ptrdiff_t>(1) : std::nullopt;
    }

    void keep_axis() { keep_axis({array_.sizes[axis_], application_.number(1)}); }

    void keep_axis(const Selection& selection) {
        if (!selection.step) before_.reset();
        after_.sizes.push_back(selection.count ? selection.count : application_.symbols.size());
        if (before_) after_.strides.push_back(before_->strides[axis_] * selection.step);
        ++axis_;
    }

    /// An int, an array of positions or a mask.
    void pick(const Datum& item, std::size_t position) {
        const Array* index = ranked(item);
        if (index == nullptr || !index->is_mask) ++axis_;
        if (dialect_ == Dialect::torch && (index == nullptr || (index->sizes.empty() && !index->is_mask))) return;
        // The picked axes stand where these items stood, unless something separates them; then they come first.
        const bool is_adjacent =
            dialect_ == Dialect::torch ? place_ == after_.sizes.size() : last_pick_ == position - 1;
        place_ = !last_pick_ ? after_.sizes.size() : is_adjacent ? place_ : 0;
        last_pick_ = position;
        if (index == nullptr) return;
        index_arrays_.push_back(item);
        if (broadcast_sizes(application_, picked_, index->is_mask ? Sizes{count_of(item)} : index->sizes)) return;
        std::string shapes;
        for (const Datum& each : index_arrays_) shapes += (shapes.empty() ? "" : " and ") + application_.spell(each);
        throw Failure{"index arrays of shapes " + shapes + " cannot be broadcast together",
                      index_arrays_,
                      {"IndexError", "LookupError"}};
    }

    Value count_of(const Datum& mask) {
        for (const Value size : ranked(mask)->sizes) {
            const Value wanted = array_.sizes[axis_++];
            // NumPy lets an empty mask pass for any axis.
            if (application_.require(application_.proves(greater(size, 0))
                                         ? equal(size, wanted)
                                         : either(equal(size, wanted), equal(size, 0))))
                continue;
            throw Failure{"a mask of shape " + application_.spell(mask) + " does not match axis " +
                              std::to_string(axis_ - 1) + " of shape " + application_.spell(datum_),
                          {mask, datum_},
                          {"IndexError", "LookupError"}};
        }
        return application_.symbols.size();
    }

    Application& application_;
    Dialect dialect_;
    const Datum& datum_;
    const Array& array_;
    std::optional<Layout> before_;
    Layout after_;
    std::size_t axis_ = 0;
    Arguments index_arrays_;
    /// The shape that the index arrays broadcast to, and where it goes in the result.
    Sizes picked_;
    std::size_t place_ = 0;
    std::optional<std::size_t> last_pick_;
};

template <Dialect dialect>
Datum index(Application& application, const Arguments& arguments) {
    application.is_proved = false;
    const auto* items = as<Items>(arguments.at(1));
    if (!ranked(arguments.at(0))) return unranked();
    return Subscript(application, arguments[0], dialect)
        .result(items != nullptr ? items->items : Arguments{arguments[1]});
}

Datum slice(Application& application, const Arguments& arguments) {
    return make(Slice{application.contents(arguments.at(0)), application.contents(arguments.at(1)),
                      application.contents(arguments.at(2))});
}

Datum slice_axis(Application& application, const Arguments& arguments) {
    const Array* array = ranked(arguments.at(0));
    const auto axis = array != nullptr ? application.axes(arguments.at(1), array->sizes.size()) : std::nullopt;
    if (!axis) return unranked();
    const Datum none = make(Marker::none);
    Arguments items(axis->at(0), make(Slice{none, none, none}));
    items.push_back(slice(application, {arguments.begin() + 2, arguments.end()}));
    return index<Dialect::numpy>(application, {arguments[0], make(Items{items})});
}

}  // namespace

void add_index_rules(RuleTable& table) {
    table.insert({{"index", index<Dialect::numpy>},
                  {"torch_index", index<Dialect::torch>},
                  {"slice", slice},
                  {"slice_axis", slice_axis}});
}

}  // namespace dy2cpp::symbolic::shapes
