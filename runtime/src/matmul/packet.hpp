// One vector register of floats or doubles. Use these only in functions marked DY_WIDE_VECTORS.
#pragma once

#include <concepts>
#include <cstring>

#include "dy/array/tile.hpp"

namespace dy::nd {

#if defined(__x86_64__)
inline constexpr int packet_bytes = 32;
#else
inline constexpr int packet_bytes = 16;
#endif

template <std::floating_point T>
struct packet {
    static constexpr int size = packet_bytes / sizeof(T);
    using native [[gnu::vector_size(packet_bytes)]] = T;

    DY_WIDE_VECTORS [[gnu::always_inline]] void load(const T* source) { std::memcpy(&values, source, packet_bytes); }
    DY_WIDE_VECTORS [[gnu::always_inline]] void store(T* target) const { std::memcpy(target, &values, packet_bytes); }
    DY_WIDE_VECTORS [[gnu::always_inline]] void fill(T value) { values = value - native{}; }

    // Fused even in a portable build, which forbids the compiler to do that by itself.
    DY_WIDE_VECTORS [[gnu::always_inline]] void add_product(const packet& a, const packet& b) {
#if defined(__x86_64__)
        if constexpr (sizeof(T) == 4) values = __builtin_ia32_vfmaddps256(a.values, b.values, values);
        if constexpr (sizeof(T) == 8) values = __builtin_ia32_vfmaddpd256(a.values, b.values, values);
#else
        values += a.values * b.values;
#endif
    }

    DY_WIDE_VECTORS [[gnu::always_inline]] T sum() const {
        T total = values[0] + values[size / 2];
        for (int i = 1; i < size / 2; ++i) total += values[i] + values[i + size / 2];
        return total;
    }

    native values;
};

}  // namespace dy::nd
