// Where a function's variables are declared, and which of its jumps need a label.
//
// A variable is declared at the first statement that needs it, in the innermost block that holds all its uses.
#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::emit {

class Scopes {
public:
    explicit Scopes(const ir::Function& function);

    /// Variables that need a declaration of their own just before the statement.
    const std::vector<const ir::Variable*>& declared_before(const ir::Stmt& statement) const;
    /// Whether the statement itself declares its target, counter or caught exception.
    bool declares(const ir::Stmt& statement) const { return declaring_.contains(&statement); }
    std::size_t read_count(const ir::Variable* variable) const;
    bool is_assigned_once(const ir::Variable* variable) const { return uses_.at(variable).writes == 1; }
    bool is_mentioned(const ir::Variable* variable) const { return uses_.contains(variable); }
    bool is_read_in_kernel(const ir::Variable* variable) const { return uses_.at(variable).is_read_in_kernel; }

    /// Whether some `leave` of a loop or block cannot be a `break`, or some `repeat` cannot be a `continue`.
    bool needs_end_label(const ir::Stmt& destination) const { return left_by_goto_.contains(&destination); }
    bool needs_turn_label(const ir::Stmt& loop) const { return repeated_by_goto_.contains(&loop); }

private:
    struct Place {
        const ir::Stmt* statement;
        const ir::Block* block;
        const Place* outer;
        std::size_t depth;
    };

    struct Use {
        const Place* first = nullptr;
        bool is_used_after_first = false;
        bool is_read_in_kernel = false;
        std::size_t reads = 0;
        std::size_t writes = 0;
    };

    void scan(const ir::Block& block, const ir::Stmt* loop);
    void scan(const ir::Stmt& statement, const ir::Stmt* loop);
    Use& note(const ir::Variable* variable);
    void place(const ir::Variable* variable);

    std::deque<Place> places_;
    std::vector<const Place*> path_;
    std::vector<const ir::Variable*> variables_;
    std::unordered_map<const ir::Variable*, Use> uses_;
    std::unordered_set<const ir::Variable*> parameters_;
    std::unordered_map<const ir::Stmt*, std::vector<const ir::Variable*>> declared_before_;
    std::unordered_set<const ir::Stmt*> declaring_;
    std::unordered_set<const ir::Stmt*> left_by_goto_;
    std::unordered_set<const ir::Stmt*> repeated_by_goto_;
    int kernel_depth_ = 0;
};

}  // namespace dy2cpp::emit
