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

std::vector<const Type*> members_of(const Type& type) {
    return type.kind == Type::Kind::alternatives ? type.arguments : std::vector{&type};
}

/// Whether each member of `part` is one of `whole`, and no other member of `whole` converts to it.
bool is_subset(const Type& part, const Type& whole) {
    const std::vector<const Type*> parts = members_of(part);
    const std::vector<const Type*> all = members_of(whole);
    return std::all_of(parts.begin(), parts.end(), [&](const Type* member) {
        return member->cpp != "dy::exception" && std::find(all.begin(), all.end(), member) != all.end();
    });
}

class Propagator {
public:
    Propagator(Context& context, const Function& function, Form form)
        : make_(context.make), finalizers_(context.finalizers), usage_(function), form_(form) {}

    void rewrite(const Block& block) {
        for (Stmt* statement : block) rewrite(*statement);
    }

private:
    void rewrite(Stmt& statement) {
        const int here = usage_.position(&statement);
        for_each_kernel(statement, [&](const Expr& kernel) { rewrite(kernel.body); });
        for_each_evaluated(statement, [&](Expr& node) {
            if (const Expr* simpler = simplified(node, here)) node = *make_.copy(*simpler);
        });
        if (Variable* target = assigned_variable(statement)) {
            if (!note_copy(target, statement, here)) assign_directly(target, statement, here);
        }
        for (const Variable* variable : {statement.counter, statement.caught}) {
            if (variable != nullptr) bound_by_header_.insert(variable);
        }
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

    bool can_take_name(const Variable* source) const {
        if (source == nullptr || source->is_named) return false;
        if (bound_by_header_.contains(source) || usage_.definition(source) != nullptr) return true;
        // In flat code, a variable with several assignments may yet become a conditional expression.
        return form_ == Form::nested && !finalizers_.may_run_for(*source->type);
    }

    bool note_copy(Variable* target, const Stmt& assignment, int here) {
        const std::vector<int>& reads = usage_.of(target).reads;
        if (reads.empty() || usage_.definition(target) == nullptr) return false;
        const Expr& value = *assignment.value;
        if (!is_repeatable(value, here, reads.back())) return false;
        if (target->is_named) {
            if (!can_take_name(value.variable)) return false;
            value.variable->name = target->name;
            value.variable->is_named = true;
        }
        replacements_[target] = &value;
        return true;
    }

    /// `t = f(); x = t; g(t)` is `x = f(); g(x)`.
    void assign_directly(Variable* target, Stmt& copy, int here) {
        const Variable* source = copy.value->variable;
        if (source == nullptr || source->is_named || !target->is_named) return;
        Stmt* definition = usage_.definition(source);
        const std::vector<int>& reads = usage_.of(source).reads;
        if (definition == nullptr || usage_.position(definition) != here - 1 || reads.size() < 2) return;
        if (usage_.changes_between(target, here, reads.back())) return;
        definition->target->variable = target;
        copy.value->variable = target;
        replacements_[source] = copy.value;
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
            case Expr::Op::primitive: return retyped_constant(node);
            case Expr::Op::convert: return simplified_conversion(node, here);
            case Expr::Op::holds: return simplified_test(node, here);
            default: return nullptr;
        }
    }

    /// A constant that changes type only in Python, as from float to float64, or a float that is made a float32.
    const Expr* retyped_constant(const Expr& node) {
        if (node.operands.size() != 1 || node.operands[0]->op != Expr::Op::constant) return nullptr;
        const Expr& operand = *node.operands[0];
        const bool is_same =
            node.primitive->pattern == "$0" && is_arithmetic(*node.type) && node.type->cpp == operand.type->cpp;
        const bool is_rounded = node.primitive->meaning.contains("rounds") && node.type->cpp == "float" &&
                                operand.type->cpp == "double" && std::holds_alternative<double>(operand.literal) &&
                                (operand.spelling == nullptr || operand.spelling->form == Spelling::Form::operation);
        if (!is_same && !is_rounded) return nullptr;
        Expr* retyped = make_.copy(operand);
        retyped->type = node.type;
        if (is_rounded) retyped->literal = static_cast<double>(static_cast<float>(std::get<double>(operand.literal)));
        return retyped;
    }

    /// What `operand` is a conversion of, if that can still be named and nothing was lost on the way.
    Expr* unconverted(const Expr& operand, int here) const {
        const auto [conversion, position] = maker(operand, Expr::Op::convert, here);
        if (conversion == nullptr) return nullptr;
        Expr* original = conversion->operands[0];
        const bool keeps_members =
            is_subset(*original->type, *operand.type) || is_subset(*operand.type, *original->type);
        return keeps_members && is_repeatable(*original, position, here) ? original : nullptr;
    }

    const Expr* simplified_conversion(const Expr& node, int here) {
        if (node.operands[0]->type == node.type) return node.operands[0];
        Expr* original = unconverted(*node.operands[0], here);
        if (original == nullptr || original->type == node.type) return original;
        const bool is_direct = is_subset(*node.type, *original->type) && is_subset(*node.type, *node.operands[0]->type);
        return is_direct ? make_.operation(Expr::Op::convert, node.type, {original}) : nullptr;
    }

    const Expr* simplified_test(const Expr& node, int here) {
        const Type* member = node.operands[0]->type->arguments[node.index];
        Expr* original = unconverted(*node.operands[0], here);
        if (original == nullptr) return nullptr;
        const std::vector<const Type*> members = members_of(*original->type);
        const auto found = std::find(members.begin(), members.end(), member);
        if (found == members.end() || members.size() == 1) return make_.boolean(found != members.end());
        Expr* test = make_.operation(Expr::Op::holds, node.type, {original});
        test->index = static_cast<std::size_t>(found - members.begin());
        return test;
    }

    Factory& make_;
    Finalizers& finalizers_;
    const Usage usage_;
    const Form form_;
    std::unordered_map<const Variable*, const Expr*> replacements_;
    std::unordered_set<const Variable*> bound_by_header_;
};

}  // namespace

void propagate_copies(Context& context, Function& function, Form form) {
    Propagator(context, function, form).rewrite(function.body);
}

}  // namespace dy2cpp::optimize
