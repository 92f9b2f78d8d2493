#include "dy/matmul.hpp"
#include "internal.hpp"

namespace dy::torch {

tensor matmul(const tensor& a, const tensor& b) {
    if (a.rank() == 0 || b.rank() == 0) throw RuntimeError("both arguments to matmul need to be at least 1D");
    try {
        if (a.rank() <= 2 || b.rank() != 2 || a.size() == 0) return nd::matmul(a.as_operand(), b.as_operand());
        // A stack times one matrix is a single, larger product.
        const tensor rows = flatten(a, 0, -2);
        dims shape = a.shape;
        shape[a.rank() - 1] = b.shape[1];
        return nd::reshape(nd::matmul(rows.as_operand(), b.as_operand()), shape);
    } catch (const ValueError&) {
        throw RuntimeError("the shapes " + spelled(a.shape) + " and " + spelled(b.shape) + " cannot be multiplied");
    }
}

tensor einsum(const str& equation, std::initializer_list<tensor> operands) {
    return with_torch_errors([&] { return nd::einsum(equation, operands); });
}

}  // namespace dy::torch
