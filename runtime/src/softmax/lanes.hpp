// Loops over dense rows, written so that they vectorise.
#pragma once

#include "dy/array/tile.hpp"

namespace dy::nn {

// Combines `term(i)` for i in [0, count), in independent lanes.
template <class T, class Term, class Combine>
T fold_in_lanes(nd::extent count, T start, const Term& term, const Combine& combine) {
    constexpr int lanes = 8;
    T partial[lanes];
    for (T& part : partial) part = start;
    nd::extent i = 0;
    for (; i + lanes <= count; i += lanes) {
#pragma GCC unroll 1
        for (int lane = 0; lane < lanes; ++lane) partial[lane] = combine(partial[lane], term(i + lane));
    }
    T total = start;
    for (; i < count; ++i) total = combine(total, term(i));
    for (const T part : partial) total = combine(total, part);
    return total;
}

template <class T, class Term>
T sum_of(nd::extent count, const Term& term) {
    return fold_in_lanes(count, T(0), term, [](T a, T b) { return a + b; });
}

template <class Turn>
DY_WIDE_VECTORS [[gnu::flatten]] void run_wide(nd::extent count, const Turn turn) {
    DY_INDEPENDENT_TURNS
    for (nd::extent i = 0; i < count; ++i) turn(i);
}

// Calls `turn(i)` for i in [0, count), with the widest vectors that the processor has. No turn may depend on another.
template <class Turn>
void for_each_wide(nd::extent count, const Turn& turn) {
    if (nd::has_wide_vectors()) return run_wide(count, turn);
    for (nd::extent i = 0; i < count; ++i) turn(i);
}

}  // namespace dy::nn
