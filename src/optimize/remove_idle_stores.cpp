// Removes the store of a value into the field or global that it was read from, which an in-place operator leaves.
//
//     x = self.x; update(x); self.x = x    ->    x = self.x; update(x)
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// How many statements may lie between the two. The limit keeps the cost linear.
constexpr int max_distance = 64;

bool is_idle(Context& context, const Usage& usage, const Stmt& store) {
    if (store.op != Stmt::Op::assign || store.target->op == Expr::Op::local || store.value->op != Expr::Op::local) {
        return false;
    }
    const Stmt* load = usage.definition(store.value->variable);
    if (load == nullptr || load->value->op != store.target->op) return false;
    const Slot& slot = slot_of(*store.target);
    const int from = usage.position(load);
    const int to = usage.position(&store);
    if (&slot != &slot_of(*load->value) || to - from > max_distance || !usage.in_same_block(from, to)) return false;
    if (store.target->op == Expr::Op::field) {
        const Expr* object = store.target->operands[0];
        if (object->op != Expr::Op::local || !is_local(load->value->operands[0], object->variable) ||
            usage.changes_between(object->variable, from, to)) {
            return false;
        }
    }
    for (int position = from + 1; position < to; ++position) {
        const Stmt* between = usage.statement_at(position);
        if (between != nullptr && context.effects.of_statement(*between).writes[context.effects.location(slot)]) {
            return false;
        }
    }
    return true;
}

}  // namespace

void remove_idle_stores(Context& context, Function& function) {
    const Usage usage(function);
    for_each_block(function.body, [&](Block& block) {
        std::erase_if(block, [&](const Stmt* statement) { return is_idle(context, usage, *statement); });
    });
}

}  // namespace dy2cpp::optimize
