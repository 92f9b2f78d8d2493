// PyTorch's random stream for the CPU: the same seed gives the same numbers.
#pragma once

#include "dy/object.hpp"
#include "dy/torch/tensor.hpp"

namespace dy::torch {

// Only new_generator() makes one; its state is the runtime's own.
struct generator : object {
    std::int64_t initial_seed = 0;
};

ref<generator> new_generator(std::int64_t seed);
void manual_seed(const ref<generator>& source, std::int64_t seed);
std::int64_t seed_from_system();

// The state as bytes, which only set_state() can read.
tensor get_state(const ref<generator>& source);
void set_state(const ref<generator>& source, const tensor& state);

// These fill a tensor of float or double.
void uniform(const tensor& x, double low, double high, const ref<generator>& source);
void normal(const tensor& x, double mean, double deviation, const ref<generator>& source);
void exponential(const tensor& x, double rate, const ref<generator>& source);

// Fills a tensor of std::int64_t from [low, high).
void integers(const tensor& x, std::int64_t low, std::int64_t high, const ref<generator>& source);
tensor randperm(std::int64_t count, const ref<generator>& source);

// Draws with replacement from each row of a matrix of weights.
tensor multinomial(const tensor& weights, std::int64_t count, const ref<generator>& source);

}  // namespace dy::torch
