// Replaces each run-time check that cannot fail by the shortcut that its primitive declares. A loop whose indices are
// in range only for some inputs gets one guard, and stays beside its fast copy for all other inputs.
//
//     for i in range(1, len(a)):          if len(a) <= len(b):
//         b[i] = a[i - 1]           ->        for i in range(1, len(a)): b.unchecked(i) = a.unchecked(i - 1)
//                                         else:
//                                             for i in range(1, len(a)): b[i] = a.unchecked(i - 1)
//
// Only the last analysis is trusted. It sees a guard as it sees any other `if`.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "ir/walk.hpp"
#include "optimize/guards/analysis.hpp"
#include "optimize/guards/version_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

constexpr int max_rounds = 3;

using Proofs = std::unordered_map<Expr*, const Primitive::Shortcut*>;

bool is_check(const Expr& node) { return node.op == Expr::Op::primitive && !node.primitive->shortcuts.empty(); }

/// Outside a loop one check costs nothing, so only a shortcut that also reads better is taken.
bool is_worth_taking(const Check& check) {
    return check.loop != nullptr || check.shortcut->pattern.size() <= check.node->primitive->pattern.size();
}

int count_unproved_indices(const Block& block, const Proofs& proofs) {
    int count = 0;
    for_each_expression(block, [&](Expr& node) { count += is_bounds_check(node) && !proofs.contains(&node) ? 1 : 0; });
    return count;
}

/// Whether the guard itself cannot fail, and something was proved behind it.
bool is_useful(const Stmt& branch, const Proofs& proofs) {
    const bool may_fail = any_node(branch.value, [&](Expr& node) { return is_check(node) && !proofs.contains(&node); });
    return !may_fail && count_unproved_indices(branch.body, proofs) < count_unproved_indices(branch.orelse, proofs);
}

void take(Context& context, Expr& node, const Primitive::Shortcut& shortcut) {
    Primitive& unchecked = context.program.storage.primitives.emplace_back(*node.primitive);
    unchecked.pattern = shortcut.pattern;
    unchecked.raises.clear();
    unchecked.shortcuts.clear();
    // An operator deduces no type from a literal, as a template may have done.
    if (is_int64(*node.type) && shortcut.pattern.find('(') == std::string::npos)
        unchecked.plain_operands = ~std::uint64_t{0};
    node.primitive = &unchecked;
}

void take_shortcuts(Context& context, const CheckAnalysis& analysis, const std::vector<Stmt*>& branches) {
    std::unordered_set<const Expr*> in_guards;
    for (const Stmt* branch : branches)
        for_each_node(branch->value, [&](const Expr& node) { in_guards.insert(&node); });
    for (const Check& check : analysis.checks()) {
        if (check.shortcut != nullptr && (is_worth_taking(check) || in_guards.contains(check.node)))
            take(context, *check.node, *check.shortcut);
    }
}

}  // namespace

void remove_checks(Context& context, Function& function) {
    if (!any_expression(function.body, is_check)) return;

    std::vector<Stmt*> branches = version_loops(context, function);
    for (int round = 1;; ++round) {
        const CheckAnalysis analysis(context, function, Purpose::proving);
        Proofs proofs;
        for (const Check& check : analysis.checks()) {
            if (check.shortcut != nullptr) proofs[check.node] = check.shortcut;
        }
        const auto stays = [&](const Stmt* branch) { return is_useful(*branch, proofs); };
        if (std::ranges::all_of(branches, stays)) return take_shortcuts(context, analysis, branches);
        // What was proved beside or after a guard that goes may not hold without it.
        std::erase_if(branches, [&](const Stmt* branch) {
            if (round < max_rounds && stays(branch)) return false;
            undo_versioning(function, *branch);
            return true;
        });
    }
}

}  // namespace dy2cpp::optimize
