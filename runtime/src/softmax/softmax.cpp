#include "dy/softmax.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "lanes.hpp"

namespace dy::nn {
namespace {

using nd::extent;

template <class T>
constexpr T hidden = -std::numeric_limits<T>::infinity();

template <class T>
void softmax_rows(const T* source, T* target, extent size, extent length, bool logarithm) {
    for (const T* const end = source + size; source != end; source += length, target += length) {
        T largest = 0;
        const T total = shifted_exponentials(source, length, target, largest);
        if (logarithm) {
            const T shift = std::log(total);
            for (extent i = 0; i < length; ++i) target[i] = source[i] - largest - shift;
        } else {
            const T share = 1 / total;
            for (extent i = 0; i < length; ++i) target[i] *= share;
        }
    }
}

nd::any_array dense(const nd::any_array& array) {
    return nd::is_c_contiguous(array.as_operand()) ? array : nd::copy(array);
}

}  // namespace

template <class T>
T shifted_exponentials(const T* values, extent count, T* result, T& largest) {
    const T shift = largest = fold_in_lanes(
        count, hidden<T>, [=](extent i) { return values[i]; }, [](T a, T b) { return a < b ? b : a; });
    for_each_wide(count, [=](extent i) {
        // The vector exp would leave its fast path for each masked value.
        const bool is_hidden = values[i] == hidden<T>;
        const T power = np::exp(is_hidden ? T(0) : values[i] - shift);
        result[i] = is_hidden ? T(0) : power;
    });
    return sum_of<T>(count, [=](extent i) { return result[i]; });
}

template float shifted_exponentials(const float*, extent, float*, float&);
template double shifted_exponentials(const double*, extent, double*, double&);

nd::any_array softmax(const nd::any_array& input, std::int64_t axis, bool logarithm) {
    const auto with_axis_last = [&](const nd::any_array& array) {
        return dense(axis + 1 < array.rank() ? nd::swap_axes(array, axis, -1) : array);
    };
    const nd::any_array source = with_axis_last(input);
    const nd::any_array result = nd::empty(input.type, source.shape);
    const auto run = [&]<class T>(T) {
        softmax_rows(reinterpret_cast<const T*>(source.data), reinterpret_cast<T*>(result.data), source.size(),
                     input.rank() > 0 ? input.shape[axis] : 1, logarithm);
    };
    input.type == nd::dtype::float32 ? run(0.0f) : run(0.0);
    return with_axis_last(result);
}

}  // namespace dy::nn
