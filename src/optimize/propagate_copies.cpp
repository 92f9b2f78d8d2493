// Replaces generated variables by the constant, variable or part of a variable that they copy, and folds operations
// that undo each other. The copies are left for `remove_dead_code`.
//
//     t1 = x; t2 = tuple(t1, 1); t3 = item 0(t2); f(t3)    ->    f(x)
//
// Where the user's variable copies a generated one, the generated one takes its name instead.
//
//     loop t1 from 0 { i = t1; f(i) }    ->    loop i from 0 { f(i) }
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

bool is_alternatives(const Type* type) { return type->kind == Type::Kind::alternatives; }

class Propagator {
public:
    Propagator(Context& context, const Function& function) : make_(context.make), usage_(function) {}

    bool changed = false;

    void rewrite(const Block& block) {
        for (Stmt* statement : block) rewrite(*statement);
    }

private:
    void rewrite(Stmt& statement) {
        const int here = usage_.position(&statement);
        for_each_kernel(statement, [&](const Expr& kernel) { rewrite(kernel.body); });
        for_each_evaluated(statement, [&](Expr& node) {
            if (const Expr* simpler = simplified(node, here)) {
                node = *make_.copy(*simpler);
                changed = true;
            }
        });
        if (Variable* target = assigned_variable(statement)) note_copy(target, statement, here);
        if (statement.counter != nullptr) counters_.insert(statement.counter);
        rewrite_arm(statement, statement.body, true);
        rewrite_arm(statement, statement.orelse, false);
    }

    /// Within an arm of a branch, its condition is known.
    void rewrite_arm(const Stmt& statement, const Block& arm, bool truth) {
        if (statement.op != Stmt::Op::branch) return rewrite(arm);
        const bool is_negated = statement.value->op == Expr::Op::logical_not;
        const Variable* tested = (is_negated ? statement.value->operands[0] : statement.value)->variable;
        if (tested == nullptr || tested->is_named || !is_unchanged_in(tested, statement, arm)) return rewrite(arm);
        replacements_[tested] = make_.boolean(truth != is_negated);
        rewrite(arm);
        replacements_.erase(tested);
    }

    bool is_unchanged_in(const Variable* variable, const Stmt& branch, const Block& arm) const {
        if (arm.empty()) return false;
        const int end = usage_.end_of_block(usage_.position(arm.front()));
        return !any_between(usage_.of(variable).writes, usage_.position(&branch), end);
    }

    /// Whether `value`, as computed at `from`, can be written again at `to`.
    bool is_repeatable(const Expr& value, int from, int to) const {
        if (value.op == Expr::Op::constant) return true;
        const Variable* source = projected_variable(value);
        return source != nullptr && !usage_.changes_between(source, from, to);
    }

    void note_copy(Variable* target, const Stmt& assignment, int here) {
        const std::vector<int>& reads = usage_.of(target).reads;
        if (reads.empty() || usage_.definition(target) == nullptr) return;
        const Expr& value = *assignment.value;
        if (!is_repeatable(value, here, reads.back())) return;
        if (target->is_named) {
            Variable* source = value.variable;
            if (source == nullptr || source->is_named) return;
            if (!counters_.contains(source) && usage_.definition(source) == nullptr) return;
            source->name = target->name;
            source->is_named = true;
        }
        replacements_[target] = &value;
    }

    /// The expression that made `operand`, and where it did, if that was an `op`.
    std::pair<const Expr*, int> maker(const Expr& operand, Expr::Op op, int here) const {
        if (operand.op == op) return {&operand, here};
        if (operand.op != Expr::Op::local || operand.variable->is_named) return {};
        const Stmt* definition = usage_.definition(operand.variable);
        if (definition == nullptr || definition->value->op != op) return {};
        return {definition->value, usage_.position(definition)};
    }

    const Expr* simplified(const Expr& node, int here) {
        switch (node.op) {
            case Expr::Op::local: {
                const auto found = replacements_.find(node.variable);
                return found != replacements_.end() ? found->second : nullptr;
            }
            case Expr::Op::tuple_item: {
                const auto [tuple, position] = maker(*node.operands[0], Expr::Op::make_tuple, here);
                const Expr* item = tuple != nullptr ? tuple->operands[node.index] : nullptr;
                return item != nullptr && is_repeatable(*item, position, here) ? item : nullptr;
            }
            case Expr::Op::logical_not: {
                const auto truth = constant_truth(*node.operands[0]);
                return truth ? make_.boolean(!*truth) : nullptr;
            }
            case Expr::Op::convert: return simplified_conversion(node, here);
            case Expr::Op::holds: return simplified_test(node, here);
            default: return nullptr;
        }
    }

    const Expr* simplified_conversion(const Expr& node, int here) {
        const Expr& operand = *node.operands[0];
        if (operand.type == node.type) return &operand;
        if (!is_alternatives(operand.type) && !is_alternatives(node.type)) return nullptr;
        const auto [inner, position] = maker(operand, Expr::Op::convert, here);
        if (inner == nullptr) return nullptr;
        const Expr* original = inner->operands[0];
        return original->type == node.type && is_repeatable(*original, position, here) ? original : nullptr;
    }

    const Expr* simplified_test(const Expr& node, int here) {
        const Expr* widening = maker(*node.operands[0], Expr::Op::convert, here).first;
        if (widening == nullptr) return nullptr;
        const std::vector<const Type*>& members = widening->type->arguments;
        const auto held = std::find(members.begin(), members.end(), widening->operands[0]->type);
        return held != members.end() ? make_.boolean(*held == members[node.index]) : nullptr;
    }

    Factory& make_;
    const Usage usage_;
    std::unordered_map<const Variable*, const Expr*> replacements_;
    std::unordered_set<const Variable*> counters_;
};

}  // namespace

bool propagate_copies(Context& context, Function& function) {
    Propagator propagator(context, function);
    propagator.rewrite(function.body);
    return propagator.changed;
}

}  // namespace dy2cpp::optimize
