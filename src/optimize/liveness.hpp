// Which values of variables may still be read, found by walking a function backwards until its loops settle.
#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

class Liveness {
public:
    /// Says whether an assignment may go if its variable is not read. What such a statement reads does not count.
    using IsRemovable = std::function<bool(const ir::Stmt&)>;

    /// By default no assignment may go.
    explicit Liveness(const ir::Function& function, IsRemovable is_removable = {});

    bool is_dead_store(const ir::Stmt& assignment) const { return dead_stores_.contains(&assignment); }
    /// Whether nothing needs the value of a `local` expression once its statement has read it.
    bool is_last_use(const ir::Expr& read) const { return last_uses_.contains(&read); }
    std::vector<ir::Variable*> live_at_start_of_turn(const ir::Stmt& loop) const;

private:
    /// Sorted numbers of variables. Few are live at once, however many a function has.
    using Set = std::vector<std::size_t>;

    std::size_t number(ir::Variable* variable);
    bool is_needed(std::size_t variable, const Set& live) const;
    void walk(const ir::Block& block, Set& live);
    void walk(const ir::Stmt& statement, Set& live);
    void walk_loop(const ir::Stmt& loop, Set& live);
    void walk_attempt(const ir::Stmt& attempt, Set& live);
    void add_reads(const ir::Stmt& statement, Set& live);

    IsRemovable is_removable_;
    std::vector<ir::Variable*> variables_;
    std::unordered_map<const ir::Variable*, std::size_t> numbers_;
    std::unordered_map<const ir::Stmt*, Set> at_start_;
    std::unordered_map<const ir::Stmt*, Set> at_end_;
    /// What the enclosing handlers read, which is live throughout the code that they guard.
    Set in_handlers_;
    bool is_settled_ = false;
    std::unordered_set<const ir::Stmt*> dead_stores_;
    std::unordered_set<const ir::Expr*> last_uses_;
};

}  // namespace dy2cpp::optimize
