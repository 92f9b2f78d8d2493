#include <algorithm>
#include <cstdlib>
#include <span>

#include "internal.hpp"

namespace dy::torch {

namespace {

std::span<const nd::operand> inputs_of(const nd::expression& source) {
    return {source.inputs, static_cast<std::size_t>(source.input_count)};
}

dims shape_of(const nd::expression& source) {
    dims shape;
    for (const nd::operand& input : inputs_of(source)) {
        if (input.rank > 0 && input.shape != nd::borrowed_axis) broadcast_with(shape, nd::shape_of(input));
    }
    return shape;
}

// Positive if dimension `a` should lie further out in memory than `b`, negative if further in. The first input that
// moves along both decides, and zero means that none does.
int compare_dims(const nd::expression& source, const dims& shape, extent a, extent b) {
    for (const nd::operand& input : inputs_of(source)) {
        const auto step = [&](extent dim) {
            const extent own = dim - (shape.size() - input.rank);
            return own < 0 || input.shape[own] != shape[dim] ? 0 : std::abs(input.strides[own]);
        };
        if (step(a) == 0 || step(b) == 0) continue;
        if (step(a) != step(b)) return step(a) > step(b) ? 1 : -1;
        if (shape[a] > shape[b]) return 1;
    }
    return 0;
}

// An insertion sort from the innermost dimension outwards, which looks past the pairs that nothing orders.
dims result_order(const nd::expression& source, const dims& shape) {
    dims order = dims::iota(shape.size());
    for (int next = shape.size() - 2; next >= 0; --next) {
        for (int moving = next, inner = next + 1; inner < shape.size(); ++inner) {
            const int verdict = compare_dims(source, shape, order[inner], order[moving]);
            if (verdict < 0) break;
            if (verdict > 0) std::swap(order[inner], order[std::exchange(moving, inner)]);
        }
    }
    return order;
}

bool is_all_in_c_order(const nd::expression& source) {
    return std::ranges::all_of(inputs_of(source), [](const nd::operand& input) {
        return input.rank == 0 || (input.shape != nd::borrowed_axis && nd::is_c_contiguous(input));
    });
}

bool repeats_elements(const nd::operand& x) {
    for (int dim = 0; dim < x.rank; ++dim) {
        if (x.strides[dim] == 0 && x.shape[dim] > 1) return nd::shape_of(x).product() > 0;
    }
    return false;
}

}  // namespace

tensor evaluate(const nd::expression& source) {
    if (is_all_in_c_order(source)) {
        return with_torch_errors([&] { return nd::evaluate(source); });
    }
    const dims shape = shape_of(source);
    tensor result = nd::empty(source.type, shape, result_order(source, shape));
    nd::evaluate_into(at_least_vector(result).as_operand(), source);
    return result;
}

void evaluate_into(const nd::operand& destination, const nd::expression& source) {
    if (repeats_elements(destination) && shape_of(source).size() > 0) {
        throw RuntimeError("several elements of the tensor that is written to are one place; clone() it first");
    }
    const nd::operand vector{destination.data, nd::borrowed_axis, nd::borrowed_axis, 1, destination.type};
    with_torch_errors([&] { nd::evaluate_into(destination.rank > 0 ? destination : vector, source); });
}

void check_shapes(std::initializer_list<nd::operand> inputs) {
    dims shape;
    for (const nd::operand& input : inputs) broadcast_with(shape, nd::shape_of(input));
}

tensor reduce(nd::reduction operation, const nd::expression& source, const dims& along, bool keepdim) {
    const dims shape = shape_of(source);
    const dims reduced = along.size() > 0 ? wrap_dims(along, shape.size()) : dims::iota(shape.size());
    if (shape.size() == 0) return torch::evaluate(source);
    if (operation == nd::reduction::max || operation == nd::reduction::min) {
        if (along.size() == 0 && shape.product() == 0) throw RuntimeError("an empty tensor has no extreme");
        for (const extent dim : reduced) {
            if (shape[dim] == 0) throw IndexError("dimension " + std::to_string(dim) + " is empty, and has no extreme");
        }
    }
    return contiguous(nd::reduce(operation, source, &reduced, keepdim));
}

}  // namespace dy::torch
