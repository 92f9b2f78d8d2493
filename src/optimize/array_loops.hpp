// The shape of the primitives that run a kernel over arrays.
#pragma once

#include <algorithm>
#include <optional>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

/// Which operand is the kernel, if `node` is an array loop. The kernel's inputs follow it.
inline std::optional<std::size_t> kernel_index(const ir::Expr* node) {
    if (node == nullptr || node->op != ir::Expr::Op::primitive) return std::nullopt;
    if (node->primitive->fusion == ir::Primitive::Fusion::none) return std::nullopt;
    const auto kernel = std::find_if(node->operands.begin(), node->operands.end(),
                                     [](const ir::Expr* operand) { return operand->op == ir::Expr::Op::kernel; });
    if (kernel == node->operands.end()) return std::nullopt;
    return static_cast<std::size_t>(kernel - node->operands.begin());
}

inline bool is_map(const ir::Expr* node) {
    return kernel_index(node) && node->primitive->fusion == ir::Primitive::Fusion::map;
}

}  // namespace dy2cpp::optimize
