#include "optimize/usage.hpp"

#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

bool any_between(const std::vector<int>& positions, int from, int to) {
    const auto next = std::upper_bound(positions.begin(), positions.end(), from);
    return next != positions.end() && *next < to;
}

Usage::Usage(const Function& function) {
    places_.push_back({nullptr, no_cycle});
    for (Variable* parameter : function.parameters) occurrences(parameter).writes.push_back(0);
    scan(function.body);
}

const Usage::Occurrences& Usage::of(const Variable* variable) const {
    static const Occurrences nowhere;
    const auto found = occurrences_.find(variable);
    return found != occurrences_.end() ? found->second : nowhere;
}

Stmt* Usage::definition(const Variable* variable) const {
    const Occurrences& found = of(variable);
    if (found.writes.size() != 1) return nullptr;
    const int write = found.writes[0];
    Stmt* statement = statement_at(write);
    if (statement == nullptr || statement->op != Stmt::Op::assign) return nullptr;
    const bool covers_reads =
        found.reads.empty() || (found.reads.front() > write && found.reads.back() < end_of_block(write));
    return covers_reads ? statement : nullptr;
}

int Usage::horizon(int from, int to) const {
    for (int index = at(to).cycle; index != no_cycle;) {
        const Cycle& cycle = cycles_[static_cast<std::size_t>(index)];
        if (cycle.begin <= from) break;
        to = cycle.end;
        index = cycle.outer;
    }
    return to;
}

bool Usage::changes_between(const Variable* variable, int from, int to) const {
    return any_between(of(variable).writes, from, horizon(from, to));
}

Usage::Occurrences& Usage::occurrences(Variable* variable) {
    const auto [entry, is_new] = occurrences_.try_emplace(variable);
    if (is_new) variables_.push_back(variable);
    return entry->second;
}

void Usage::mark_write(Variable* variable) {
    if (variable == nullptr) return;
    occurrences(variable).writes.push_back(next_position());
    places_.push_back({nullptr, current_cycle_});
}

void Usage::scan(const Block& block) {
    std::vector<std::size_t> members;
    members.reserve(block.size());
    for (Stmt* statement : block) {
        members.push_back(places_.size());
        scan(*statement);
    }
    for (const std::size_t member : members) {
        places_[member].end_of_block = next_position();
        places_[member].block = &block;
    }
}

void Usage::scan(Stmt& statement) {
    const int here = next_position();
    positions_[&statement] = here;
    places_.push_back({&statement, current_cycle_});
    std::vector<const Expr*> kernels;
    for_each_evaluated(statement, [&](const Expr& node) {
        if (node.op == Expr::Op::local) occurrences(node.variable).reads.push_back(here);
        if (node.op == Expr::Op::kernel) kernels.push_back(&node);
    });
    if (Variable* target = assigned_variable(statement)) occurrences(target).writes.push_back(here);
    for (const Expr* kernel : kernels) scan_cycle(kernel->parameters, kernel->body, nullptr);

    if (statement.op == Stmt::Op::loop) {
        mark_write(statement.counter);
        scan_cycle({}, statement.body, statement.counter);
    } else if (is_compound(statement)) {
        scan(statement.body);
        mark_write(statement.caught);
        scan(statement.orelse);
    }
}

void Usage::scan_cycle(const std::vector<Variable*>& parameters, const Block& body, Variable* counter) {
    const std::size_t index = cycles_.size();
    cycles_.push_back({next_position(), 0, current_cycle_});
    current_cycle_ = static_cast<int>(index);
    for (Variable* parameter : parameters) mark_write(parameter);
    scan(body);
    mark_write(counter);
    cycles_[index].end = next_position();
    current_cycle_ = cycles_[index].outer;
}

}  // namespace dy2cpp::optimize
