// Where each variable of a function is read and written, with statements numbered in the order of the text.
#pragma once

#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

class Usage {
public:
    /// Sorted positions. A statement that reads a variable twice is listed twice.
    struct Occurrences {
        std::vector<int> reads;
        std::vector<int> writes;
    };

    /// Parameters are written at position 0.
    explicit Usage(const ir::Function& function);

    const Occurrences& of(const ir::Variable* variable) const;
    /// In the order of their first occurrence.
    const std::vector<ir::Variable*>& variables() const { return variables_; }
    int position(const ir::Stmt* statement) const { return positions_.at(statement); }
    /// Null at a position that only marks a write, such as the step of a counter.
    ir::Stmt* statement_at(int position) const { return at(position).statement; }
    /// The position that follows the block which `position` is directly in.
    int end_of_block(int position) const { return at(position).end_of_block; }

    bool in_same_block(int first, int second) const { return at(first).block == at(second).block; }

    /// The variable's only assignment, if it has one that always runs before the variable is read.
    ir::Stmt* definition(const ir::Variable* variable) const;
    /// Where the code ends that may run between `from` and a later `to`: at `to`, or after a loop that is around it
    /// but not around `from`.
    int horizon(int from, int to) const;
    /// Whether the variable may change after the statement at `from` and before the one at `to`.
    bool changes_between(const ir::Variable* variable, int from, int to) const;

private:
    static constexpr int no_cycle = -1;

    struct Place {
        ir::Stmt* statement;
        int cycle;
        int end_of_block = 0;
        const ir::Block* block = nullptr;
    };

    /// Code that may run many times: the body of a loop or kernel.
    struct Cycle {
        int begin;
        int end;
        int outer;
    };

    const Place& at(int position) const { return places_[static_cast<std::size_t>(position)]; }
    int next_position() const { return static_cast<int>(places_.size()); }
    Occurrences& occurrences(ir::Variable* variable);
    void mark_write(ir::Variable* variable);
    void scan(const ir::Block& block);
    void scan(ir::Stmt& statement);
    void scan_cycle(const std::vector<ir::Variable*>& parameters, const ir::Block& body, ir::Variable* counter);

    std::vector<Place> places_;
    std::vector<Cycle> cycles_;
    int current_cycle_ = no_cycle;
    std::vector<ir::Variable*> variables_;
    std::unordered_map<const ir::Variable*, Occurrences> occurrences_;
    std::unordered_map<const ir::Stmt*, int> positions_;
};

/// Whether a sorted list has a position that is after `from` and before `to`.
bool any_between(const std::vector<int>& positions, int from, int to);

}  // namespace dy2cpp::optimize
