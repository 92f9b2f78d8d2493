// The commonest operations again, for dy::array, so that generated code need not name the type of each result:
//
//     dy::torch::transpose(dy::torch::view(x, batch, length, heads, -1), 1, 2)
//
// Where the arguments' types do not give the rank of the result, it is a template argument.
#pragma once

#include <concepts>

#include "dy/torch/indexing.hpp"
#include "dy/torch/lanes.hpp"
#include "dy/torch/products.hpp"
#include "dy/torch/views.hpp"

namespace dy::torch {

template <class T, class... Sizes>
using array_for = array<T, static_cast<int>(sizeof...(Sizes))>;

template <class T, std::integral... Sizes>
auto empty(Sizes... sizes) {
    return array_for<T, Sizes...>(torch::empty(nd::dtype_of<T>(), nd::dims{sizes...}));
}

template <class T, std::integral... Sizes>
auto zeros(Sizes... sizes) {
    return array_for<T, Sizes...>(torch::zeros(nd::dtype_of<T>(), nd::dims{sizes...}));
}

// These take one int for each dimension of the result.
#define DY_DEFINE_RESHAPING(name)                                                  \
    template <class T, int Rank, std::integral... Sizes>                           \
    auto name(const array<T, Rank>& x, Sizes... sizes) {                           \
        return array_for<T, Sizes...>(torch::name(tensor(x), nd::dims{sizes...})); \
    }
DY_DEFINE_RESHAPING(view)
DY_DEFINE_RESHAPING(reshape)
DY_DEFINE_RESHAPING(expand)
DY_DEFINE_RESHAPING(permute)
DY_DEFINE_RESHAPING(repeat)
#undef DY_DEFINE_RESHAPING

// These pass their other arguments on, and the rank of `x` gives the type of their result.
#define DY_DEFINE_TYPED(name, ...)                                   \
    template <class T, int Rank, class... Arguments>                 \
    auto name(const array<T, Rank>& x, const Arguments&... others) { \
        return __VA_ARGS__(torch::name(tensor(x), others...));       \
    }
DY_DEFINE_TYPED(alias, array<T, Rank>)
DY_DEFINE_TYPED(clone, array<T, Rank>)
DY_DEFINE_TYPED(contiguous, array<T, Rank>)
DY_DEFINE_TYPED(cumprod, array<T, Rank>)
DY_DEFINE_TYPED(cumsum, array<T, Rank>)
DY_DEFINE_TYPED(flip, array<T, Rank>)
DY_DEFINE_TYPED(index_select, array<T, Rank>)
DY_DEFINE_TYPED(movedim, array<T, Rank>)
DY_DEFINE_TYPED(narrow, array<T, Rank>)
DY_DEFINE_TYPED(transpose, array<T, Rank>)
DY_DEFINE_TYPED(unsqueeze, array<T, Rank == any_rank ? any_rank : Rank + 1>)
DY_DEFINE_TYPED(select, array<T, Rank == any_rank ? any_rank : Rank - 1>)
DY_DEFINE_TYPED(squeeze, array<T, any_rank>)
DY_DEFINE_TYPED(sort, std::tuple<array<T, Rank>, array<std::int64_t, Rank>>)
DY_DEFINE_TYPED(topk, std::tuple<array<T, Rank>, array<std::int64_t, Rank>>)
#undef DY_DEFINE_TYPED

template <int ResultRank, class T, int Rank>
auto flatten(const array<T, Rank>& x, std::int64_t first, std::int64_t last) {
    return array<T, ResultRank>(torch::flatten(tensor(x), first, last));
}

template <int ResultRank, class T, int Rank, class... Subscripts>
auto index(const array<T, Rank>& x, const Subscripts&... key) {
    return array<T, ResultRank>(torch::index(tensor(x), {nd::subscript(key)...}));
}

template <class T, int Rank, int IndexRank>
auto gather(const array<T, Rank>& x, std::int64_t dim, const array<std::int64_t, IndexRank>& positions) {
    return array<T, IndexRank>(torch::gather(tensor(x), dim, positions));
}

template <class T, int Left, int Right>
auto matmul(const array<T, Left>& a, const array<T, Right>& b) {
    constexpr int known = (Left > Right ? Left : Right) - (Left == 1 || Right == 1 ? 1 : 0);
    return array < T, Left == any_rank || Right == any_rank ? any_rank : known > (torch::matmul(tensor(a), tensor(b)));
}

}  // namespace dy::torch
