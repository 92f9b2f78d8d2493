// Gives unrelated uses of one variable a variable each, so that each can be declared where it starts.
//
//     loop { i = c1; f(i) }          loop { i = c1; f(i) }
//     loop { i = c2; g(i) }    ->    loop { i' = c2; g(i') }
#include <algorithm>
#include <map>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// A life runs from an assignment to the end of its block or, for a generated variable, to the next assignment in
/// that same block. Empty unless every occurrence is in a life.
std::vector<int> starts_of_lives(const Usage& usage, const Variable* variable) {
    const Usage::Occurrences& occurrences = usage.of(variable);
    std::vector<int> starts;
    int end = -1;
    for (const int write : occurrences.writes) {
        const Stmt* statement = usage.statement_at(write);
        if (statement == nullptr) return {};
        if (write < end) {
            const bool is_fresh_start = !variable->is_named && usage.in_same_block(starts.back(), write);
            if (is_fresh_start && !has_operation(statement->value, Expr::Op::kernel)) starts.push_back(write);
            continue;
        }
        if (any_between(occurrences.reads, end - 1, write) || mentions(statement->value, variable)) return {};
        starts.push_back(write);
        end = usage.end_of_block(write);
    }
    if (!occurrences.reads.empty() && occurrences.reads.back() >= end) return {};
    return starts;
}

}  // namespace

void split_variables(Context& context, Function& function) {
    const Usage usage(function);
    std::unordered_map<const Variable*, std::map<int, Variable*>> lives;
    for (const Variable* variable : usage.variables()) {
        if (usage.of(variable).writes.size() < 2 || context.finalizers.pins(*variable)) continue;
        const std::vector<int> starts = starts_of_lives(usage, variable);
        if (starts.size() < 2) continue;
        for (const int start : starts) lives[variable][start] = context.make.copy(*variable);
    }
    if (lives.empty()) return;

    for_each_statement(function.body, [&](const Stmt& statement) {
        const auto rename = [&](Expr& node, int position) {
            const auto found = lives.find(node.variable);
            if (found != lives.end()) node.variable = std::prev(found->second.upper_bound(position))->second;
        };
        // A statement that starts a life still reads the one before.
        const int here = usage.position(&statement);
        for_each_evaluated(statement, [&](Expr& node) { rename(node, here - 1); });
        if (statement.target != nullptr) rename(*statement.target, here);
    });
}

}  // namespace dy2cpp::optimize
