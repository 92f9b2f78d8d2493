// New tensors, and copies in a given memory format.
#include <algorithm>

#include "dy/array/layout.hpp"
#include "internal.hpp"

namespace dy::torch {

namespace {

int rank_for(memory_format format) { return format == memory_format::channels_last ? 4 : 5; }

// The dimensions from outermost to innermost.
dims order_of(memory_format format, int rank) {
    dims order = dims::iota(rank);
    if (format == memory_format::contiguous) return order;
    if (rank != rank_for(format)) {
        throw RuntimeError("this memory format needs a tensor of rank " + std::to_string(rank_for(format)));
    }
    std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    return order;
}

// Old code starts from `torch.empty(0)`, which joins tensors of any shape.
bool is_placeholder(const tensor& part) { return part.rank() == 1 && part.shape[0] == 0; }

dims joined_shape(const std::vector<tensor>& parts, const tensor& model, int dim) {
    dims shape = model.shape;
    shape[dim] = 0;
    for (const tensor& part : parts) {
        if (is_placeholder(part)) continue;
        dims expected = model.shape;
        if (part.rank() == model.rank()) expected[dim] = part.shape[dim];
        if (part.shape != expected) {
            throw RuntimeError("cannot join the shapes " + spelled(model.shape) + " and " + spelled(part.shape) +
                               " along dimension " + std::to_string(dim));
        }
        shape[dim] += part.shape[dim];
    }
    return shape;
}

memory_format shared_format(const std::vector<tensor>& parts, int rank) {
    const memory_format format = rank == 4 ? memory_format::channels_last : memory_format::channels_last_3d;
    const bool is_shared = std::all_of(parts.begin(), parts.end(), [format](const tensor& part) {
        return is_contiguous(part.as_operand(), format) && !is_contiguous(part.as_operand());
    });
    return is_shared ? format : memory_format::contiguous;
}

}  // namespace

tensor empty(nd::dtype type, const dims& shape) {
    return with_torch_errors([&] { return nd::empty(type, shape); });
}

tensor zeros(nd::dtype type, const dims& shape) {
    return with_torch_errors([&] { return nd::zeros(type, shape); });
}

bool is_contiguous(const nd::operand& x, memory_format format) {
    if (format == memory_format::contiguous || format == memory_format::preserve) return nd::is_c_contiguous(x);
    return x.rank == rank_for(format) && nd::is_channels_last_contiguous(x);
}

tensor empty_like(const tensor& x, nd::dtype type, memory_format format) {
    if (format == memory_format::preserve) return nd::empty_like(type, x);
    return nd::empty(type, x.shape, order_of(format, x.rank()));
}

tensor clone(const tensor& x, memory_format format) {
    tensor result = empty_like(x, x.type, format);
    nd::copy_into(result, x.as_operand());
    return result;
}

tensor contiguous(const tensor& x, memory_format format) {
    if (is_contiguous(x.as_operand(), format)) return x;
    if (format == memory_format::preserve) throw RuntimeError("contiguous() cannot preserve the memory format");
    return clone(x, format);
}

tensor cat(const std::vector<tensor>& parts, std::int64_t dim) {
    if (parts.empty()) throw ValueError("torch.cat(): expected a non-empty list of Tensors");
    for (const tensor& part : parts) {
        if (part.rank() == 0) throw RuntimeError("a zero-dimensional tensor cannot be concatenated");
    }
    const auto model = std::find_if_not(parts.begin(), parts.end(), is_placeholder);
    if (model == parts.end()) return nd::empty(parts[0].type, 0);
    const int along = wrap_dim(dim, model->rank());
    const dims order = order_of(shared_format(parts, model->rank()), model->rank());
    tensor result = nd::empty(model->type, joined_shape(parts, *model, along), order);
    tensor place = result;
    for (const tensor& part : parts) {
        if (part.size() == 0) continue;
        place.shape[along] = part.shape[along];
        nd::copy_into(place, part.as_operand());
        place.data = place.at_offset(part.shape[along] * place.strides[along]);
    }
    return result;
}

tensor stack(const std::vector<tensor>& parts, std::int64_t dim) {
    if (parts.empty()) throw RuntimeError("stack expects a non-empty TensorList");
    std::vector<tensor> widened;
    for (const tensor& part : parts) {
        if (part.shape != parts[0].shape) {
            throw RuntimeError("cannot stack the shapes " + spelled(parts[0].shape) + " and " + spelled(part.shape));
        }
        widened.push_back(unsqueeze(part, dim));
    }
    return cat(widened, dim);
}

// Each dimension that repeats is split in two, and the source stands still along the outer one.
tensor repeat(const tensor& x, const dims& counts) {
    const int added = counts.size() - x.rank();
    if (added < 0) throw RuntimeError("repeat needs a count for each dimension of " + spelled(x.shape));
    tensor source{x.data, x.memory, x.type, {}, {}};
    dims shape;
    for (int dim = 0; dim < counts.size(); ++dim) {
        const extent size = dim < added ? 1 : x.shape[dim - added];
        shape.push_back(size * counts[dim]);
        if (counts[dim] != 1) {
            source.shape.push_back(counts[dim]);
            source.strides.push_back(0);
        }
        source.shape.push_back(size);
        source.strides.push_back(dim < added ? 0 : x.strides[dim - added]);
    }
    return with_torch_errors([&] { return nd::reshape(nd::copy(source), shape); });
}

tensor flip(const tensor& x, const dims& along) {
    const dims flipped = wrap_dims(along, x.rank());
    tensor result = nd::empty_like(x.type, x);
    nd::copy_into(result, (x.rank() > 0 ? nd::flip(x, flipped) : x).as_operand());
    return result;
}

}  // namespace dy::torch
