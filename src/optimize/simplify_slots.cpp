// Finds the cheapest form of each global, and drops stores that need no storage. Boundness must be settled.
//
//     @limit = 10; @unused = f(); @total = 0; ...    ->    f(); total = 0; ...
//
// Here `limit` is assigned nowhere else, so it is a constant, and only the top level uses `total`, so it is a local.
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

struct GlobalUse {
    std::vector<const Stmt*> stores;
    bool is_read = false;
    bool is_used_in_functions = false;
    Variable* local = nullptr;
};

using GlobalUses = std::unordered_map<const Global*, GlobalUse>;

GlobalUses find_uses(const Program& program) {
    GlobalUses uses;
    for (const Function* function : program.functions) {
        const auto use_of = [&](const Expr& place) -> GlobalUse& {
            GlobalUse& use = uses[place.global];
            use.is_used_in_functions |= function != program.top_level;
            return use;
        };
        for_each_statement(function->body, [&](const Stmt& statement) {
            for_each_evaluated(statement, [&](const Expr& node) {
                if (node.op == Expr::Op::global) use_of(node).is_read = true;
            });
            if (statement.op == Stmt::Op::assign && statement.target->op == Expr::Op::global) {
                use_of(*statement.target).stores.push_back(&statement);
            }
        });
    }
    return uses;
}

bool is_plain_constant(const Expr& value) {
    return value.op == Expr::Op::constant &&
           (is_arithmetic(*value.type) || value.type->kind == Type::Kind::enumeration || value.type->cpp == "dy::str");
}

void choose_form(Context& context, Global& global, GlobalUse& use) {
    if (global.needs_flag || global.initializer != nullptr || is_one_valued(*global.type)) return;
    if (use.stores.size() == 1 && is_plain_constant(*use.stores[0]->value)) {
        global.constant = context.make.copy(*use.stores[0]->value);
    } else if (!use.is_used_in_functions) {
        use.local = context.make.variable(global.name, global.type);
        use.local->is_named = true;
    }
}

bool needs_no_store(Context& context, const Expr& place, GlobalUses& uses) {
    const Slot& slot = slot_of(place);
    if (slot.needs_flag) return false;
    if (is_one_valued(*slot.type)) return true;
    if (place.op != Expr::Op::global) return false;
    return place.global->constant != nullptr ||
           (!uses[place.global].is_read && !context.finalizers.may_run_for(*slot.type));
}

void rewrite_store(Context& context, Stmt& statement, GlobalUses& uses) {
    if (statement.op == Stmt::Op::unbind && !slot_of(*statement.target).needs_flag) {
        // Nothing asks whether it is bound, so all that is left to do is to let go of the value.
        statement.op = Stmt::Op::assign;
        statement.value = context.make.constant(statement.target->type);
    }
    if (statement.op == Stmt::Op::assign && statement.target->op != Expr::Op::local &&
        needs_no_store(context, *statement.target, uses)) {
        statement.op = Stmt::Op::evaluate;
        statement.target = nullptr;
    }
}

}  // namespace

void simplify_slots(Context& context) {
    GlobalUses uses = find_uses(context.program);
    for (Global* global : context.program.globals) choose_form(context, *global, uses[global]);
    for (const Function* function : context.program.functions) {
        for_each_statement(function->body, [&](Stmt& statement) { rewrite_store(context, statement, uses); });
    }
    for_each_expression(context.program.top_level->body, [&](Expr& node) {
        if (node.op != Expr::Op::global) return;
        if (Variable* local = uses[node.global].local) node = *context.make.local(local);
    });
}

}  // namespace dy2cpp::optimize
