// Moves the only use of a result into the paths that produce it.
//
//     branch c { r = f() } else { g(); r = 0 }          branch c { return f() } else { g(); return 0 }
//     return r                                    ->
//
//     branch c { g(); r = f() } else { r = false }      branch c { g(); branch f() { h() } }
//     branch r { h() }                            ->
#include <algorithm>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// The variable under any conversions and negations.
Expr* core_of(Expr* value) {
    while (value->op == Expr::Op::convert || value->op == Expr::Op::logical_not) value = value->operands[0];
    return value;
}

/// Short enough to be written on every path.
bool is_tiny(const Block& arm) {
    if (arm.empty()) return true;
    const Stmt& only = *arm[0];
    if (arm.size() > 1) return false;
    return only.destination != nullptr || (only.op == Stmt::Op::return_value && only.value->operands.empty());
}

class Sinker {
public:
    Sinker(Context& context, Function& function) : make_(context.make), usage_(function) {
        for_each_block(function.body, [&](const Block& block) {
            for (std::size_t i = 0; i < block.size(); ++i) {
                if (block[i]->op != Stmt::Op::leave) continue;
                before_leaves_[block[i]->destination].push_back(i > 0 ? block[i - 1] : nullptr);
            }
        });
    }

    bool changed = false;

    void rewrite(Block& block) {
        Block kept;
        bool follows_rewritten = false;
        for (Stmt* statement : block) {
            // What has just been rewritten may hold jumps that `before_leaves_` does not know.
            const bool sank = !kept.empty() && !follows_rewritten && sink(*kept.back(), *statement);
            if (!sank) kept.push_back(statement);
            follows_rewritten = sank;
            changed |= sank;
        }
        block = std::move(kept);
    }

private:
    /// The last assignments to `result` on every path out of a statement.
    struct Producers {
        const Variable* result;
        std::vector<Stmt*> assignments = {};
        /// In a loop or a handler's scope, where other code would not mean the same.
        bool is_enclosed = false;
    };

    bool find(Stmt* last, Producers& producers) {
        if (last == nullptr) return false;
        if (is_jump(*last)) return true;
        if (!is_compound(*last)) {
            producers.assignments.push_back(last);
            return assigned_variable(*last) == producers.result;
        }
        const auto find_in = [&](const Block& block) { return !block.empty() && find(block.back(), producers); };
        producers.is_enclosed |= last->op == Stmt::Op::loop || last->op == Stmt::Op::attempt;
        if (last->op == Stmt::Op::branch || last->op == Stmt::Op::attempt) {
            return find_in(last->body) && find_in(last->orelse);
        }
        if (last->op == Stmt::Op::block && !find_in(last->body)) return false;
        const std::vector<Stmt*>& exits = before_leaves_[last];
        producers.is_enclosed |= !exits.empty();
        return std::all_of(exits.begin(), exits.end(), [&](Stmt* exit) { return find(exit, producers); });
    }

    bool sink(Stmt& source, Stmt& user) {
        const bool is_plain_store = user.op == Stmt::Op::assign && user.target->operands.empty();
        if (!is_plain_store && user.op != Stmt::Op::return_value && user.op != Stmt::Op::branch) return false;
        const Variable* result = core_of(user.value)->variable;
        if (!is_compound(source) || result == nullptr || result->is_named) return false;
        if (usage_.of(result).reads.size() != 1) return false;
        Producers producers{result};
        if (!find(&source, producers) || producers.assignments.empty()) return false;
        if (user.op == Stmt::Op::branch) return thread(user, producers);

        for (Stmt* assignment : producers.assignments) {
            assignment->op = user.op;
            assignment->target = user.target != nullptr ? make_.copy(*user.target) : nullptr;
            assignment->value = applied(*user.value, assignment->value);
        }
        return true;
    }

    bool thread(const Stmt& branch, const Producers& producers) {
        std::vector<Expr*> conditions;
        for (const Stmt* assignment : producers.assignments) {
            conditions.push_back(applied(*branch.value, assignment->value));
        }
        const auto may_be = [](bool truth) {
            return [truth](const Expr* condition) { return constant_truth(*condition) != !truth; };
        };
        const auto fits = [&](const Block& arm, bool truth) {
            return is_tiny(arm) ||
                   (!producers.is_enclosed && std::count_if(conditions.begin(), conditions.end(), may_be(truth)) <= 1);
        };
        if (!fits(branch.body, true) || !fits(branch.orelse, false)) return false;

        for (std::size_t i = 0; i < conditions.size(); ++i) {
            Stmt& site = *producers.assignments[i];
            site.op = Stmt::Op::branch;
            site.target = nullptr;
            site.value = conditions[i];
            if (may_be(true)(site.value)) site.body = placed(branch.body);
            if (may_be(false)(site.value)) site.orelse = placed(branch.orelse);
        }
        return true;
    }

    Block placed(const Block& arm) { return !arm.empty() && is_tiny(arm) ? Block{make_.copy(*arm[0])} : arm; }

    /// `use`, with `value` in place of its variable.
    Expr* applied(const Expr& use, Expr* value) {
        if (use.op == Expr::Op::local) return value;
        Expr* operand = applied(*use.operands[0], value);
        return use.op == Expr::Op::logical_not ? make_.negation(operand) : make_.operation(use.op, use.type, {operand});
    }

    Factory& make_;
    const Usage usage_;
    /// For each loop and block, what comes just before each `leave` of it, or null.
    std::unordered_map<const Stmt*, std::vector<Stmt*>> before_leaves_;
};

}  // namespace

bool sink_results(Context& context, Function& function) {
    Sinker sinker(context, function);
    for_each_block(function.body, [&](Block& block) { sinker.rewrite(block); });
    return sinker.changed;
}

}  // namespace dy2cpp::optimize
