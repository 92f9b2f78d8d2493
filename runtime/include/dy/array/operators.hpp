// `a + b`, `a *= 2.0` and so on for arrays of floats, with NumPy's broadcasting. Each is one loop: where translated
// code fuses several operations, it calls dy::map.
#pragma once

#include <type_traits>
#include <utility>

#include "dy/array/any_rank.hpp"
#include "dy/array/loop.hpp"

namespace dy {

namespace nd {

template <class Operand>
struct operand_traits {
    using element = Operand;
    static constexpr int rank = 0;
};
template <class T, int Rank>
struct operand_traits<array<T, Rank>> {
    using element = T;
    static constexpr int rank = Rank;
};

template <class Operand>
using element_of = typename operand_traits<std::remove_cvref_t<Operand>>::element;
template <class Operand>
inline constexpr int rank_of = operand_traits<std::remove_cvref_t<Operand>>::rank;

// Two arrays, or an array and a number, of one floating-point type.
template <class A, class B>
concept float_operands = std::is_floating_point_v<element_of<A>> && std::is_same_v<element_of<A>, element_of<B>>;

template <class A, class B>
using broadcast_result = array < element_of<A>,
      rank_of<A> == any_rank || rank_of<B> == any_rank ? any_rank : rank_of<A><rank_of<B> ? rank_of<B> : rank_of<A>>;

template <char Operator>
struct arithmetic {
    template <class T>
    T operator()(T a, T b) const noexcept {
        return Operator == '+' ? a + b : Operator == '-' ? a - b : Operator == '*' ? a * b : a / b;
    }
};

}  // namespace nd

#define DY_DEFINE_OPERATOR(op)                                                                                  \
    template <class A, nd::float_operands<A> B>                                                                 \
    auto operator op(A&& a, B&& b) {                                                                            \
        return map<nd::broadcast_result<A, B>>(nd::arithmetic<*#op>(), std::forward<A>(a), std::forward<B>(b)); \
    }                                                                                                           \
    template <class T, int Rank, nd::float_operands<T> B>                                                       \
    void operator op##=(const array<T, Rank>& a, const B& b) {                                                  \
        assign(a, nd::arithmetic<*#op>(), a, b);                                                                \
    }
DY_DEFINE_OPERATOR(+)
DY_DEFINE_OPERATOR(-)
DY_DEFINE_OPERATOR(*)
DY_DEFINE_OPERATOR(/)
#undef DY_DEFINE_OPERATOR

}  // namespace dy
