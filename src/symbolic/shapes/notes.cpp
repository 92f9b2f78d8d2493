#include "symbolic/shapes/notes.hpp"

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

ir::KnownShape known_shape(const Array* array, const Environment& facts) {
    if (array == nullptr || !array->has_rank) return {};
    ir::KnownShape shape;
    for (const Value size : array->sizes) {
        // Anything more than a merged symbol is rarely constant, and costly to simplify.
        const Value merged = size.op() == Op::symbol ? facts.simplify(size) : size;
        shape.sizes.push_back(merged.as_int().value_or(ir::KnownShape::varies));
    }
    return shape;
}

}  // namespace

void Notes::saw_array(ir::KnownShape& place, const Array* array, const Environment& facts) {
    const ir::KnownShape seen = known_shape(array, facts);
    ir::KnownShape& known = shapes_.try_emplace(&place, seen).first->second;
    if (known.sizes.size() != seen.sizes.size()) known.sizes.clear();
    for (std::size_t axis = 0; axis < known.sizes.size(); ++axis) {
        if (known.sizes[axis] != seen.sizes[axis]) known.sizes[axis] = ir::KnownShape::varies;
    }
}

void Notes::saw_check(ir::Expr& call, bool is_proved, bool has_equal_shapes) {
    Check& known = checks_.try_emplace(&call, Check{true, true}).first->second;
    known.is_proved &= is_proved;
    known.has_equal_shapes &= has_equal_shapes;
}

void Notes::saw_answer(ir::Expr& predicate, std::optional<bool> answer) {
    std::optional<bool>& known = answers_.try_emplace(&predicate, answer).first->second;
    if (known != answer) known.reset();
}

void Notes::give_up_on(const ir::Block& block) {
    if (!given_up_.insert(&block).second) return;
    ir::for_each_expression(block, [&](ir::Expr& node) {
        if (category_of(*node.type) == Category::array) shapes_[&node.shape] = {};
        if (node.op != ir::Expr::Op::primitive) return;
        checks_[&node] = {};
        answers_[&node].reset();
    });
    ir::for_each_statement(block, [&](const ir::Stmt& statement) {
        if (ir::Variable* variable = ir::assigned_variable(statement)) shapes_[&variable->shape] = {};
    });
}

void Notes::apply() const {
    for (const auto& [place, shape] : shapes_) *place = shape;
    for (const auto& [call, check] : checks_) {
        call->has_fitting_shapes = check.is_proved;
        call->has_equal_shapes = check.has_equal_shapes;
    }
    for (const auto& [predicate, answer] : answers_) {
        if (!answer) continue;
        ir::Expr constant;
        constant.type = predicate->type;
        constant.literal = *answer;
        *predicate = constant;
    }
}

}  // namespace dy2cpp::symbolic::shapes
