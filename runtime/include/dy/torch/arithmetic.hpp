// add(a, b), mul_(a, 2.0f) and so on: the operators of dy/array/operators.hpp, with PyTorch's rules and names.
#pragma once

#include "dy/array/operators.hpp"
#include "dy/torch.hpp"

namespace dy::torch {

#define DY_DEFINE_ARITHMETIC(name, op)                                                                               \
    template <class A, nd::float_operands<A> B>                                                                      \
    auto name(A&& a, B&& b) {                                                                                        \
        return torch::map<nd::broadcast_result<A, B>>(nd::arithmetic<op>(), std::forward<A>(a), std::forward<B>(b)); \
    }                                                                                                                \
    template <class T, int Rank, nd::float_operands<T> B>                                                            \
    void name##_(const array<T, Rank>& a, const B& b) {                                                              \
        torch::assign(a, nd::arithmetic<op>(), a, b);                                                                \
    }
DY_DEFINE_ARITHMETIC(add, '+')
DY_DEFINE_ARITHMETIC(sub, '-')
DY_DEFINE_ARITHMETIC(mul, '*')
DY_DEFINE_ARITHMETIC(div, '/')
#undef DY_DEFINE_ARITHMETIC

}  // namespace dy::torch
