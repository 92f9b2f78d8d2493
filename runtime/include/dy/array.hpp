// N-dimensional arrays: dy::array<T, Rank>, and the operations that translated NumPy code is made of.
#pragma once

#include "dy/array/any_array.hpp"
#include "dy/array/any_rank.hpp"
#include "dy/array/array.hpp"
#include "dy/array/borrow.hpp"
#include "dy/array/element.hpp"
#include "dy/array/errors.hpp"
#include "dy/array/loop.hpp"
#include "dy/array/math.hpp"
#include "dy/array/text.hpp"
#include "dy/array/views.hpp"
