// Writes the value of a generated variable in place of its only use. C++ evaluates operands in any order, so a
// value moves only if it commutes with the statements that it passes and with the operands that it joins.
//
//     t1 = read(); t2 = add(x, 1); t3 = read(); f(t1, t2, t3)    ->    t1 = read(); f(t1, add(x, 1), read())
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/conditionals.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// How many statements a value may pass. The limit keeps the cost linear.
constexpr std::size_t max_distance = 64;

/// The variables that are read whenever the expression is evaluated, and only once.
void collect_eager_reads(Expr* node, std::vector<Expr*>& reads) {
    switch (node->op) {
        case Expr::Op::local: return reads.push_back(node);
        case Expr::Op::logical_and:
        case Expr::Op::logical_or:
        case Expr::Op::select: return collect_eager_reads(node->operands[0], reads);
        default:
            for (Expr* operand : node->operands) collect_eager_reads(operand, reads);
    }
}

class Nester {
public:
    Nester(Context& context, const Function& function) : context_(context), usage_(function) {
        for (const Variable* variable : usage_.variables()) {
            counts_[variable] = {usage_.of(variable).reads.size(), usage_.of(variable).writes.size()};
        }
    }

    /// Returns what a value must commute with to pass the block.
    Effects rewrite(Block& block) {
        std::vector<Entry> done;
        for (Stmt* statement : block) add(done, *statement);
        Effects effects;
        block.clear();
        for (const Entry& entry : done) {
            block.push_back(entry.statement);
            effects |= entry.effects;
        }
        return effects;
    }

private:
    struct Entry {
        Stmt* statement;
        Effects effects;
    };

    struct Counts {
        std::size_t reads;
        std::size_t writes;
    };

    void add(std::vector<Entry>& done, Stmt& statement) {
        for_each_kernel(statement, [&](Expr& kernel) { rewrite(kernel.body); });
        const int is_attempt = statement.op == Stmt::Op::attempt ? 1 : 0;
        handlers_ += is_attempt;
        Effects effects = rewrite(statement.body);
        handlers_ -= is_attempt;
        effects |= rewrite(statement.orelse);

        absorb_operands(done, statement);
        if (statement.op == Stmt::Op::branch && (rebuild_choice(statement) || rebuild_update(done, statement))) {
            effects = {};
        }
        effects |= context_.effects.of_statement(statement);
        // To a value that raises, a jump is a rival way out, and a store that a handler can see is a write.
        if (is_jump(statement) || (handlers_ > 0 && is_visible_store(statement))) effects.raises = "any";
        done.push_back({&statement, effects});
    }

    bool is_visible_store(const Stmt& statement) {
        const Variable* target = assigned_variable(statement);
        if (target == nullptr) return statement.counter != nullptr;
        return target->is_named || counts_[target].writes > 1;
    }

    bool rebuild_choice(Stmt& branch) {
        const Stmt* first = sole_assignment(branch.body);
        const Stmt* second = sole_assignment(branch.orelse);
        if (first == nullptr || second == nullptr || first->target->variable != second->target->variable) return false;
        --counts_[first->target->variable].writes;
        become_assignment(branch, first->target, conditional(context_.make, branch.value, first->value, second->value));
        return true;
    }

    /// `r = a; branch r { r = b }` is `r = a and b`.
    bool rebuild_update(std::vector<Entry>& done, Stmt& branch) {
        const Stmt* update = sole_assignment(branch.body);
        if (update == nullptr || !branch.orelse.empty() || done.empty()) return false;
        const Variable* result = update->target->variable;
        const Stmt& first = *done.back().statement;
        const bool is_or = branch.value->op == Expr::Op::logical_not;
        if (!is_local(is_or ? branch.value->operands[0] : branch.value, result) || assigned_variable(first) != result ||
            !can_be_operand(*first.value) || mentions(update->value, result) || handlers_ > 0) {
            return false;
        }
        --counts_[result].writes;
        --counts_[result].reads;
        const Expr::Op op = is_or ? Expr::Op::logical_or : Expr::Op::logical_and;
        become_assignment(branch, update->target,
                          context_.make.operation(op, result->type, {first.value, update->value}));
        done.pop_back();
        return true;
    }

    static void become_assignment(Stmt& branch, Expr* target, Expr* value) {
        branch.op = Stmt::Op::assign;
        branch.target = target;
        branch.value = value;
        branch.body.clear();
        branch.orelse.clear();
    }

    void absorb_operands(std::vector<Entry>& done, Stmt& statement) {
        std::vector<Expr*> reads;
        // What the absorbed values are unordered with: all but the outermost operation, which comes after them.
        Effects siblings;
        Expr* object = statement.target != nullptr && !statement.target->operands.empty()
                           ? statement.target->operands[0]
                           : nullptr;
        if (object != nullptr) {
            siblings = context_.effects.of_tree(object);
            siblings |= context_.effects.of_tree(statement.value);
            // Setting a flag beside the field names the object a second time.
            if (!slot_of(*statement.target).needs_flag) collect_eager_reads(object, reads);
        } else if (statement.value != nullptr) {
            for (Expr* operand : statement.value->operands) siblings |= context_.effects.of_tree(operand);
        }
        if (statement.value != nullptr) collect_eager_reads(statement.value, reads);

        std::erase_if(reads, [&](const Expr* read) {
            const Counts& counts = counts_[read->variable];
            // One Python variable is several here if its type changes, and need not be seen to be.
            const Variable* target = assigned_variable(statement);
            const bool is_version =
                target != nullptr && target->name == read->variable->name && statement.value->op == Expr::Op::convert;
            return (read->variable->is_named && !is_version) || counts.reads != 1 || counts.writes != 1;
        });
        const auto last_write = [&](const Expr* read) { return usage_.of(read->variable).writes.back(); };
        std::sort(reads.begin(), reads.end(),
                  [&](const Expr* left, const Expr* right) { return last_write(left) > last_write(right); });
        for (Expr* read : reads) absorb(done, statement, *read, siblings);
    }

    void absorb(std::vector<Entry>& done, const Stmt& user, Expr& read, Effects& siblings) {
        const auto limit = done.rbegin() + static_cast<std::ptrdiff_t>(std::min(done.size(), max_distance));
        const auto source = std::find_if(done.rbegin(), limit, [&](const Entry& entry) {
            return assigned_variable(*entry.statement) == read.variable;
        });
        if (source == limit) return;
        Expr* value = source->statement->value;
        const bool is_whole_value = &read == user.value && assigned_variable(user) != nullptr;
        if (!is_whole_value && (!can_be_operand(*value) || uses_up_resource(*value))) return;
        if (user.value != nullptr && user.value->op == Expr::Op::yield && !is_safe_in_yield(value)) return;

        const Effects effects = context_.effects.of_tree(value);
        const auto commutes = [&](const Entry& entry) { return effects.commutes_with(entry.effects); };
        if (!effects.commutes_with(siblings) || !std::all_of(done.rbegin(), source, commutes)) return;
        if (source != done.rbegin() && inputs_change(*source->statement, user)) return;

        siblings |= effects;
        read = std::move(*value);
        done.erase(std::prev(source.base()));
    }

    /// A file or generator that only this operation holds must be closed before anything else happens.
    bool uses_up_resource(const Expr& value) {
        return std::ranges::any_of(value.operands, [&](const Expr* operand) {
            const bool is_kept = operand->op == Expr::Op::global || operand->op == Expr::Op::field ||
                                 (operand->op == Expr::Op::local && operand->variable->is_named);
            return !is_kept && !is_projection(*operand) && context_.finalizers.may_run_for(*operand->type);
        });
    }

    bool inputs_change(const Stmt& source, const Stmt& user) const {
        const int from = usage_.position(&source);
        const int to = usage_.position(&user);
        return any_node(source.value, [&](const Expr& node) {
            if (node.op == Expr::Op::kernel) return captures_change(node, from, to);
            return node.op == Expr::Op::local && usage_.changes_between(node.variable, from, to);
        });
    }

    /// A kernel's own variables are written only within it, so any write of theirs comes before its last statement.
    bool captures_change(const Expr& kernel, int from, int to) const {
        from = std::max(from, usage_.end_of_block(usage_.position(kernel.body.back())) - 1);
        return any_expression(kernel.body, [&](const Expr& node) {
            return node.op == Expr::Op::local && any_between(usage_.of(node.variable).writes, from, to);
        });
    }

    /// g++ 12 destroys some temporaries in the operand of `co_yield` twice.
    static bool is_safe_in_yield(Expr* value) {
        return !any_node(value, [](const Expr& node) {
            return node.op != Expr::Op::local && (!is_arithmetic(*node.type) || node.op == Expr::Op::select);
        });
    }

    Context& context_;
    const Usage usage_;
    std::unordered_map<const Variable*, Counts> counts_;
    int handlers_ = 0;
};

}  // namespace

void nest_expressions(Context& context, Function& function) { Nester(context, function).rewrite(function.body); }

}  // namespace dy2cpp::optimize
