// What the kernels of torch.nn take and give. Unless they say otherwise they work on float32 or float64, need all
// their operands in one of those, return a new tensor, and raise RuntimeError for shapes that do not fit.
#pragma once

#include <optional>

#include "dy/array.hpp"

namespace dy::nn {

using tensor = nd::any_array;

// A tensor, or Python's None.
class optional_tensor : public std::optional<tensor> {
public:
    optional_tensor(none_t) noexcept {}

    template <class T, int Rank>
    optional_tensor(const array<T, Rank>& value) noexcept : optional(tensor(value)) {}

    template <class T, int Rank>
    optional_tensor(const std::optional<array<T, Rank>>& value) noexcept {
        if (value) emplace(tensor(*value));
    }
};

}  // namespace dy::nn
