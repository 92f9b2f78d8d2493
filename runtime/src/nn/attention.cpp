// Scaled dot-product attention, a block of queries at a time, so that the scores stay in the cache.
#include <algorithm>
#include <cmath>
#include <limits>

#include "../matmul/product.hpp"
#include "dy/softmax.hpp"
#include "internal.hpp"

namespace dy::nn {
namespace {

constexpr extent queries_at_once = 96;

// An operand as a stack of matrices, broadcast over the leading axes of the result.
struct stack {
    stack(const tensor& operand, const dims& leading, extent heads_in_group)
        : array(operand),
          strides(nd::broadcast_strides(operand.as_operand(), leading.size() + 2)),
          group(heads_in_group) {}

    extent offset(dims index) const {
        if (group > 1) index[index.size() - 1] /= group;
        return nd::offset_of(index, strides);
    }

    template <class T>
    nd::matrix_view<T> matrix(const dims& index, extent first_row, extent rows, extent columns) const {
        const extent row_stride = strides[index.size()];
        return {elements<T>(array) + offset(index) + first_row * row_stride, rows, columns, row_stride,
                strides[index.size() + 1]};
    }

    const tensor& array;
    dims strides;
    extent group;
};

template <class T>
constexpr T hidden = -std::numeric_limits<T>::infinity();

// Turns the first `visible` scores into weights, and clears the rest.
template <class T>
void to_weights(T* scores, extent visible, extent count) {
    T largest = 0;
    const T total = shifted_exponentials(scores, visible, scores, largest);
    const T share = total == 0 ? 0 : 1 / total;
    for (extent i = 0; i < visible; ++i) scores[i] *= share;
    std::fill(scores + visible, scores + count, T(0));
}

template <class T>
void apply_mask(const stack& mask, const dims& index, extent query, T* scores, extent count) {
    if (mask.array.type == nd::dtype::boolean) {
        const nd::matrix_view<bool> allowed = mask.matrix<bool>(index, query, 1, count);
        for (extent i = 0; i < count; ++i) scores[i] += allowed(0, i) ? T(0) : hidden<T>;
    } else {
        const nd::matrix_view<T> added = mask.matrix<T>(index, query, 1, count);
        for (extent i = 0; i < count; ++i) scores[i] += added(0, i);
    }
}

struct problem {
    stack query, key, value;
    std::optional<stack> mask;
    extent queries, keys, width, value_width;
    bool causal;
    double scale;

    template <class T>
    void solve(const dims& index, T* scores, T* result) const {
        const auto factor = static_cast<T>(scale);
        for (extent first = 0; first < queries; first += queries_at_once) {
            const extent rows = std::min(queries_at_once, queries - first);
            const extent count = causal ? std::min(keys, first + rows) : keys;
            nd::large_product(query.matrix<T>(index, first, rows, width),
                              key.matrix<T>(index, 0, count, width).transposed(), scores);
            for (extent row = 0; row < rows; ++row) {
                T* const line = scores + row * count;
                for (extent i = 0; i < count; ++i) line[i] *= factor;
                if (mask) apply_mask(*mask, index, first + row, line, count);
                to_weights(line, causal ? std::min(count, first + row + 1) : count, count);
            }
            nd::large_product<T>({scores, rows, count, count, 1}, value.matrix<T>(index, 0, count, value_width),
                                 result + first * value_width);
        }
    }
};

extent from_end(const tensor& operand, int place) { return operand.shape[operand.rank() - place]; }

// How many heads of the query share one of `other`.
extent group_size(const tensor& query, const tensor& other, bool grouped) {
    if (!grouped) return 1;
    if (query.rank() < 3 || other.rank() < 3 || from_end(other, 3) == 0 || from_end(query, 3) % from_end(other, 3)) {
        fail("Number of heads in key and value must divide the number of heads in query");
    }
    return from_end(query, 3) / from_end(other, 3);
}

void merge_leading_axes(dims& leading, const tensor& operand, extent group) {
    dims own(operand.shape.begin(), operand.rank() - 2);
    if (group > 1) own[own.size() - 1] *= group;
    if (!nd::merge_shapes(leading, own)) {
        fail("the leading sizes of query, key and value do not broadcast: " + sizes_text(leading) + " and " +
             sizes_text(own));
    }
}

void check_operands(const tensor& query, const tensor& key, const tensor& value) {
    require_same_dtype(query, key);
    require_same_dtype(query, value);
    if (query.rank() < 2 || key.rank() < 2 || value.rank() < 2) {
        fail("Expected query, key, and value to all be at least 2 dimensional");
    }
    if (from_end(query, 1) != from_end(key, 1) || from_end(key, 2) != from_end(value, 2)) {
        fail("the sizes of query " + sizes_text(query.shape) + ", key " + sizes_text(key.shape) + " and value " +
             sizes_text(value.shape) + " do not fit");
    }
}

void check_mask(const tensor& mask, const tensor& query, const dims& scores) {
    if (mask.type != nd::dtype::boolean) require_same_dtype(query, mask);
    if (mask.rank() > scores.size() || !nd::broadcasts_to(mask.as_operand(), scores)) {
        fail("attn_mask of size " + sizes_text(mask.shape) + " does not broadcast to " + sizes_text(scores));
    }
}

// PyTorch's fused kernel keeps the layout of its query, so that joining the heads again needs no copy.
tensor in_layout_of_query(const problem& task, tensor result) {
    const tensor& query = task.query.array;
    const auto is_fusable = [&](const stack& operand) {
        const tensor& array = operand.array;
        return array.rank() == 4 && array.strides[3] == 1 && array.shape[0] == query.shape[0] &&
               array.shape[1] * operand.group == query.shape[1];
    };
    const bool is_fused = is_fusable(task.query) && is_fusable(task.key) && is_fusable(task.value) &&
                          task.width == task.value_width &&
                          (!task.mask || task.mask->array.rank() == 2 || task.mask->array.rank() == 4);
    if (!is_fused || nd::is_c_contiguous(query.as_operand())) return result;
    tensor reordered = nd::empty_like(result.type, query);
    nd::copy_into(reordered, result.as_operand());
    return reordered;
}

}  // namespace

tensor attention(const tensor& query, const tensor& key, const tensor& value, const optional_tensor& mask, bool causal,
                 std::optional<double> scale, bool grouped) {
    check_operands(query, key, value);
    const extent key_group = group_size(query, key, grouped);
    const extent value_group = group_size(query, value, grouped);
    dims leading(query.shape.begin(), query.rank() - 2);
    merge_leading_axes(leading, key, key_group);
    merge_leading_axes(leading, value, value_group);
    problem task{.query = {query, leading, 1},
                 .key = {key, leading, key_group},
                 .value = {value, leading, value_group},
                 .mask = {},
                 .queries = from_end(query, 2),
                 .keys = from_end(key, 2),
                 .width = from_end(query, 1),
                 .value_width = from_end(value, 1),
                 .causal = causal,
                 .scale = scale.value_or(1 / std::sqrt(static_cast<double>(from_end(query, 1))))};
    dims shape = leading;
    shape.push_back(task.queries);
    shape.push_back(task.keys);
    if (mask) {
        check_mask(*mask, query, shape);
        task.mask.emplace(*mask, leading, 1);
    }
    shape[shape.size() - 1] = task.value_width;
    if (task.keys == 0 || shape.product() == 0) return nd::zeros(query.type, shape);

    tensor result = nd::empty(query.type, shape);
    const tensor scores = nd::empty(query.type, {std::min(queries_at_once, task.queries), task.keys});
    with_float_type(query, [&]<class T>(T) {
        nd::for_each_index(leading, [&](const dims& index) {
            task.solve(index, elements<T>(scores), elements<T>(result) + nd::offset_of(index, result.strides));
        });
    });
    return in_layout_of_query(task, std::move(result));
}

}  // namespace dy::nn
