#include <algorithm>

#include "internal.hpp"

namespace dy::torch {

namespace {

void insert_dim(tensor& x, int dim, extent size, extent step) {
    x.shape.insert(dim, size);
    x.strides.insert(dim, step);
}

void advance(tensor& x, int dim, extent count) {
    if (x.size() > 0) x.data = x.at_offset(count * x.strides[dim]);
}

[[noreturn]] void raise_bad_shape(const tensor& x, const dims& shape) {
    throw RuntimeError("shape '" + spelled(shape) + "' is invalid for input of size " + std::to_string(x.size()));
}

}  // namespace

tensor reshape(const tensor& x, const dims& shape) {
    if (std::any_of(shape.begin(), shape.end(), [](extent size) { return size < -1; })) raise_bad_shape(x, shape);
    try {
        return nd::reshape(x, shape);
    } catch (const ValueError&) {
        raise_bad_shape(x, shape);
    }
}

tensor view(const tensor& x, const dims& shape) {
    tensor result = torch::reshape(x, shape);
    if (result.data == x.data) return result;
    throw RuntimeError("no view of this tensor has the shape " + spelled(shape) + "; use .reshape(...) instead");
}

tensor flatten(const tensor& x, std::int64_t first, std::int64_t last) {
    const int begin = wrap_dim(first, x.rank());
    const int end = wrap_dim(last, x.rank());
    if (begin > end) throw RuntimeError("flatten() has invalid args: start_dim cannot come after end_dim");
    if (x.rank() == 0) return unsqueeze(x, 0);
    if (begin == end) return x;
    dims shape = x.shape;
    for (int dim = end; dim > begin; --dim) {
        shape[begin] *= shape[dim];
        shape.erase(dim);
    }
    return nd::reshape(x, shape);
}

tensor unflatten(const tensor& x, std::int64_t dim, const dims& parts) {
    if (parts.size() == 0 || x.rank() == 0) throw RuntimeError("unflatten needs a dimension, and sizes for it");
    int place = wrap_dim(dim, x.rank());
    dims shape = x.shape;
    shape.erase(place);
    for (const extent size : parts) shape.insert(place++, size);
    return view(x, shape);
}

tensor alias(const tensor& x) { return x.new_view(); }

tensor transpose(const tensor& x, std::int64_t first, std::int64_t second) {
    const int a = wrap_dim(first, x.rank());
    const int b = wrap_dim(second, x.rank());
    return a == b ? x.new_view() : nd::swap_axes(x, a, b);
}

tensor permute(const tensor& x, const dims& order) {
    if (order.size() != x.rank()) throw RuntimeError("permute needs each dimension of " + spelled(x.shape));
    return nd::transpose(x, wrap_dims(order, x.rank()));
}

tensor movedim(const tensor& x, const dims& sources, const dims& destinations) {
    const dims from = wrap_dims(sources, x.rank());
    const dims to = wrap_dims(destinations, x.rank());
    return x.rank() == 0 ? x.new_view() : with_torch_errors([&] { return nd::move_axes(x, from, to); });
}

tensor unsqueeze(const tensor& x, std::int64_t dim) {
    const int place = wrap_dim(dim, x.rank() + 1);
    tensor result = x.new_view();
    insert_dim(result, place, 1, place < x.rank() ? x.shape[place] * x.strides[place] : 1);
    return result;
}

tensor squeeze(const tensor& x) { return torch::squeeze(x, dims::iota(x.rank())); }

tensor squeeze(const tensor& x, const dims& among) {
    const dims candidates = wrap_dims(among, x.rank());
    tensor result = x.new_view();
    for (int dim = x.rank() - 1; dim >= 0; --dim) {
        if (x.shape[dim] == 1 && candidates.contains(dim)) remove_dim(result, dim);
    }
    return result;
}

tensor expand(const tensor& x, const dims& shape) {
    const auto fail = [&] { return RuntimeError("cannot expand " + spelled(x.shape) + " to " + spelled(shape)); };
    const int added = shape.size() - x.rank();
    if (added < 0) throw fail();
    tensor result = x.new_view();
    for (int dim = 0; dim < added; ++dim) insert_dim(result, 0, 1, 0);
    for (int dim = shape.size() - 1; dim >= 0; --dim) {
        if (dim < added && x.rank() > 0) result.strides[dim] = result.shape[dim + 1] * result.strides[dim + 1];
        if (shape[dim] == result.shape[dim] || (shape[dim] == -1 && dim >= added)) continue;
        if (result.shape[dim] != 1 || shape[dim] < 0) throw fail();
        result.shape[dim] = shape[dim];
        result.strides[dim] = 0;
    }
    return result;
}

tensor select(const tensor& x, std::int64_t dim, std::int64_t index) {
    const extent length = size(x.as_operand(), dim);
    const int along = wrap_dim(dim, x.rank());
    if (index < -length || index >= length) nd::raise_index_error(index, along, length);
    tensor result = x.new_view();
    advance(result, along, index < 0 ? index + length : index);
    remove_dim(result, along);
    return result;
}

tensor narrow(const tensor& x, std::int64_t dim, std::int64_t start, std::int64_t length) {
    if (x.rank() == 0) throw RuntimeError("narrow() cannot be applied to a 0-dim tensor.");
    const int along = wrap_dim(dim, x.rank());
    const extent whole = x.shape[along];
    if (length >= 0 && (start < -whole || start > whole)) nd::raise_index_error(start, along, whole);
    if (start < 0) start += whole;
    if (length < 0 || length > whole - start) {
        throw RuntimeError("cannot take " + std::to_string(length) + " elements from " + std::to_string(start) +
                           " on, along a dimension of size " + std::to_string(whole));
    }
    tensor result = x.new_view();
    result.shape[along] = length;
    advance(result, along, start);
    return result;
}

tensor diagonal(const tensor& x, std::int64_t offset, std::int64_t first, std::int64_t second) {
    const dims pair = wrap_dims({first, second}, x.rank());
    return nd::diagonal(x, offset, pair[0], pair[1]);
}

tensor unfold(const tensor& x, std::int64_t dim, std::int64_t length, std::int64_t step) {
    tensor result = at_least_vector(x).new_view();
    const int along = wrap_dim(dim, x.rank());
    if (length < 0 || length > result.shape[along] || step <= 0) {
        throw RuntimeError("unfold needs a positive step, and a size of at most " +
                           std::to_string(result.shape[along]));
    }
    insert_dim(result, result.rank(), length, result.strides[along]);
    result.shape[along] = (result.shape[along] - length) / step + 1;
    result.strides[along] *= step;
    return x.rank() > 0 ? result : select(result, 0, 0);
}

tensor as_strided(const tensor& x, const dims& shape, const dims& steps) {
    dims byte_steps;
    for (const extent step : steps) {
        if (step < 0) throw RuntimeError("as_strided: negative strides are not supported");
        byte_steps.push_back(step * nd::item_size(x.type));
    }
    return with_torch_errors([&] { return nd::as_strided(x, shape, byte_steps); });
}

tensor reinterpret(const tensor& x, nd::dtype type) {
    return with_torch_errors([&] { return nd::reinterpret(x, type); });
}

tensor view_as_real(const tensor& x) {
    tensor result = nd::complex_part(x, 0);
    insert_dim(result, result.rank(), 2, 1);
    return result;
}

tensor view_as_complex(const tensor& x) {
    const int last = x.rank() - 1;
    const auto is_odd = [](extent step) { return step % 2 != 0; };
    if (last < 0 || x.shape[last] != 2 || std::any_of(x.strides.begin(), x.strides.end() - 1, is_odd)) {
        throw RuntimeError("view_as_complex needs a last dimension of size 2, and even strides for the others");
    }
    const nd::dtype type = x.type == nd::dtype::float32 ? nd::dtype::complex64 : nd::dtype::complex128;
    return select(torch::reinterpret(x, type), last, 0);
}

}  // namespace dy::torch
