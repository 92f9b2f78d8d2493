// Matrix products.
#pragma once

#include "dy/array.hpp"

namespace dy {

namespace nd {
// `a @ b`, for operands of one element type: vectors, matrices, or stacks of them that broadcast.
any_array matmul(const operand& a, const operand& b);

// np.einsum, for operands of one element type.
any_array einsum(const str& specification, std::initializer_list<any_array> operands);
}  // namespace nd

template <class T, int Left, int Right>
auto matmul(const array<T, Left>& a, const array<T, Right>& b) {
    constexpr int larger = Left > Right ? Left : Right;
    if constexpr (larger == 1) {
        return *reinterpret_cast<const T*>(nd::matmul(a.as_operand(), b.as_operand()).data);
    } else {
        return array<T, (Left == 1 || Right == 1 ? larger - 1 : larger)>(nd::matmul(a.as_operand(), b.as_operand()));
    }
}

}  // namespace dy
