// The normalisations. Each measures a mean and a variance over some runs of elements, then scales and shifts them.
#include <algorithm>
#include <cmath>
#include <limits>

#include "../softmax/lanes.hpp"
#include "internal.hpp"

namespace dy::nn {
namespace {

struct moments {
    double mean = 0;
    double variance = 0;
};

// `count` runs of `length` elements, `stride` apart.
template <class T>
struct runs {
    const T* first;
    extent length;
    extent count = 1;
    extent stride = 0;

    // Blocks are added in double precision, so that the error does not grow with the size of an image.
    template <class Term>
    double average(const Term& term) const {
        constexpr extent block = 1024;
        double total = 0;
        for (extent run = 0; run < count; ++run) {
            for (extent start = 0; start < length; start += block) {
                const T* const values = first + run * stride + start;
                total += sum_of<T>(std::min(block, length - start), [&](extent i) { return term(values[i]); });
            }
        }
        return total / static_cast<double>(length * count);
    }

    moments measure() const {
        const double mean = average([](T x) { return x; });
        const auto centre = static_cast<T>(mean);
        return {mean, average([centre](T x) { return (x - centre) * (x - centre); })};
    }
};

template <class T>
void standardise(const T* source, T* target, extent length, moments by, double epsilon, T weight = 1, T bias = 0) {
    const auto mean = static_cast<T>(by.mean);
    const auto scale = static_cast<T>(weight / std::sqrt(by.variance + epsilon));
    for (extent i = 0; i < length; ++i) target[i] = (source[i] - mean) * scale + bias;
}

void require_trailing_shape(const tensor& input, const dims& shape, const optional_tensor& weight,
                            const optional_tensor& bias) {
    const int leading = input.rank() - shape.size();
    if (shape.size() == 0 || leading < 0 || dims(input.shape.begin() + leading, shape.size()) != shape) {
        fail("Given normalized_shape=" + sizes_text(shape) +
             ", expected input that ends in those sizes, but got input of size " + sizes_text(input.shape));
    }
    if ((weight && weight->shape != shape) || (bias && bias->shape != shape)) {
        fail("Expected weight and bias to be of same shape as normalized_shape = " + sizes_text(shape));
    }
}

tensor normalise_rows(const tensor& input, const dims& shape, const optional_tensor& weight,
                      const optional_tensor& bias, double epsilon, bool centred) {
    require_trailing_shape(input, shape, weight, bias);
    const extent length = shape.product();
    const std::optional<tensor> scales = dense_parameter(weight, input, length, "weight");
    const std::optional<tensor> shifts = dense_parameter(bias, input, length, "bias");
    const tensor source = dense(input);
    tensor result = nd::empty(input.type, input.shape);
    with_float_type(input, [&]<class T>(T) {
        const T* const scale = elements<T>(scales);
        const T* const shift = elements<T>(shifts);
        for (extent start = 0, size = result.size(); start < size; start += length) {
            const runs<T> row{elements<T>(source) + start, length};
            T* const target = elements<T>(result) + start;
            const moments by = centred ? row.measure() : moments{0, row.average([](T x) { return x * x; })};
            standardise(row.first, target, length, by, epsilon);
            for (extent i = 0; scale && i < length; ++i) target[i] *= scale[i];
            for (extent i = 0; shift && i < length; ++i) target[i] += shift[i];
        }
    });
    return result;
}

// An input as [samples, channels, plane], with a weight and a bias for each channel.
struct channel_norm {
    channel_norm(const tensor& input, const optional_tensor& weight, const optional_tensor& bias, double added_variance)
        : source(dense(input)), result(nd::empty(input.type, input.shape)), epsilon(added_variance) {
        if (input.rank() < 2) fail("Expected at least 2 dimensions for input, but got " + sizes_text(input.shape));
        samples = input.shape[0];
        channels = input.shape[1];
        plane = product_of(input.shape, 2, input.rank());
        scales = dense_parameter(weight, input, channels, "weight");
        shifts = dense_parameter(bias, input, channels, "bias");
    }

    template <class T>
    const T* at(extent sample, extent channel) const {
        return elements<T>(source) + (sample * channels + channel) * plane;
    }

    template <class T>
    void apply(extent sample, extent channel, moments by) const {
        standardise(at<T>(sample, channel), elements<T>(result) + (sample * channels + channel) * plane, plane, by,
                    epsilon, scales ? elements<T>(scales)[channel] : T(1),
                    shifts ? elements<T>(shifts)[channel] : T(0));
    }

    tensor source, result;
    double epsilon;
    extent samples = 0, channels = 0, plane = 0;
    std::optional<tensor> scales, shifts;
};

// The running statistics of a layer, which are updated where they are.
struct running_moments {
    const optional_tensor& mean;
    const optional_tensor& variance;

    void check(const channel_norm& norm, bool measure) const {
        if (!measure && !(mean && variance)) fail("running_mean and running_var must be defined in evaluation mode");
        for (const optional_tensor* statistic : {&mean, &variance}) {
            if (!*statistic) continue;
            require_same_dtype(norm.source, **statistic);
            if ((*statistic)->shape != dims{norm.channels}) {
                fail("the running statistics should contain " + std::to_string(norm.channels) + " elements not " +
                     std::to_string((*statistic)->size()));
            }
        }
    }

    template <class T>
    static T& entry(const tensor& statistic, extent channel) {
        return elements<T>(statistic)[channel * statistic.strides[0]];
    }

    template <class T>
    moments read(extent channel) const {
        return {entry<T>(*mean, channel), entry<T>(*variance, channel)};
    }

    // `seen` was measured on `count` elements at a time; what is kept is the unbiased variance.
    template <class T>
    void update(extent channel, moments seen, extent count, double momentum) const {
        const auto move = [&](T& value, double goal) { value = static_cast<T>(value + momentum * (goal - value)); };
        if (mean) move(entry<T>(*mean, channel), seen.mean);
        if (variance) {
            move(entry<T>(*variance, channel),
                 seen.variance * static_cast<double>(count) / static_cast<double>(count - 1));
        }
    }
};

[[noreturn]] void raise_single_value(const char* what, const tensor& input) {
    throw ValueError(std::string("Expected more than 1 ") + what + " when training, got input size torch.Size(" +
                     sizes_text(input.shape) + ")");
}

}  // namespace

tensor layer_norm(const tensor& input, const dims& shape, const optional_tensor& weight, const optional_tensor& bias,
                  double epsilon) {
    return normalise_rows(input, shape, weight, bias, epsilon, true);
}

tensor rms_norm(const tensor& input, const dims& shape, const optional_tensor& weight, std::optional<double> epsilon) {
    const double smallest = input.type == nd::dtype::float32 ? std::numeric_limits<float>::epsilon()
                                                             : std::numeric_limits<double>::epsilon();
    return normalise_rows(input, shape, weight, none, epsilon.value_or(smallest), false);
}

tensor group_norm(const tensor& input, std::int64_t groups, const optional_tensor& weight, const optional_tensor& bias,
                  double epsilon) {
    const channel_norm norm(input, weight, bias, epsilon);
    if (groups <= 0 || norm.channels % groups != 0) {
        fail("Expected number of channels in input to be divisible by num_groups, but got input of shape " +
             sizes_text(input.shape) + " and num_groups=" + std::to_string(groups));
    }
    const extent width = norm.channels / groups;
    with_float_type(input, [&]<class T>(T) {
        for (extent sample = 0; sample < norm.samples; ++sample) {
            for (extent first = 0; first < norm.channels; first += width) {
                const moments by = runs<T>{norm.at<T>(sample, first), width * norm.plane}.measure();
                for (extent channel = first; channel < first + width; ++channel) norm.apply<T>(sample, channel, by);
            }
        }
    });
    return in_format_of(input, norm.result);
}

tensor batch_norm(const tensor& input, const optional_tensor& running_mean, const optional_tensor& running_variance,
                  const optional_tensor& weight, const optional_tensor& bias, bool measure, double momentum,
                  double epsilon) {
    const channel_norm norm(input, weight, bias, epsilon);
    const running_moments running{running_mean, running_variance};
    running.check(norm, measure);
    const extent count = norm.samples * norm.plane;
    if (measure && count == 1) raise_single_value("value per channel", input);
    with_float_type(input, [&]<class T>(T) {
        for (extent channel = 0; channel < norm.channels && count > 0; ++channel) {
            const runs<T> values{norm.at<T>(0, channel), norm.plane, norm.samples, norm.channels * norm.plane};
            const moments by = measure ? values.measure() : running.read<T>(channel);
            for (extent sample = 0; sample < norm.samples; ++sample) norm.apply<T>(sample, channel, by);
            if (measure) running.update<T>(channel, by, count, momentum);
        }
    });
    return in_format_of(input, norm.result);
}

tensor instance_norm(const tensor& input, const optional_tensor& running_mean, const optional_tensor& running_variance,
                     const optional_tensor& weight, const optional_tensor& bias, bool measure, double momentum,
                     double epsilon) {
    if (!measure) return dense(batch_norm(input, running_mean, running_variance, weight, bias, false, 0, epsilon));
    const channel_norm norm(input, weight, bias, epsilon);
    const running_moments running{running_mean, running_variance};
    running.check(norm, measure);
    if (norm.plane == 1) raise_single_value("spatial element", input);
    with_float_type(input, [&]<class T>(T) {
        for (extent channel = 0; channel < norm.channels && norm.samples > 0; ++channel) {
            moments average;
            for (extent sample = 0; sample < norm.samples; ++sample) {
                const moments by = runs<T>{norm.at<T>(sample, channel), norm.plane}.measure();
                norm.apply<T>(sample, channel, by);
                average.mean += by.mean / static_cast<double>(norm.samples);
                average.variance += by.variance / static_cast<double>(norm.samples);
            }
            running.update<T>(channel, average, norm.plane, momentum);
        }
    });
    return norm.result;
}

}  // namespace dy::nn
