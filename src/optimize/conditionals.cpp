#include "optimize/conditionals.hpp"

#include <algorithm>

#include "ir/queries.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

constexpr int max_depth = 12;

bool fits_in(const Expr& value, int depth) {
    return depth > 0 && std::all_of(value.operands.begin(), value.operands.end(),
                                    [&](const Expr* operand) { return fits_in(*operand, depth - 1); });
}

}  // namespace

bool can_be_operand(const Expr& value) { return value.op != Expr::Op::yield && fits_in(value, max_depth); }

Stmt* sole_assignment(const Block& arm) {
    const Variable* target = arm.size() == 1 ? assigned_variable(*arm[0]) : nullptr;
    return target != nullptr && !target->is_named && can_be_operand(*arm[0]->value) ? arm[0] : nullptr;
}

Expr* conditional(Factory& make, Expr* condition, Expr* if_true, Expr* if_false) {
    const Type* type = if_true->type;
    if (type == condition->type) {
        const auto first = constant_truth(*if_true);
        const auto second = constant_truth(*if_false);
        if (first && second && first != second) return *first ? condition : make.negation(condition);
        if (second == false) return make.operation(Expr::Op::logical_and, type, {condition, if_true});
        if (first == true) return make.operation(Expr::Op::logical_or, type, {condition, if_false});
        if (first == false) return make.operation(Expr::Op::logical_and, type, {make.negation(condition), if_false});
        if (second == true) return make.operation(Expr::Op::logical_or, type, {make.negation(condition), if_true});
    }
    return make.operation(Expr::Op::select, type, {condition, if_true, if_false});
}

}  // namespace dy2cpp::optimize
