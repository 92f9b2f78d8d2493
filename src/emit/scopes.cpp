#include "emit/scopes.hpp"

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

Scopes::Scopes(const Function& function) : parameters_(function.parameters.begin(), function.parameters.end()) {
    scan(function.body, nullptr);
    for (const Variable* variable : variables_) {
        if (!parameters_.contains(variable)) place(variable);
    }
}

const std::vector<const Variable*>& Scopes::declared_before(const Stmt& statement) const {
    static const std::vector<const Variable*> none;
    const auto found = declared_before_.find(&statement);
    return found != declared_before_.end() ? found->second : none;
}

std::size_t Scopes::read_count(const Variable* variable) const {
    const auto found = uses_.find(variable);
    return found != uses_.end() ? found->second.reads : 0;
}

void Scopes::scan(const Block& block, const Stmt* loop) {
    for (const Stmt* statement : block) {
        const Place* outer = path_.empty() ? nullptr : path_.back();
        path_.push_back(&places_.emplace_back(Place{statement, &block, outer, path_.size()}));
        scan(*statement, loop);
        path_.pop_back();
    }
}

void Scopes::scan(const Stmt& statement, const Stmt* loop) {
    for_each_evaluated(statement, [&](const Expr& node) {
        if (node.op == Expr::Op::local) {
            Use& use = note(node.variable);
            ++use.reads;
            use.is_read_in_kernel |= kernel_depth_ > 0;
        }
        if (node.op != Expr::Op::kernel) return;
        parameters_.insert(node.parameters.begin(), node.parameters.end());
        ++kernel_depth_;
        scan(node.body, nullptr);
        --kernel_depth_;
    });
    for (const Variable* variable : {assigned_variable(statement), statement.counter, statement.caught}) {
        if (variable != nullptr) ++note(variable).writes;
    }
    for (const Variable* variable : statement.carried) note(variable);
    if (statement.destination != nullptr && statement.destination != loop) {
        (statement.op == Stmt::Op::leave ? left_by_goto_ : repeated_by_goto_).insert(statement.destination);
    }
    scan(statement.body, statement.op == Stmt::Op::loop ? &statement : loop);
    scan(statement.orelse, loop);
}

Scopes::Use& Scopes::note(const Variable* variable) {
    const auto [entry, is_new] = uses_.try_emplace(variable, Use{path_.back()});
    if (is_new) variables_.push_back(variable);
    Use& use = entry->second;
    while (use.first->depth >= path_.size() || path_[use.first->depth]->block != use.first->block) {
        use.first = use.first->outer;
    }
    use.is_used_after_first |= path_[use.first->depth] != use.first;
    return use;
}

void Scopes::place(const Variable* variable) {
    const Use& use = uses_.at(variable);
    const Stmt& first = *use.first->statement;
    const bool is_bound_by_header = first.counter == variable || first.caught == variable;
    const bool can_declare = is_bound_by_header ? !use.is_used_after_first : assigned_variable(first) == variable;
    if (can_declare && !mentions(first.value, variable)) {
        declaring_.insert(&first);
    } else {
        declared_before_[&first].push_back(variable);
    }
}

}  // namespace dy2cpp::emit
