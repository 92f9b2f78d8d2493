#include "patches.hpp"

#include <algorithm>

namespace dy::nn {
namespace {

extent divided_up(extent value, extent divisor) { return value <= 0 ? 0 : (value + divisor - 1) / divisor; }

// Calls `loop` with the step as a constant where it is a common one, so that the loop vectorises.
template <class Loop>
void with_step(extent step, const Loop& loop) {
    if (step == 1) return loop(std::integral_constant<extent, 1>());
    if (step == 2) return loop(std::integral_constant<extent, 2>());
    loop(step);
}

}  // namespace

void sliding::complete() {
    kernel = per_axis(kernel, image.size(), "kernel_size");
    stride = per_axis(stride, image.size(), "stride");
    padding = per_axis(padding, image.size(), "padding");
    dilation = per_axis(dilation, image.size(), "dilation");
    for (int axis = 0; axis < image.size(); ++axis) {
        if (kernel[axis] <= 0) fail("kernel size should be greater than zero");
        if (stride[axis] <= 0) fail("non-positive stride is not supported");
        if (padding[axis] < 0) fail("negative padding is not supported");
        if (dilation[axis] <= 0) fail("dilation should be greater than zero");
    }
}

void sliding::count_places() {
    places = image;
    for (int axis = 0; axis < image.size(); ++axis) {
        const extent slack = image[axis] + 2 * padding[axis] - reach(axis);
        if (slack < 0) {
            fail("Kernel size " + sizes_text(kernel) + " can't be greater than the padded input, of size " +
                 sizes_text(image));
        }
        places[axis] = slack / stride[axis] + 1;
    }
}

patch_block::patch_block(const sliding& window, extent first, extent width)
    : width_(width),
      taps_(window.kernel.product()),
      plane_size_(window.image.product()),
      step_(window.stride[window.image.size() - 1]) {
    extent tap = 0;
    nd::for_each_index(window.kernel, [&](const dims& index) { add_stretches(window, index, tap++, first); });
    extent covered = 0;
    for (const stretch& part : stretches_) covered += part.count;
    has_padding_ = covered < taps_ * width_;
}

void patch_block::add_stretches(const sliding& window, const dims& tap_index, extent tap, extent first) {
    const auto shift = [&](int axis) { return tap_index[axis] * window.dilation[axis] - window.padding[axis]; };
    const int last = window.image.size() - 1;
    const extent line_length = window.places[last];
    const extent lowest = divided_up(-shift(last), step_);
    const extent highest = std::min(line_length, divided_up(window.image[last] - shift(last), step_));
    for (extent line = first / line_length; line * line_length < first + width_; ++line) {
        extent source = shift(last);
        bool is_inside = true;
        extent rest = line;
        extent span = window.image[last];
        for (int axis = last - 1; axis >= 0; --axis) {
            const extent position = rest % window.places[axis] * window.stride[axis] + shift(axis);
            is_inside = is_inside && position >= 0 && position < window.image[axis];
            source += position * span;
            span *= window.image[axis];
            rest /= window.places[axis];
        }
        const extent column = line * line_length - first;
        const extent begin = std::max(lowest, -column);
        const extent end = std::min(highest, width_ - column);
        if (is_inside && begin < end) stretches_.push_back({tap, column + begin, source + begin * step_, end - begin});
    }
}

template <class T>
void patch_block::gather(const T* planes, extent channels, T* columns) const {
    with_step(step_, [&](auto step) {
        for (extent channel = 0; channel < channels; ++channel) {
            T* const rows = columns + channel * taps_ * width_;
            if (has_padding_) std::fill_n(rows, taps_ * width_, T(0));
            for (const stretch& part : stretches_) {
                const T* __restrict const from = planes + channel * plane_size_ + part.source;
                T* __restrict const to = rows + part.tap * width_ + part.column;
                for (extent i = 0; i < part.count; ++i) to[i] = from[i * step];
            }
        }
    });
}

template <class T>
void patch_block::scatter_add(const T* columns, extent channels, T* planes) const {
    for (extent channel = 0; channel < channels; ++channel) {
        for (const stretch& part : stretches_) {
            const T* const from = columns + (channel * taps_ + part.tap) * width_ + part.column;
            T* const to = planes + channel * plane_size_ + part.source;
            for (extent i = 0; i < part.count; ++i) to[i * step_] += from[i];
        }
    }
}

template <class T>
void patch_block::add_weighted(const T* plane, const T* weights, T* sums) const {
    with_step(step_, [&](auto step) {
        for (const stretch& part : stretches_) {
            const T weight = weights[part.tap];
            const T* __restrict const from = plane + part.source;
            T* __restrict const to = sums + part.column;
            for (extent i = 0; i < part.count; ++i) to[i] += weight * from[i * step];
        }
    });
}

template void patch_block::gather(const float*, extent, float*) const;
template void patch_block::gather(const double*, extent, double*) const;
template void patch_block::scatter_add(const float*, extent, float*) const;
template void patch_block::scatter_add(const double*, extent, double*) const;
template void patch_block::add_weighted(const float*, const float*, float*) const;
template void patch_block::add_weighted(const double*, const double*, double*) const;

}  // namespace dy::nn
