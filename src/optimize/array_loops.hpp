// The shape of the primitives that run a kernel over arrays.
#pragma once

#include <algorithm>
#include <optional>

#include "ir/queries.hpp"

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

/// An array's rank is the number among its type arguments, and is negative if it varies. A scalar has none.
inline std::optional<std::int64_t> rank_of(const ir::Type& type) {
    for (const ir::Type* argument : type.arguments) {
        if (argument->kind == ir::Type::Kind::number) return argument->id;
    }
    return std::nullopt;
}

/// Empty if not even the rank is known.
inline const std::vector<std::int64_t>& known_sizes(const ir::Expr& array) {
    return (array.variable != nullptr ? array.variable->shape : array.shape).sizes;
}

/// Whether the program may make a loop raise for the values of its elements, as `np.errstate` does.
inline bool may_trap(const ir::Program& program) {
    return std::ranges::any_of(program.storage.primitives,
                               [](const ir::Primitive& primitive) { return primitive.meaning.contains("traps"); });
}

/// An array loop's inputs, paired with the parameters of its kernel.
class ArrayLoop {
public:
    explicit ArrayLoop(ir::Expr& node) : node_(node), first_input_(*kernel_index(&node) + 1) {}

    ir::Expr& node() const { return node_; }
    ir::Expr& kernel() const { return *node_.operands[first_input_ - 1]; }
    std::size_t size() const { return kernel().parameters.size(); }
    ir::Expr* input(std::size_t i) const { return node_.operands[first_input_ + i]; }
    ir::Variable* parameter(std::size_t i) const { return kernel().parameters[i]; }

    std::vector<ir::Expr*> array_inputs() const {
        std::vector<ir::Expr*> arrays;
        std::copy_if(node_.operands.begin() + offset(first_input_), node_.operands.end(), std::back_inserter(arrays),
                     [](const ir::Expr* operand) { return ir::is_array(*operand->type); });
        return arrays;
    }

    void insert(std::size_t i, ir::Expr* input, ir::Variable* parameter) {
        node_.operands.insert(node_.operands.begin() + offset(first_input_ + i), input);
        kernel().parameters.insert(kernel().parameters.begin() + offset(i), parameter);
    }

    /// Drops an input. `definition`, which goes to the start of the kernel, assigns its parameter instead.
    void replace(std::size_t i, ir::Stmt* definition) {
        parameter(i)->is_named = false;
        node_.operands.erase(node_.operands.begin() + offset(first_input_ + i));
        kernel().parameters.erase(kernel().parameters.begin() + offset(i));
        kernel().body.insert(kernel().body.begin(), definition);
    }

private:
    static std::ptrdiff_t offset(std::size_t i) { return static_cast<std::ptrdiff_t>(i); }

    ir::Expr& node_;
    std::size_t first_input_;
};

}  // namespace dy2cpp::optimize
