// Reading and writing the elements that indices name. Index tensors are of std::int64_t, and masks of bool.
#pragma once

#include <variant>
#include <vector>

#include "dy/torch/tensor.hpp"

namespace dy::torch {

// An index whose length is known only at run time. It refers to the items, so it lasts for one call.
class listed_key {
public:
    template <class Sequence>
    explicit listed_key(const Sequence& items) {
        for (const auto& item : items) add(item);
    }
    operator nd::subscripts() const noexcept { return {items_.data(), items_.size()}; }

private:
    template <class Item>
    void add(const Item& item) {
        if constexpr (!std::is_same_v<Item, never>) items_.emplace_back(item);
    }
    template <class... Members>
    void add(const std::variant<Members...>& item) {
        std::visit([this](const auto& member) { this->add(member); }, item);
    }

    std::vector<nd::subscript> items_;
};

// `x[key]`: a view, unless the key has a mask or a tensor of positions. Unlike NumPy, torch applies ints first.
tensor index(const tensor& x, nd::subscripts key);

// How a value that is written meets the element that is there.
enum class update : std::uint8_t { replace, sum, product, max, min };

// `x[key] = values`
void index_put(const tensor& x, const tensor& values, nd::subscripts key, update how = update::replace);

tensor index_select(const tensor& x, std::int64_t dim, const tensor& positions);

// Along `dim`, the element of `x` at each of `positions`; along the others, the one at the same place.
tensor gather(const tensor& x, std::int64_t dim, const tensor& positions);
// `values` has rank 0, or is at least as large as `positions`.
void scatter(const tensor& x, std::int64_t dim, const tensor& positions, const tensor& values, update how);

// One row of indices for each element of the mask that is set.
tensor nonzero(const tensor& mask);

}  // namespace dy::torch
