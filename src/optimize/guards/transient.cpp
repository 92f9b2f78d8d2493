#include "optimize/guards/transient.hpp"

#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/guards/loop_summary.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

constexpr int max_statements_spanned = 8;

using Nodes = std::unordered_set<const Expr*>;

void add_indexed(const Expr& node, Nodes& found) {
    for (const Expr* outer = &node; is_bounds_check(*outer); outer = outer->operands[0])
        found.insert(outer->operands[0]);
}

/// A variable or a field of one, or a row of that.
bool is_part_of_place(const Expr& node) {
    const bool is_row = node.op == Expr::Op::primitive && node.primitive->meaning.contains("row_of");
    return node.op == Expr::Op::local ||
           ((is_row || node.op == Expr::Op::field) && is_part_of_place(*node.operands[0]));
}

/// It calls nothing, and handles nothing but numbers and what it indexes to get them.
bool only_computes(const Stmt& statement, const Nodes& indexed) {
    bool result = statement.op == Stmt::Op::evaluate || assigned_variable(statement) != nullptr;
    Nodes objects;
    for_each_node(statement.value, [&](const Expr& node) {
        if (node.op == Expr::Op::field) objects.insert(node.operands[0]);
        const bool runs_code = node.op == Expr::Op::call || node.op == Expr::Op::kernel || node.op == Expr::Op::yield;
        result &= !runs_code && (is_trivial(*node.type) || indexed.contains(&node) || objects.contains(&node));
    });
    return result;
}

}  // namespace

std::unordered_set<const Expr*> transient_results(const Function& function) {
    Nodes found;
    std::vector<const Stmt*> rows;
    for_each_statement(function.body, [&](const Stmt& statement) {
        for_each_evaluated(statement, [&](const Expr& node) {
            if (is_trivial(*node.type)) add_indexed(node, found);
        });
        if (assigned_variable(statement) != nullptr && is_bounds_check(*statement.value) &&
            is_part_of_place(*statement.value))
            rows.push_back(&statement);
    });
    if (rows.empty()) return found;

    const Usage usage(function);
    for (const Stmt* definition : rows) {
        const Variable* row = assigned_variable(*definition);
        const std::vector<int>& reads = usage.of(row).reads;
        const int first = usage.position(definition);
        if (usage.definition(row) != definition || reads.empty() || reads.back() - first > max_statements_spanned)
            continue;
        bool is_transient = true;
        for (int position = first + 1; position <= reads.back(); ++position) {
            const Stmt* statement = usage.statement_at(position);
            is_transient &=
                statement != nullptr && usage.in_same_block(first, position) && only_computes(*statement, found);
        }
        if (!is_transient) continue;
        found.insert(definition->value);
        add_indexed(*definition->value, found);
    }
    return found;
}

}  // namespace dy2cpp::optimize
