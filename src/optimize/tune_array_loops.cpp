// Tells the runtime what only the translator knows about an array loop. Neither hint changes a result.
//
//     map(kernel(x) { return exp(x) }, a)    ->    map(interleaved(kernel(x) { return exp(x) }), a)
//     map(kernel, a, means)                  ->    map(kernel, a, as_column(means))    if `means` is n by 1
#include <algorithm>

#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

const Primitive interleaved{"dy::interleaved($0)", "", Primitive::Access::pure, ""};
const Primitive column{"dy::as_column($0)", "", Primitive::Access::pure, ""};

/// The runtime uses its vector loop only for longer rows.
constexpr std::int64_t longest_short_row = 7;

/// One call overlaps with that of the next turn by itself; several wait for each other.
bool has_several_vector_calls(const Expr& kernel) {
    int calls = 0;
    for_each_expression(kernel.body, [&](const Expr& node) {
        if (node.op == Expr::Op::primitive && node.primitive->meaning.contains("vector_call")) ++calls;
    });
    return calls > 1;
}

std::int64_t row_length(const Expr& array) {
    return known_sizes(array).empty() ? KnownShape::varies : known_sizes(array).back();
}

void tune(Factory& make, Expr& node) {
    const auto wrap = [&](Expr*& operand, const Primitive& hint) {
        operand = make.apply(&hint, operand->type, {operand});
    };
    const std::size_t kernel = *kernel_index(&node);
    const bool may_have_long_rows = std::ranges::any_of(ArrayLoop(node).array_inputs(), [](const Expr* input) {
        return rank_of(*input->type) != 0 &&
               (row_length(*input) == KnownShape::varies || row_length(*input) > longest_short_row);
    });
    for (std::size_t i = kernel + 1; i < node.operands.size() && may_have_long_rows; ++i) {
        Expr*& input = node.operands[i];
        if (is_array(*input->type) && rank_of(*input->type) > 1 && row_length(*input) == 1) wrap(input, column);
    }
    if (has_several_vector_calls(*node.operands[kernel])) wrap(node.operands[kernel], interleaved);
}

}  // namespace

void tune_array_loops(Context& context, Function& function) {
    std::vector<Expr*> loops;
    for_each_expression(function.body, [&](Expr& node) {
        if (kernel_index(&node)) loops.push_back(&node);
    });
    for (Expr* loop : loops) tune(context.make, *loop);
}

}  // namespace dy2cpp::optimize
