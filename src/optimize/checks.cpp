#include "optimize/checks.hpp"

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

void settle_checks(Context& context, Expr::Op kind, const std::function<bool(const Expr& place)>& is_bound) {
    const auto can_go = [&](const Expr& place) {
        if (place.op != kind) return false;
        if (is_bound(place)) return true;
        slot_of(place).needs_flag = true;
        return false;
    };
    for (Function* function : context.program.functions) {
        for_each_block(function->body, [&](Block& block) {
            std::erase_if(block, [&](const Stmt* statement) {
                for_each_evaluated(*statement, [&](Expr& node) {
                    if (node.op == Expr::Op::is_bound && can_go(*node.operands[0])) node = *context.make.boolean(true);
                });
                return statement->op == Stmt::Op::require_bound && can_go(*statement->target);
            });
        });
    }
}

}  // namespace dy2cpp::optimize
