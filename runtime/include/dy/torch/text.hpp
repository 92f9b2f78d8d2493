// Tensors as PyTorch prints them.
#pragma once

#include <optional>

#include "dy/str.hpp"
#include "dy/torch/tensor.hpp"

namespace dy::torch {

// See torch.set_printoptions. An empty number leaves its option as it is; an empty `scientific` lets the data decide.
void set_print_options(std::optional<std::int64_t> precision, std::optional<std::int64_t> threshold,
                       std::optional<std::int64_t> edge_items, std::optional<std::int64_t> line_width,
                       std::optional<bool> scientific) noexcept;

// `note`, if it is not empty, comes last in the parentheses.
str to_text(const tensor& x, const str& note);

}  // namespace dy::torch
