// Convolution as matrix products with blocks of patches, each small enough to stay in the cache.
#include "dy/convolution.hpp"

#include <algorithm>

#include "../matmul/product.hpp"
#include "patches.hpp"

namespace dy::nn {
namespace {

constexpr extent elements_in_block = 64 * 1024;
// Every block reads all the weights again, so it must not be too narrow. This is a multiple of any vector's length.
constexpr extent narrowest_block = 256;

dims last_sizes(const tensor& array, int count) { return {array.shape.end() - count, count}; }

dims result_shape(const tensor& input, bool batched, extent channels, const dims& sizes) {
    dims shape = sizes;
    shape.insert(0, channels);
    if (batched) shape.insert(0, input.shape[0]);
    return shape;
}

// The sizes of a layer's operands, for one group.
struct layer {
    layer(const tensor& input, const tensor& weight, int axes, std::int64_t group_count, bool transposed)
        : batched(is_batched(input, axes, transposed ? "conv_transpose" : "conv")), groups(group_count) {
        require_same_dtype(input, weight);
        if (weight.rank() != axes + 2) {
            fail("Expected a weight of " + std::to_string(axes + 2) + " dimensions, but got " +
                 sizes_text(weight.shape));
        }
        if (groups <= 0 || weight.shape[0] < groups || weight.shape[0] % groups != 0) {
            fail("groups=" + std::to_string(groups) + " does not divide a weight of size " + sizes_text(weight.shape));
        }
        samples = batched ? input.shape[0] : 1;
        inputs = transposed ? weight.shape[0] / groups : weight.shape[1];
        outputs = transposed ? weight.shape[1] : weight.shape[0] / groups;
        if (const extent given = input.shape[batched ? 1 : 0]; given != inputs * groups) {
            fail("Given groups=" + std::to_string(groups) + ", weight of size " + sizes_text(weight.shape) +
                 ", expected input" + sizes_text(input.shape) + " to have " + std::to_string(inputs * groups) +
                 " channels, but got " + std::to_string(given) + " channels instead");
        }
    }

    // The result before any product is added.
    tensor start(const tensor& input, const optional_tensor& bias, const dims& sizes) const {
        const std::optional<tensor> offsets = dense_parameter(bias, input, outputs * groups, "bias");
        tensor result = nd::empty(input.type, result_shape(input, batched, outputs * groups, sizes));
        const extent plane = sizes.product();
        with_float_type(input, [&]<class T>(T) {
            for (extent i = 0; i < samples * groups * outputs; ++i) {
                const T offset = offsets ? elements<T>(offsets)[i % (groups * outputs)] : T(0);
                std::fill_n(elements<T>(result) + i * plane, plane, offset);
            }
        });
        return result;
    }

    bool batched;
    extent groups;
    extent samples = 0, inputs = 0, outputs = 0;
};

// Calls `visit(block, first, width, columns)` for each block of places, with room for `depth` rows of its patches.
template <class T, class Visit>
void for_each_block(const sliding& window, extent depth, const Visit& visit) {
    const extent places = window.places.product();
    const extent widest = std::max<extent>(elements_in_block / (depth * narrowest_block + 1), 1) * narrowest_block;
    const tensor columns = nd::empty(nd::dtype_of<T>(), {depth, std::min(widest, places)});
    for (extent first = 0; first < places; first += widest) {
        const extent width = std::min(widest, places - first);
        visit(patch_block(window, first, width), first, width, elements<T>(columns));
    }
}

template <class T>
void add_convolution(const layer& sizes, const sliding& window, const T* input, const T* weight, T* result) {
    const extent plane = window.image.product();
    const extent places = window.places.product();
    const extent depth = sizes.inputs * window.kernel.product();
    const extent parts = sizes.samples * sizes.groups;
    const auto multiply = [&](extent part, const T* columns, extent first, extent width) {
        nd::large_product<T>({weight + part % sizes.groups * sizes.outputs * depth, sizes.outputs, depth, depth, 1},
                             {columns, depth, width, width, 1},
                             nd::product_target<T>{result + part * sizes.outputs * places + first, places, 1, true});
    };
    if (depth == sizes.inputs && window.stride.product() == 1 && places == plane) {
        // A kernel of one tap: the image is its own matrix of patches.
        for (extent part = 0; part < parts; ++part) multiply(part, input + part * sizes.inputs * plane, 0, places);
    } else if (sizes.inputs == 1 && sizes.outputs <= 2) {
        // Depthwise: a patch would be used too few times to be worth copying.
        const patch_block block(window, 0, places);
        for (extent channel = 0; channel < parts * sizes.outputs; ++channel) {
            block.add_weighted(input + channel / sizes.outputs * plane,
                               weight + channel % (sizes.groups * sizes.outputs) * depth, result + channel * places);
        }
    } else {
        for_each_block<T>(window, depth, [&](const patch_block& block, extent first, extent width, T* columns) {
            for (extent part = 0; part < parts; ++part) {
                block.gather(input + part * sizes.inputs * plane, sizes.inputs, columns);
                multiply(part, columns, first, width);
            }
        });
    }
}

template <class T>
void add_transposed(const layer& sizes, const sliding& window, const T* input, const T* weight, T* result) {
    const extent places = window.places.product();
    const extent depth = sizes.outputs * window.kernel.product();
    for_each_block<T>(window, depth, [&](const patch_block& block, extent first, extent width, T* columns) {
        for (extent part = 0; part < sizes.samples * sizes.groups; ++part) {
            nd::large_product<T>({weight + part % sizes.groups * sizes.inputs * depth, depth, sizes.inputs, 1, depth},
                                 {input + part * sizes.inputs * places + first, sizes.inputs, width, places, 1},
                                 columns);
            block.scatter_add(columns, sizes.outputs, result + part * sizes.outputs * window.image.product());
        }
    });
}

void pad_to_same_size(sliding& window) {
    if (window.stride.product() != 1) fail("padding='same' is not supported for strided convolutions");
    for (int axis = 0; axis < window.image.size(); ++axis) window.padding[axis] = (window.reach(axis) - 1) / 2;
    window.places = window.image;
}

sliding image_window(const dims& image, const dims& kernel, const dims& dilation, const dims& padding,
                     const dims& stride) {
    sliding window{image, kernel, stride, padding, dilation};
    window.complete();
    window.count_places();
    return window;
}

}  // namespace

tensor convolve(std::int64_t axes, const tensor& input, const tensor& weight, const optional_tensor& bias,
                const dims& stride, const dims& padding, bool same_size, const dims& dilation, std::int64_t groups) {
    const auto count = static_cast<int>(axes);
    const layer sizes(input, weight, count, groups, false);
    sliding window{last_sizes(input, count), last_sizes(weight, count), stride, padding, dilation};
    window.complete();
    same_size ? pad_to_same_size(window) : window.count_places();
    tensor result = sizes.start(input, bias, window.places);
    if (input.size() == 0) return result;
    with_float_type(input, [&]<class T>(T) {
        add_convolution(sizes, window, elements<T>(dense(input)), elements<T>(dense(weight)), elements<T>(result));
    });
    return axes > 1 && sizes.batched ? in_format_of(input, std::move(result)) : result;
}

tensor convolve_transposed(std::int64_t axes, const tensor& input, const tensor& weight, const optional_tensor& bias,
                           const dims& stride, const dims& padding, const dims& output_padding, std::int64_t groups,
                           const dims& dilation) {
    const auto count = static_cast<int>(axes);
    const layer sizes(input, weight, count, groups, true);
    const dims places = last_sizes(input, count);
    sliding window{places, last_sizes(weight, count), stride, padding, dilation, places};
    window.complete();
    const dims extra = per_axis(output_padding, count, "output_padding");
    for (int axis = 0; axis < count; ++axis) {
        if (extra[axis] < 0 || extra[axis] >= std::max(window.stride[axis], window.dilation[axis])) {
            fail("output padding must be smaller than either stride or dilation");
        }
        window.image[axis] =
            (places[axis] - 1) * window.stride[axis] - 2 * window.padding[axis] + window.reach(axis) + extra[axis];
        if (window.image[axis] <= 0) fail("Output size is too small for input of size " + sizes_text(input.shape));
    }
    tensor result = sizes.start(input, bias, window.image);
    if (input.size() == 0 || result.size() == 0) return result;
    with_float_type(input, [&]<class T>(T) {
        add_transposed(sizes, window, elements<T>(dense(input)), elements<T>(dense(weight)), elements<T>(result));
    });
    return axes > 1 && sizes.batched ? in_format_of(input, std::move(result)) : result;
}

tensor unfold(const tensor& input, const dims& kernel, const dims& dilation, const dims& padding, const dims& stride) {
    const bool batched = is_batched(input, 2, "unfold");
    const sliding window = image_window(last_sizes(input, 2), kernel, dilation, padding, stride);
    const extent places = window.places.product();
    const extent depth = input.shape[input.rank() - 3] * window.kernel.product();
    tensor result = nd::empty(input.type, result_shape(input, batched, depth, {places}));
    with_float_type(input, [&]<class T>(T) {
        patch_block(window, 0, places)
            .gather(elements<T>(dense(input)), product_of(input.shape, 0, input.rank() - 2), elements<T>(result));
    });
    return result;
}

tensor fold(const tensor& input, const dims& size, const dims& kernel, const dims& dilation, const dims& padding,
            const dims& stride) {
    const bool batched = is_batched(input, 1, "fold");
    const sliding window = image_window(per_axis(size, 2, "output_size"), kernel, dilation, padding, stride);
    const extent places = window.places.product();
    const extent taps = window.kernel.product();
    const dims given = last_sizes(input, 2);
    if (given[0] % taps != 0 || given[1] != places) {
        fail("Expected " + std::to_string(places) + " blocks with a multiple of " + std::to_string(taps) +
             " elements each, but got input of size " + sizes_text(input.shape));
    }
    tensor result = nd::zeros(input.type, result_shape(input, batched, given[0] / taps, window.image));
    with_float_type(input, [&]<class T>(T) {
        patch_block(window, 0, places)
            .scatter_add(elements<T>(dense(input)), product_of(result.shape, 0, result.rank() - 2),
                         elements<T>(result));
    });
    return result;
}

}  // namespace dy::nn
