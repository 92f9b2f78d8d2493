// Sampling at arbitrary points. A point becomes a short list of weighted places, which all the channels share.
#include <algorithm>

#include "internal.hpp"

namespace dy::nn {
namespace {

enum class filter : std::uint8_t { linear, nearest, cubic };
enum class beyond : std::uint8_t { zeros, border, reflection };

template <class T>
struct weighted_places {
    static constexpr int most = 16;

    void add(extent place, T weight) {
        places[count] = place;
        weights[count++] = weight;
    }

    extent places[most];
    T weights[most];
    int count = 0;
};

struct sampler {
    filter kind;
    beyond outside;
    bool align_corners;

    // Brings a position back into [0, size - 1], unless what lies beyond is zeros.
    template <class T>
    T confined(T position, T size) const {
        if (outside == beyond::zeros) return position;
        if (outside == beyond::reflection) {
            const T low = align_corners ? 0 : T(-0.5);
            const T span = align_corners ? size - 1 : size;
            const T folded = span > 0 ? std::fmod(std::abs(position - low), 2 * span) : 0;
            position = low + (folded <= span ? folded : 2 * span - folded);
        }
        return position > 0 ? std::min(position, size - 1) : 0;
    }

    template <class T>
    weighted_places<T> along_axis(T coordinate, extent length) const {
        const auto size = static_cast<T>(length);
        const T position = align_corners ? (coordinate + 1) / 2 * (size - 1) : ((coordinate + 1) * size - 1) / 2;
        weighted_places<T> result;
        const auto add = [&](T place, T weight) {
            if (place >= 0 && place < size) result.add(static_cast<extent>(place), weight);
        };
        if (kind == filter::cubic) {
            for (int offset = -1; offset <= 2; ++offset) {
                const T place = std::floor(position) + static_cast<T>(offset);
                add(confined(place, size), cubic_weight<T>(position - place, T(-0.75)));
            }
        } else if (const T inside = confined(position, size); kind == filter::nearest) {
            add(std::nearbyint(inside), 1);
        } else {
            const T below = std::floor(inside);
            add(below, below + 1 - inside);
            add(below + 1, inside - below);
        }
        return result;
    }

    // A point lists its coordinates from the last axis to the first.
    template <class T>
    weighted_places<T> around(const T* point, const tensor& image) const {
        weighted_places<T> result;
        result.add(0, 1);
        for (int axis = 2; axis < image.rank(); ++axis) {
            const weighted_places<T> own = along_axis(point[image.rank() - 1 - axis], image.shape[axis]);
            weighted_places<T> combined;
            for (int i = 0; i < result.count; ++i) {
                for (int j = 0; j < own.count; ++j) {
                    combined.add(result.places[i] + own.places[j] * image.strides[axis],
                                 result.weights[i] * own.weights[j]);
                }
            }
            result = combined;
        }
        return result;
    }
};

sampler sampler_for(const str& mode, const str& padding_mode, bool align_corners) {
    if (mode != "bilinear" && mode != "nearest" && mode != "bicubic") {
        throw ValueError("grid_sample: mode must be 'bilinear', 'nearest' or 'bicubic'");
    }
    if (padding_mode != "zeros" && padding_mode != "border" && padding_mode != "reflection") {
        throw ValueError("grid_sample: padding_mode must be 'zeros', 'border' or 'reflection'");
    }
    const filter smooth = mode == "bicubic" ? filter::cubic : filter::linear;
    const beyond repeated = padding_mode == "border" ? beyond::border : beyond::reflection;
    return {mode == "nearest" ? filter::nearest : smooth, padding_mode == "zeros" ? beyond::zeros : repeated,
            align_corners};
}

}  // namespace

tensor grid_sample(const tensor& input, const tensor& grid, const str& mode, const str& padding_mode,
                   bool align_corners) {
    const sampler reader = sampler_for(mode, padding_mode, align_corners);
    require_same_dtype(input, grid);
    const int axes = input.rank() - 2;
    if ((axes != 2 && (axes != 3 || reader.kind == filter::cubic)) || grid.rank() != input.rank() ||
        grid.shape[0] != input.shape[0] || grid.shape[axes + 1] != axes ||
        product_of(input.shape, 2, input.rank()) == 0) {
        fail("grid_sample cannot take input of size " + sizes_text(input.shape) + " and grid of size " +
             sizes_text(grid.shape) + " in mode " + std::string(mode));
    }
    const extent channels = input.shape[1];
    const extent points = product_of(grid.shape, 1, axes + 1);
    dims shape(grid.shape.begin(), axes + 1);
    shape.insert(1, channels);
    tensor result = nd::empty(input.type, shape);
    const tensor coordinates = dense(grid);
    with_float_type(input, [&]<class T>(T) {
        for (extent index = 0; index < shape[0] * points; ++index) {
            const extent sample = index / points;
            const weighted_places<T> near = reader.around(elements<T>(coordinates) + index * axes, input);
            for (extent channel = 0; channel < channels; ++channel) {
                const T* const plane = elements<T>(input) + sample * input.strides[0] + channel * input.strides[1];
                T total = 0;
                for (int i = 0; i < near.count; ++i) total += near.weights[i] * plane[near.places[i]];
                elements<T>(result)[(sample * channels + channel) * points + index % points] = total;
            }
        }
    });
    return result;
}

}  // namespace dy::nn
