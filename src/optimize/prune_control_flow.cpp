// Removes code that cannot run and structure that nothing needs.
//
//     block #1 {
//         branch true { f() } else { g() }                  f()
//         branch c { return 1; h() } else { k() }    ->     branch c { return 1 }
//     }                                                     k()
#include <algorithm>
#include <unordered_set>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// An `else` that only gives up, so that the other arm is the way on.
bool is_bail_out(const Block& arm) {
    // The user's `else: raise ...` stays at the end of its chain.
    return arm.size() == 1 && is_jump(*arm[0]) && (arm[0]->op != Stmt::Op::raise || arm[0]->value == nullptr);
}

/// Both arms give one variable the same constant or variable, as the arms of a dispatch on a union often do.
bool arms_agree(const Stmt& branch) {
    if (branch.body.size() != 1 || branch.orelse.size() != 1) return false;
    const Stmt& first = *branch.body[0];
    const Stmt& second = *branch.orelse[0];
    if (assigned_variable(first) == nullptr || assigned_variable(first) != assigned_variable(second)) return false;
    if (first.value->op == Expr::Op::local) return is_local(second.value, first.value->variable);
    // Equal doubles may differ in the sign of zero.
    return first.value->op == Expr::Op::constant && second.value->op == Expr::Op::constant &&
           first.value->literal == second.value->literal && !std::holds_alternative<double>(first.value->literal);
}

/// As is left of a `with` whose manager does nothing.
bool only_passes_on(const Stmt& attempt) {
    return attempt.caught != nullptr && attempt.orelse.size() == 1 && attempt.orelse[0]->op == Stmt::Op::raise &&
           is_local(attempt.orelse[0]->value, attempt.caught);
}

class Pruner {
public:
    explicit Pruner(Context& context) : context_(context) {}

    bool changed = false;

    void rewrite(Block& block) { append(block, std::exchange(block, {})); }

private:
    void append(Block& out, const Block& statements) {
        for (Stmt* statement : statements) {
            if (ends_in_jump(out)) {
                // The mark after an endless loop is made anew each time.
                changed |= statement->op != Stmt::Op::unreachable;
                return;
            }
            for_each_kernel(*statement, [&](Expr& kernel) { rewrite(kernel.body); });
            switch (statement->op) {
                case Stmt::Op::branch: append_branch(out, *statement); continue;
                case Stmt::Op::loop: append_loop(out, *statement); continue;
                case Stmt::Op::block:
                    rewrite(statement->body);
                    append_block(out, *statement);
                    continue;
                case Stmt::Op::attempt: append_attempt(out, *statement); continue;
                case Stmt::Op::leave: left_.insert(statement->destination); break;
                case Stmt::Op::repeat: repeated_.insert(statement->destination); break;
                default: break;
            }
            out.push_back(statement);
        }
    }

    void invert(Stmt& branch) {
        branch.value = context_.make.negation(branch.value);
        std::swap(branch.body, branch.orelse);
        changed = true;
    }

    void append_branch(Block& out, Stmt& branch) {
        if (const auto truth = constant_truth(*branch.value)) {
            changed = true;
            return append(out, *truth ? branch.body : branch.orelse);
        }
        rewrite(branch.body);
        if (ends_in_jump(branch.body)) {
            changed |= !branch.orelse.empty();
            out.push_back(&branch);
            return append(out, std::exchange(branch.orelse, {}));
        }
        rewrite(branch.orelse);
        if (arms_agree(branch) || (branch.body.empty() && branch.orelse.empty())) {
            if (context_.effects.of_tree(branch.value).is_observable()) {
                out.push_back(context_.make.statement(Stmt::Op::evaluate, branch.range, branch.value));
            }
            out.insert(out.end(), branch.body.begin(), branch.body.end());
            changed = true;
            return;
        }
        out.push_back(&branch);
        if (branch.body.empty() || is_bail_out(branch.orelse)) {
            invert(branch);
            out.insert(out.end(), branch.orelse.begin(), branch.orelse.end());
            branch.orelse.clear();
        }
    }

    void append_loop(Block& out, Stmt& loop) {
        rewrite(loop.body);
        if (loop.counter == nullptr && ends_in_jump(loop.body) && !repeated_.contains(&loop)) {
            loop.op = Stmt::Op::block;
            changed = true;
            return append_block(out, loop);
        }
        out.push_back(&loop);
        if (!left_.contains(&loop)) out.push_back(context_.make.statement(Stmt::Op::unreachable, loop.range));
    }

    /// Whether it is the end of the block that closes a generator, as when a `for` loop over one is left.
    bool ends_a_lifetime(const Block& body) {
        return !ends_in_jump(body) && std::any_of(body.begin(), body.end(), [&](const Stmt* statement) {
            const Variable* target = assigned_variable(*statement);
            return target != nullptr && !target->is_named && context_.finalizers.may_run_for(*target->type);
        });
    }

    void append_block(Block& out, Stmt& block) {
        if (left_.contains(&block) || (block.is_scope && ends_a_lifetime(block.body))) return out.push_back(&block);
        out.insert(out.end(), block.body.begin(), block.body.end());
        changed = true;
    }

    void append_attempt(Block& out, Stmt& attempt) {
        rewrite(attempt.body);
        if (attempt.body.empty()) {
            changed = true;
            return;
        }
        rewrite(attempt.orelse);
        if (!only_passes_on(attempt)) return out.push_back(&attempt);
        out.insert(out.end(), attempt.body.begin(), attempt.body.end());
        changed = true;
    }

    Context& context_;
    std::unordered_set<const Stmt*> left_;
    std::unordered_set<const Stmt*> repeated_;
};

}  // namespace

bool prune_control_flow(Context& context, Function& function) {
    Pruner pruner(context);
    pruner.rewrite(function.body);
    return pruner.changed;
}

}  // namespace dy2cpp::optimize
