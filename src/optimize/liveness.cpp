#include "optimize/liveness.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

using Set = std::vector<std::size_t>;

bool has(const Set& set, std::size_t member) { return std::binary_search(set.begin(), set.end(), member); }

void insert(Set& set, std::size_t member) {
    const auto place = std::lower_bound(set.begin(), set.end(), member);
    if (place == set.end() || *place != member) set.insert(place, member);
}

void erase(Set& set, std::size_t member) {
    const auto place = std::lower_bound(set.begin(), set.end(), member);
    if (place != set.end() && *place == member) set.erase(place);
}

void unite(Set& set, const Set& other) {
    Set both;
    both.reserve(set.size() + other.size());
    std::set_union(set.begin(), set.end(), other.begin(), other.end(), std::back_inserter(both));
    set = std::move(both);
}

}  // namespace

Liveness::Liveness(const Function& function, IsRemovable is_removable) : is_removable_(std::move(is_removable)) {
    while (!is_settled_) {
        is_settled_ = true;
        dead_stores_.clear();
        last_uses_.clear();
        Set live;
        walk(function.body, live);
    }
}

std::vector<Variable*> Liveness::live_at_start_of_turn(const Stmt& loop) const {
    std::vector<Variable*> result;
    for (const std::size_t member : at_start_.at(&loop)) result.push_back(variables_[member]);
    return result;
}

std::size_t Liveness::number(Variable* variable) {
    const auto [entry, is_new] = numbers_.try_emplace(variable, variables_.size());
    if (is_new) variables_.push_back(variable);
    return entry->second;
}

bool Liveness::is_needed(std::size_t variable, const Set& live) const {
    return has(live, variable) || has(in_handlers_, variable);
}

void Liveness::walk(const Block& block, Set& live) {
    for (auto statement = block.rbegin(); statement != block.rend(); ++statement) walk(**statement, live);
}

void Liveness::walk(const Stmt& statement, Set& live) {
    switch (statement.op) {
        case Stmt::Op::assign:
            if (Variable* target = assigned_variable(statement)) {
                if (!is_needed(number(target), live)) {
                    dead_stores_.insert(&statement);
                    if (is_removable_ && is_removable_(statement)) return;
                }
                erase(live, number(target));
            }
            break;
        case Stmt::Op::branch: {
            Set other = live;
            walk(statement.body, live);
            walk(statement.orelse, other);
            unite(live, other);
            break;
        }
        case Stmt::Op::loop: walk_loop(statement, live); break;
        case Stmt::Op::block:
            at_end_[&statement] = live;
            walk(statement.body, live);
            break;
        case Stmt::Op::attempt: walk_attempt(statement, live); break;
        case Stmt::Op::leave: live = at_end_.at(statement.destination); break;
        case Stmt::Op::repeat: live = at_start_.at(statement.destination); break;
        case Stmt::Op::return_value:
        case Stmt::Op::raise:
        case Stmt::Op::unreachable: live.clear(); break;
        default: break;
    }
    add_reads(statement, live);
}

void Liveness::walk_loop(const Stmt& loop, Set& live) {
    at_end_[&loop] = live;
    Set& at_start = at_start_[&loop];
    live = at_start;
    walk(loop.body, live);
    unite(live, at_start);
    if (live != at_start) is_settled_ = false;
    at_start = live;
    if (loop.counter != nullptr) erase(live, number(loop.counter));
}

void Liveness::walk_attempt(const Stmt& attempt, Set& live) {
    Set in_handler = live;
    walk(attempt.orelse, in_handler);
    if (attempt.caught != nullptr) erase(in_handler, number(attempt.caught));
    Set outer = in_handlers_;
    unite(in_handlers_, in_handler);
    walk(attempt.body, live);
    in_handlers_ = std::move(outer);
    unite(live, in_handler);
}

void Liveness::add_reads(const Stmt& statement, Set& live) {
    std::vector<std::size_t> reads;
    for_each_evaluated(statement, [&](const Expr& node) {
        if (node.op == Expr::Op::local) {
            reads.push_back(number(node.variable));
            if (!is_needed(reads.back(), live)) last_uses_.insert(&node);
        } else if (node.op == Expr::Op::kernel) {
            Set captured;
            walk(node.body, captured);
            for (Variable* parameter : node.parameters) erase(captured, number(parameter));
            reads.insert(reads.end(), captured.begin(), captured.end());
        }
    });
    for (const std::size_t read : reads) insert(live, read);
}

}  // namespace dy2cpp::optimize
