#include <algorithm>

#include "../array/dispatch.hpp"
#include "internal.hpp"

namespace dy::torch {

namespace {

using kind = nd::subscript::kind;

bool is_mask(const nd::subscript& item) { return item.what == kind::array && item.array.type == nd::dtype::boolean; }

int dims_used(const nd::subscript& item) {
    if (is_mask(item)) return item.array.rank;
    return item.what == kind::added_axis || item.what == kind::other_axes ? 0 : 1;
}

// A key in two steps: the view that all but its tensors select, and what those then select from the view.
class selection {
public:
    selection(const tensor& x, nd::subscripts key) : view(x.new_view()) {
        int unnamed = x.rank();
        for (const nd::subscript& item : key) unnamed -= dims_used(item);
        if (unnamed < 0) throw IndexError("too many indices for tensor of dimension " + std::to_string(x.rank()));
        for (const nd::subscript& item : key) {
            if (item.what == kind::other_axes) {
                pass(std::exchange(unnamed, 0));
            } else {
                apply(item);
            }
        }
    }

    bool has_tensors() const { return !rest_.empty(); }
    nd::subscripts rest() const { return {rest_.data(), rest_.size()}; }

    tensor view;

private:
    void apply(const nd::subscript& item) {
        if (item.what == kind::position) {
            view = torch::select(view, dim_, item.position);
        } else if (item.what == kind::added_axis) {
            view = unsqueeze(view, dim_);
            pass(1);
        } else if (item.what == kind::slice) {
            const nd::slice& range = *item.range;
            if (range.step.value_or(1) <= 0) throw ValueError("step must be greater than zero");
            if (range.start || range.stop || range.step) view = nd::slice_axis(view, dim_, range);
            pass(1);
        } else if (item.array.rank == 0 && !is_mask(item)) {
            view = torch::select(view, dim_, *static_cast<const std::int64_t*>(item.array.data));
        } else {
            for (; passed_ > 0; --passed_) rest_.emplace_back(nd::all);
            rest_.push_back(item);
            dim_ += dims_used(item);
        }
    }

    void pass(int count) {
        dim_ += count;
        passed_ += count;
    }

    std::vector<nd::subscript> rest_;
    int dim_ = 0;
    int passed_ = 0;  // Dimensions since the last tensor.
};

template <class T>
T updated(T old, T value, update how) {
    switch (how) {
        case update::sum: return np::add(old, value);
        case update::product: return np::multiply(old, value);
        case update::max: return np::maximum(old, value);
        case update::min: return np::minimum(old, value);
        default: return value;
    }
}

// `values` broadcasts to `offsets`. Places that are named twice are updated twice, in C order.
void update_at(const tensor& x, const tensor& offsets, const tensor& values, update how) {
    if (x.memory.read_only) nd::raise_read_only();
    const tensor places = contiguous(offsets);
    const tensor staged = nd::empty(x.type, places.shape);
    nd::copy_into(staged, values.as_operand());
    nd::with_element_type(x.type, [&]<class T>(T) {
        for (extent i = 0, count = places.size(); i < count; ++i) {
            T& element = elements<T>(x)[elements<std::int64_t>(places)[i]];
            element = updated(element, elements<T>(staged)[i], how);
        }
    });
}

// Whether `positions` has the rank of `x`, and is no larger along any dimension but `exempt`.
void check_covers(const tensor& x, const tensor& positions, int exempt) {
    bool covers = positions.rank() == x.rank();
    for (int dim = 0; covers && dim < x.rank(); ++dim) covers = dim == exempt || positions.shape[dim] <= x.shape[dim];
    if (!covers) {
        throw RuntimeError("an index of shape " + spelled(positions.shape) + " does not fit a tensor of shape " +
                           spelled(x.shape));
    }
}

// Where in `x` each element of gather(x, dim, positions) is. Neither has rank 0.
tensor offsets_along(const tensor& x, int dim, const tensor& positions) {
    check_covers(x, positions, dim);
    tensor offsets = nd::copy(positions);
    dims steps = x.strides;
    steps[dim] = 0;
    const int last = x.rank() - 1;
    std::int64_t* next = elements<std::int64_t>(offsets);
    nd::for_each_index({offsets.shape.begin(), last}, [&](const dims& row) {
        const extent start = nd::offset_of(row, steps);
        for (extent column = 0; column < offsets.shape[last]; ++column, ++next) {
            if (*next < 0 || *next >= x.shape[dim]) {
                throw RuntimeError("index " + std::to_string(*next) + " is out of bounds for dimension " +
                                   std::to_string(dim) + " with size " + std::to_string(x.shape[dim]));
            }
            *next = start + column * steps[last] + *next * x.strides[dim];
        }
    });
    return offsets;
}

}  // namespace

tensor index(const tensor& x, nd::subscripts key) {
    const selection places(x, key);
    return places.has_tensors() ? contiguous(nd::gather(places.view, places.rest())) : places.view;
}

void index_put(const tensor& x, const tensor& values, nd::subscripts key, update how) {
    const selection places(x, key);
    with_torch_errors([&] {
        if (!places.has_tensors() && how == update::replace) return nd::copy_into(places.view, values.as_operand());
        if (how == update::replace) return nd::scatter(places.view, places.rest(), values);
        if (!places.has_tensors()) throw IndexError("accumulating needs index tensors with at least one dimension");
        update_at(places.view, nd::offsets(places.view, places.rest()), values, how);
    });
}

tensor index_select(const tensor& x, std::int64_t dim, const tensor& positions) {
    if (positions.rank() > 1) throw IndexError("index_select(): Index is supposed to be a vector");
    const int along = wrap_dim(dim, x.rank());
    const array<std::int64_t, 1> chosen(at_least_vector(positions));
    const tensor source = at_least_vector(x);
    for (std::int64_t i = 0; i < chosen.size(); ++i) {
        if (chosen.unchecked(i) >= 0 && chosen.unchecked(i) < source.shape[along]) continue;
        if (along == 0) throw IndexError("index out of range in self");
        throw RuntimeError("index " + std::to_string(chosen.unchecked(i)) + " is out of range in index_select()");
    }
    std::vector<nd::subscript> key(static_cast<std::size_t>(along), nd::all);
    key.emplace_back(chosen);
    const tensor result = contiguous(nd::gather(source, {key.data(), key.size()}));
    return x.rank() > 0 ? result : torch::reshape(result, {});
}

tensor gather(const tensor& x, std::int64_t dim, const tensor& positions) {
    const int along = wrap_dim(dim, x.rank());
    tensor result = nd::empty(x.type, positions.shape);
    if (result.size() == 0) return result;
    const tensor offsets = offsets_along(at_least_vector(x), along, at_least_vector(positions));
    nd::with_raw_item(x.type, [&]<class Item>(Item) {
        const std::int64_t* const first = elements<std::int64_t>(offsets);
        std::transform(first, first + offsets.size(), elements<Item>(result),
                       [source = elements<Item>(x)](std::int64_t offset) { return source[offset]; });
    });
    return result;
}

void scatter(const tensor& x, std::int64_t dim, const tensor& positions, const tensor& values, update how) {
    const int along = wrap_dim(dim, x.rank());
    if (positions.size() == 0) return;
    const tensor offsets = offsets_along(at_least_vector(x), along, at_least_vector(positions));
    tensor used = values;
    if (values.rank() > 0) {
        check_covers(values, offsets, -1);
        used.shape = offsets.shape;
    }
    update_at(x, offsets, used, how);
}

tensor nonzero(const tensor& mask) {
    const tensor flags = contiguous(mask);
    const bool* flag = elements<bool>(flags);
    tensor result = nd::empty(nd::dtype::int64, {std::count(flag, flag + flags.size(), true), mask.rank()});
    std::int64_t* next = elements<std::int64_t>(result);
    nd::for_each_index(mask.shape, [&](const dims& place) {
        if (*flag++) next = std::copy(place.begin(), place.end(), next);
    });
    return result;
}

}  // namespace dy::torch
