// The operations of PyTorch's tensors. A tensor is a dy::array; these differ from NumPy's in their rules and errors.
#pragma once

#include "dy/array.hpp"
#include "dy/torch/element.hpp"
#include "dy/torch/indexing.hpp"
#include "dy/torch/lanes.hpp"
#include "dy/torch/loop.hpp"
#include "dy/torch/products.hpp"
#include "dy/torch/random.hpp"
#include "dy/torch/tensor.hpp"
#include "dy/torch/text.hpp"
#include "dy/torch/typed.hpp"
#include "dy/torch/views.hpp"
