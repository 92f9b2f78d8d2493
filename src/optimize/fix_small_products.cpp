// Gives a small matrix product its sizes where they are known, and keeps its result on the stack if only another such
// product, or a map over arrays of its shape, reads it.
//
//     add(matmul(matmul(f, p), g), q)    ->    add(stack_matmul<6, 6, 6>(stack_matmul<6, 6, 6>(f, p), g), q)
#include <algorithm>
#include <string>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Beyond it, straight code no longer beats the runtime's loops.
constexpr std::int64_t largest_size = 8;

bool is_small(const Expr& array) {
    const std::vector<std::int64_t>& sizes = known_sizes(array);
    if (!is_array(*array.type) || sizes.empty() || sizes.size() > 2) return false;
    const std::string& element = array.type->arguments[0]->cpp;
    return (element == "double" || element == "float") && rank_of(*array.type) == std::ssize(sizes) &&
           std::ranges::all_of(sizes, [](std::int64_t size) { return size > 0 && size <= largest_size; });
}

bool is_small_product(const Expr& node) {
    if (node.op != Expr::Op::primitive || !node.primitive->meaning.contains("fixed_sizes")) return false;
    const Expr& a = *node.operands[0];
    const Expr& b = *node.operands[1];
    return is_small(a) && is_small(b) && known_sizes(a).back() == known_sizes(b).front();
}

/// Whether the runtime's loop for arrays on the stack serves `node`, given that `product` is one of its inputs.
bool takes_from_stack(Expr& node, const Expr& product) {
    if (!is_map(&node) || !node.primitive->meaning.contains("takes_fixed") || !is_small(product)) return false;
    const ArrayLoop loop(node);
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Expr& input = *loop.input(i);
        if (!is_arithmetic(*input.type) && !(is_small(input) && known_sizes(input) == known_sizes(product)))
            return false;
    }
    return true;
}

void fix(Program& program, Expr& product, bool stays_on_stack) {
    const std::vector<std::int64_t>& left = known_sizes(*product.operands[0]);
    const std::vector<std::int64_t>& right = known_sizes(*product.operands[1]);
    const std::string sizes = std::to_string(left.size() == 2 ? left[0] : 1) + ", " + std::to_string(right[0]) + ", " +
                              std::to_string(right.size() == 2 ? right[1] : 1);
    product.primitive = &program.storage.primitives.emplace_back(
        Primitive{(stays_on_stack ? "dy::stack_matmul<" : "dy::matmul<") + sizes + ">($0, $1)",
                  product.primitive->meaning.at("fixed_sizes"), product.primitive->access, ""});
}

void rewrite(Program& program, Expr& node, bool stays_on_stack) {
    const bool is_fixed = is_small_product(node);
    if (is_fixed) fix(program, node, stays_on_stack);
    for (Expr* operand : node.operands) {
        rewrite(program, *operand, is_small_product(*operand) && (is_fixed || takes_from_stack(node, *operand)));
    }
}

}  // namespace

void fix_small_products(Context& context, Function& function) {
    for_each_statement(function.body, [&](const Stmt& statement) {
        if (statement.value != nullptr) rewrite(context.program, *statement.value, false);
    });
}

}  // namespace dy2cpp::optimize
