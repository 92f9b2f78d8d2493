// Resizing, one axis at a time: each position of the result is a weighted sum of a few positions of the input.
#include <algorithm>

#include "dy/array/layout.hpp"
#include "internal.hpp"

namespace dy::nn {
namespace {

template <class T>
struct tap {
    extent source;
    T weight;
};

template <class T>
using taps = std::vector<tap<T>>;

// One axis. Positions are worked out in the precision that PyTorch uses, since that decides the nearest neighbour.
struct resizing {
    extent from, to;
    std::optional<double> factor;
    bool align_corners;

    template <class T>
    T step() const {
        if (align_corners) return to > 1 ? static_cast<T>(from - 1) / static_cast<T>(to - 1) : 0;
        return factor ? static_cast<T>(1 / *factor) : static_cast<T>(from) / static_cast<T>(to);
    }

    template <class T>
    T source_of(extent position) const {
        const auto place = static_cast<T>(position);
        return align_corners ? step<T>() * place : step<T>() * (place + T(0.5)) - T(0.5);
    }

    extent clamped(extent position) const { return std::clamp<extent>(position, 0, from - 1); }
};

std::vector<extent> nearest_positions(const resizing& axis, bool exact) {
    std::vector<extent> sources;
    for (extent position = 0; position < axis.to; ++position) {
        const float place = (static_cast<float>(position) + (exact ? 0.5f : 0.0f)) * axis.step<float>();
        sources.push_back(axis.clamped(static_cast<extent>(place)));
    }
    return sources;
}

template <class T>
taps<T> linear_taps(const resizing& axis, extent position) {
    if (axis.from == axis.to) return {{position, 1}};
    const T place = std::max<T>(axis.source_of<T>(position), 0);
    const extent below = axis.clamped(static_cast<extent>(place));
    const T share = std::min<T>(place - static_cast<T>(below), 1);
    return {{below, 1 - share}, {axis.clamped(below + 1), share}};
}

template <class T>
taps<T> cubic_taps(const resizing& axis, extent position) {
    const T place = axis.source_of<T>(position);
    const auto below = static_cast<extent>(std::floor(place));
    taps<T> result;
    for (extent source = below - 1; source <= below + 2; ++source) {
        result.push_back({axis.clamped(source), cubic_weight<T>(place - static_cast<T>(source), T(-0.75))});
    }
    return result;
}

// When shrinking, the filter widens to cover all the input. At an edge it is cut off and scaled back to a sum of one.
template <class T>
taps<T> antialiasing_taps(const resizing& axis, extent position, bool cubic) {
    const T spread = std::max<T>(axis.step<T>(), 1);
    const T radius = spread * (cubic ? 2 : 1);
    const T centre = axis.step<T>() * (static_cast<T>(position) + T(0.5));
    const extent end = std::min(static_cast<extent>(centre + radius + T(0.5)), axis.from);
    taps<T> result;
    T total = 0;
    for (extent source = std::max<extent>(static_cast<extent>(centre - radius + T(0.5)), 0); source < end; ++source) {
        const T distance = (static_cast<T>(source) + T(0.5) - centre) / spread;
        result.push_back({source, cubic ? cubic_weight<T>(distance, T(-0.5)) : std::max<T>(1 - std::abs(distance), 0)});
        total += result.back().weight;
    }
    for (tap<T>& entry : result) entry.weight /= total != 0 ? total : 1;
    return result;
}

template <class T>
tensor mix_slices(const tensor& input, int axis, const std::vector<taps<T>>& mixtures) {
    dims shape = input.shape;
    shape[axis] = std::ssize(mixtures);
    tensor result = nd::zeros(input.type, shape);
    const extent inner = product_of(shape, axis + 1, shape.size());
    T* target = elements<T>(result);
    for (extent block = 0, outer = product_of(shape, 0, axis); block < outer; ++block) {
        const T* const slices = elements<T>(input) + block * input.shape[axis] * inner;
        for (const taps<T>& mixture : mixtures) {
            for (const tap<T> entry : mixture) {
                for (extent i = 0; i < inner; ++i) target[i] += entry.weight * slices[entry.source * inner + i];
            }
            target += inner;
        }
    }
    return result;
}

tensor blend_along(const tensor& input, int axis, const resizing& change, bool cubic, bool antialias) {
    tensor result;
    with_float_type(input, [&]<class T>(T) {
        std::vector<taps<T>> mixtures;
        for (extent position = 0; position < change.to; ++position) {
            mixtures.push_back(antialias ? antialiasing_taps<T>(change, position, cubic)
                               : cubic   ? cubic_taps<T>(change, position)
                                         : linear_taps<T>(change, position));
        }
        result = mix_slices(input, axis, mixtures);
    });
    return result;
}

// PyTorch has a second kernel for small or channels-last images. If a size stays or doubles, that one's nearest
// neighbours do not depend on the factor.
bool has_nearest_shortcut(const tensor& input, const dims& size) {
    const bool is_interleaved = input.shape[1] > 3 && nd::is_channels_last_contiguous(input.as_operand());
    return is_interleaved || (size.size() == 2 && size[0] + size[1] <= 128);
}

void check_mode(const str& mode, int axes) {
    const bool fits = mode == "nearest" || mode == "nearest-exact" || (mode == "linear" && axes == 1) ||
                      ((mode == "bilinear" || mode == "bicubic") && axes == 2) || (mode == "trilinear" && axes == 3);
    if (!fits || axes < 1 || axes > 3) {
        throw NotImplementedError("cannot interpolate " + std::to_string(axes + 2) + "D input in mode " +
                                  std::string(mode));
    }
}

}  // namespace

tensor interpolate(const tensor& input, const dims& size, const list<double>& factors, const str& mode,
                   bool align_corners, bool antialias) {
    check_mode(mode, input.rank() - 2);
    const bool exact = mode == "nearest-exact";
    const bool nearest = exact || mode == "nearest";
    if (!nearest && input.type == nd::dtype::uint8) throw Unsupported("blending uint8 images is not supported");
    const bool has_shortcut = nearest && !exact && has_nearest_shortcut(input, size);
    tensor result = dense(input);
    for (int axis = input.rank() - 1; axis >= 2; --axis) {
        resizing change{input.shape[axis], size[axis - 2], std::nullopt, align_corners};
        const bool is_whole = change.to == change.from || change.to == 2 * change.from;
        if (factors[axis - 2] > 0 && !(is_whole && has_shortcut)) change.factor = factors[axis - 2];
        if (change.from <= 0 || change.to <= 0) fail("Input and output sizes should be greater than 0");
        result = nearest ? take_slices(result, axis, nearest_positions(change, exact))
                         : blend_along(result, axis, change, mode == "bicubic", antialias);
    }
    return in_format_of(input, std::move(result));
}

}  // namespace dy::nn
