// The run-time layout predicates, against the answers of NumPy and PyTorch.
#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "dy/array/layout.hpp"

namespace {

namespace nd = dy::nd;

struct recorded {
    std::initializer_list<nd::extent> sizes;
    std::initializer_list<nd::extent> strides;
    const char* answers;
};

const recorded layouts[] = {
#include "../recorded_layouts.inc"
};

}  // namespace

TEST_CASE("layout predicates agree with NumPy and PyTorch") {
    for (const recorded& layout : layouts) {
        const nd::operand array{nullptr, layout.sizes.begin(), layout.strides.begin(),
                                static_cast<int>(layout.sizes.size()), nd::dtype::float64};
        std::string answers;
        for (const auto predicate : {nd::is_c_contiguous, nd::is_f_contiguous, nd::is_non_overlapping_and_dense,
                                     nd::is_channels_last_contiguous, nd::has_channels_last_strides})
            answers += predicate(array) ? '1' : '0';
        CAPTURE(&layout - layouts);
        CHECK(answers == std::string(layout.answers));
    }
}
