// Every kind of pooling is a list of windows for each of three axes; missing axes have one window of one element.
#include "dy/pooling.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "../nn/internal.hpp"

namespace dy::nn {
namespace {

// The part of a window that is inside the input, and its length with the padding.
struct window {
    extent begin, end, padded_length;
};

struct axis_windows {
    extent size = 1;
    extent step = 1;
    std::vector<window> windows = {{0, 1, 1}};
};

axis_windows sliding_windows(extent size, extent kernel, extent stride, extent padding, extent dilation,
                             bool ceil_mode) {
    if (kernel <= 0 || stride <= 0 || dilation <= 0) fail("kernel size, stride and dilation must be greater than zero");
    if (padding < 0 || padding > kernel / 2) fail("pad should be at most half of kernel size, and not negative");
    const extent reach = dilation * (kernel - 1) + 1;
    const extent slack = size + 2 * padding - reach + (ceil_mode ? stride - 1 : 0);
    if (slack < 0) fail("Output size is too small for an input of size " + std::to_string(size));
    extent count = slack / stride + 1;
    if (ceil_mode && (count - 1) * stride >= size + padding) --count;
    axis_windows result{size, dilation, {}};
    for (extent i = 0; i < count; ++i) {
        const extent start = i * stride - padding;
        const extent skipped = start < 0 ? (dilation - 1 - start) / dilation * dilation : 0;
        result.windows.push_back(
            {start + skipped, std::min(start + reach, size), std::min(reach, size + padding - start)});
    }
    return result;
}

axis_windows adaptive_windows(extent size, extent count) {
    if (count == -1) count = size;
    if (count < 0) fail("elements of output_size must be greater than or equal to 0");
    axis_windows result{size, 1, {}};
    for (extent i = 0; i < count; ++i) {
        const extent begin = i * size / count;
        const extent end = ((i + 1) * size + count - 1) / count;
        result.windows.push_back({begin, end, end - begin});
    }
    return result;
}

class pooling {
public:
    // `windows_for(axis, size)` counts the pooled axes from zero.
    template <class WindowsFor>
    pooling(int axes, const tensor& input, const WindowsFor& windows_for)
        : input_(input), shape_(input.shape), keeps_format_(is_batched(input, axes, "pool") && axes > 1) {
        const int first = input.rank() - axes;
        planes_ = product_of(input.shape, 0, first);
        for (int axis = 0; axis < axes; ++axis) {
            if (input.shape[first + axis] == 0) fail("cannot pool an input of size " + sizes_text(input.shape));
            axis_windows& own = axes_[3 - axes + axis];
            own = windows_for(axis, input.shape[first + axis]);
            shape_[first + axis] = std::ssize(own.windows);
        }
    }

    tensor maxima(bool positions) const {
        tensor result = nd::empty(positions ? nd::dtype::int64 : input_.type, shape_);
        with_float_type(input_, [&]<class T>(T) {
            if (positions) {
                fill<T, std::int64_t>(result, [&](const T* plane, const box& part) { return best_place(plane, part); });
            } else {
                fill<T, T>(result, [&](const T* plane, const box& part) { return largest(plane, part); });
            }
        });
        return finished(std::move(result));
    }

    tensor averages(bool counts_padding, std::optional<std::int64_t> divisor) const {
        if (divisor == 0) fail("divisor must be not zero");
        tensor result = nd::empty(input_.type, shape_);
        with_float_type(input_, [&]<class T>(T) {
            fill<T, T>(result, [&](const T* plane, const box& part) {
                double total = 0;
                for_each_place(part, [&](extent place) { total += plane[place]; });
                extent count = 1;
                for (const window& side : part) count *= counts_padding ? side.padded_length : side.end - side.begin;
                return static_cast<T>(total / static_cast<double>(divisor.value_or(count)));
            });
        });
        return finished(std::move(result));
    }

private:
    using box = window[3];

    extent place_of(extent z, extent y, extent x) const { return (z * axes_[1].size + y) * axes_[2].size + x; }

    template <class Visit>
    void for_each_place(const box& part, const Visit& visit) const {
        for (extent z = part[0].begin; z < part[0].end; z += axes_[0].step) {
            for (extent y = part[1].begin; y < part[1].end; y += axes_[1].step) {
                for (extent x = part[2].begin; x < part[2].end; x += axes_[2].step) visit(place_of(z, y, x));
            }
        }
    }

    // NaN wins, and is tracked apart so that the comparison needs no branch.
    template <class T>
    T largest(const T* plane, const box& part) const {
        T best = -std::numeric_limits<T>::infinity();
        bool has_nan = false;
        for_each_place(part, [&](extent place) {
            best = std::max(best, plane[place]);
            has_nan |= plane[place] != plane[place];
        });
        return has_nan ? std::numeric_limits<T>::quiet_NaN() : best;
    }

    template <class T>
    std::int64_t best_place(const T* plane, const box& part) const {
        extent best = place_of(part[0].begin, part[1].begin, part[2].begin);
        for_each_place(part, [&](extent place) {
            if (plane[place] > plane[best] || plane[place] != plane[place]) best = place;
        });
        return best;
    }

    template <class T, class Result, class Reduce>
    void fill(const tensor& result, const Reduce& reduce) const {
        const tensor source = dense(input_);
        Result* target = elements<Result>(result);
        for (extent index = 0; index < planes_; ++index) {
            const T* const plane = elements<T>(source) + index * place_of(axes_[0].size, 0, 0);
            for (const window& z : axes_[0].windows) {
                for (const window& y : axes_[1].windows) {
                    for (const window& x : axes_[2].windows) *target++ = reduce(plane, {z, y, x});
                }
            }
        }
    }

    tensor finished(tensor result) const { return keeps_format_ ? in_format_of(input_, std::move(result)) : result; }

    const tensor& input_;
    dims shape_;
    bool keeps_format_;
    extent planes_ = 0;
    axis_windows axes_[3];
};

pooling sliding_pooling(std::int64_t axes, const tensor& input, const dims& kernel, const dims& stride,
                        const dims& padding, const dims& dilation, bool ceil_mode) {
    const auto count = static_cast<int>(axes);
    return {
        count, input, [&](int axis, extent size) {
            const auto of = [&](const dims& setting, const char* name) { return per_axis(setting, count, name)[axis]; };
            return sliding_windows(size, of(kernel, "kernel_size"), of(stride.size() > 0 ? stride : kernel, "stride"),
                                   of(padding, "padding"), of(dilation, "dilation"), ceil_mode);
        }};
}

pooling adaptive_pooling(std::int64_t axes, const tensor& input, const dims& size) {
    const auto count = static_cast<int>(axes);
    const dims counts = per_axis(size, count, "output_size");
    return {count, input, [&](int axis, extent length) { return adaptive_windows(length, counts[axis]); }};
}

}  // namespace

tensor max_pool(std::int64_t axes, const tensor& input, const dims& kernel, const dims& stride, const dims& padding,
                const dims& dilation, bool ceil_mode, bool positions) {
    return sliding_pooling(axes, input, kernel, stride, padding, dilation, ceil_mode).maxima(positions);
}

tensor average_pool(std::int64_t axes, const tensor& input, const dims& kernel, const dims& stride, const dims& padding,
                    bool ceil_mode, bool counts_padding, std::optional<std::int64_t> divisor) {
    return sliding_pooling(axes, input, kernel, stride, padding, {1}, ceil_mode).averages(counts_padding, divisor);
}

tensor adaptive_max_pool(std::int64_t axes, const tensor& input, const dims& size, bool positions) {
    return adaptive_pooling(axes, input, size).maxima(positions);
}

tensor adaptive_average_pool(std::int64_t axes, const tensor& input, const dims& size) {
    return adaptive_pooling(axes, input, size).averages(false, std::nullopt);
}

}  // namespace dy::nn
