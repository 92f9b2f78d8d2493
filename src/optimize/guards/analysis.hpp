// Runs one function on symbolic values, and decides at each check whether a shortcut may replace it.
//
// A symbol that is made inside a loop stands for the current turn, so one walk covers all turns.
#pragma once

#include <cstdint>
#include <deque>
#include <unordered_set>
#include <vector>

#include "optimize/guards/loop_summary.hpp"
#include "optimize/guards/path_state.hpp"
#include "optimize/guards/readings.hpp"
#include "symbolic/formula.hpp"

namespace dy2cpp::optimize {

struct LoopSite {
    ir::Stmt* statement = nullptr;
    const LoopSite* outer = nullptr;
    /// Just before the statement.
    PathState entry;
};

/// One use of a primitive that has shortcuts.
struct Check {
    ir::Expr* node = nullptr;
    /// The innermost loop around it, if any.
    const LoopSite* loop = nullptr;
    /// The best one that is proved; null if none is.
    const ir::Primitive::Shortcut* shortcut = nullptr;
    /// When planning: the conditions of the better ones, best first, and what is known where they must hold.
    std::vector<symbolic::Value> wishes = {};
    symbolic::Environment facts = {};
};

enum class Purpose : std::uint8_t {
    /// Every finding is true.
    proving,
    /// To find out what a guard should test. It supposes that wrapping arithmetic does not wrap, and learns nothing
    /// from the checks that the guard is to replace.
    planning,
};

class CheckAnalysis {
public:
    CheckAnalysis(Context& context, ir::Function& function, Purpose purpose);

    /// Both in the order of execution.
    const std::vector<Check>& checks() const { return checks_; }
    const std::deque<LoopSite>& loops() const { return loops_; }
    Readings& readings() { return readings_; }

private:
    using Value = symbolic::Value;

    /// The state in which a `leave` or `repeat` was reached.
    struct Jump {
        const ir::Stmt* statement;
        PathState state;
    };

    /// That a variable never gets smaller than it was before a loop, or never larger.
    struct Trend {
        ir::Variable* variable;
        Value start;
        symbolic::Op relation;
    };

    /// A primitive with the values of its operands and, once that is known, its result.
    struct Call {
        const ir::Expr& node;
        std::vector<Value> operands;
        Value result = {};
    };

    // analyse_statements.cpp
    void walk(const ir::Block& block);
    void walk(ir::Stmt& statement);
    void walk_assignment(const ir::Stmt& assignment);
    void walk_branch(const ir::Stmt& branch);
    void walk_attempt(const ir::Stmt& attempt);
    void walk_loop(ir::Stmt& loop);
    void walk_kernel(const ir::Expr& kernel);
    std::vector<Trend> guess_trends(const ir::Stmt& loop, const std::vector<Change>& changes) const;
    bool walk_turn(const ir::Stmt& loop, std::vector<Trend>& trends);
    void start_counter(const ir::Stmt& loop, Value start);
    void blur(const std::vector<Change>& changes);
    Value drifted(Value start, bool rises, bool falls);
    std::vector<PathState> take_jumps(const ir::Stmt& destination, ir::Stmt::Op op, std::size_t first);
    void join(PathState other, Value condition = {});

    // analyse_expressions.cpp
    Value evaluate_whole(ir::Expr& root);
    Value evaluate(ir::Expr& node);
    Value evaluate_constant(const ir::Expr& node);
    Value evaluate_local(ir::Variable* variable);
    Value evaluate_lazily(ir::Expr& node);
    Value evaluate_conversion(const ir::Expr& node, Value operand);
    Value tag_of(const ir::Expr& alternatives, Value value);
    Value if_it_fits(Value value, const ir::Type& type);

    // analyse_primitives.cpp
    Value evaluate_primitive(ir::Expr& node, std::vector<Value> operands);
    void decide_shortcuts(ir::Expr& node, const Call& call);
    Value result_of(const Call& call);
    void describe_array(const Call& call);
    Value compute(const symbolic::Formula& formula, const Call& call);
    Value compute_declared(const char* keyword, const Call& call);
    Value resolve(const symbolic::Formula& leaf, const Call& call);
    Value measure(const symbolic::Formula& function, const Call& call);
    Value size_of(const ir::Expr& array, Value identity, Value axis);

    Context& context_;
    const Purpose purpose_;
    const std::unordered_set<const ir::Expr*> transient_results_;
    symbolic::Pool pool_;
    Readings readings_;
    History history_;
    PathState state_;
    const LoopSite* loop_ = nullptr;
    std::vector<Jump> jumps_;
    /// What the operations of the current expression have shown. C++ may evaluate operands in any order, so these
    /// become facts only at its end.
    std::vector<Value> pending_;
    /// Off where a result is thrown away, since an operation without a check would then be no statement at all.
    bool takes_shortcuts_ = true;
    std::vector<Check> checks_;
    std::deque<LoopSite> loops_;
};

}  // namespace dy2cpp::optimize
