// Runs the flat IR on symbolic values. docs/shape-pass.md explains the method, and when a mismatch is reported.
#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "symbolic/shapes/declared.hpp"
#include "symbolic/shapes/notes.hpp"
#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {

/// One run of a function on arguments of which only the types and the declared shapes are known.
struct Summary {
    Arguments arguments;
    Datum result;
    Environment facts;
};

class Interpreter {
public:
    explicit Interpreter(const ir::Program& program);

    /// Comes first, and leaves the state in which C++ calls the exported functions.
    void run_top_level();
    Summary run_entry(const ir::Function& function);
    /// Comes last: runs, on unknown arguments, each function that some call did not follow.
    void run_skipped();

    Symbols symbols;
    Notes notes;
    Diagnostics errors;

private:
    struct Frame {
        const ir::Function* function = nullptr;
        SourceRange call = {};
        /// Only if the arguments are proved to have their declared shapes.
        std::optional<SignatureMatch> signature = {};
    };

    /// A path that has jumped, and waits for the end of its destination.
    struct Jump {
        const ir::Stmt* statement = nullptr;
        State state;
    };

    /// The start of a construct.
    struct Mark {
        std::size_t jumps = 0;
        std::size_t handled_raises = 0;
        std::size_t errors = 0;
        Route route;
    };

    /// A call that needs no heap, with the facts that it found and those that it left.
    struct Memo {
        Arguments arguments;
        std::vector<Value> needed;
        std::vector<Value> learned;
        Datum result;
    };

    struct History {
        std::size_t steps = 0;
        std::vector<Memo> memos;
        std::optional<std::vector<DeclaredArray>> declared;
    };

    // statements.cpp
    void run(const ir::Block& block);
    void run(const ir::Stmt& statement);
    void assign(const ir::Expr& target, const Datum& datum);
    void bind(ir::Variable& variable, const Datum& datum);
    void run_branch(const ir::Stmt& branch);
    std::optional<bool> decide(Value condition);
    void run_arm(const ir::Block& arm, const Scalar& condition, SourceRange range);
    void fork(const ir::Stmt& branch, Value condition);
    void run_attempt(const ir::Stmt& attempt);
    void jump(const ir::Stmt& statement);
    /// Joins the paths that have jumped to `destination` in this way since `mark`.
    void gather(const Mark& mark, ir::Stmt::Op op, const ir::Stmt* destination);
    Mark mark() const { return {jumps_.size(), handled_raises_, errors.size(), state_.route}; }
    bool has_escaped(const Mark& mark) const {
        return jumps_.size() > mark.jumps || handled_raises_ > mark.handled_raises;
    }
    /// If every path since `mark` has come here or ended the program, it no longer matters which forks they took.
    void settle(const Mark& mark);
    void forget(const Footprint& footprint);
    /// Passes over a block that may run any number of times.
    void skip(const ir::Block& block);

    // loops.cpp
    void run_loop(const ir::Stmt& loop);
    bool is_worth_unrolling(const ir::Stmt& loop, Value start);
    bool rebinds_array(const ir::Stmt& loop);
    void pass_over(const ir::Stmt& loop);
    bool unroll(const ir::Stmt& loop, Value start);
    void generalise(const ir::Stmt& loop, Value start);
    void run_turn(const ir::Stmt& loop, Value counter);
    void roll_back(const Mark& mark);

    // expressions.cpp
    Datum evaluate(ir::Expr& expression);
    Datum compute(ir::Expr& expression);
    Datum constant(const ir::Expr& expression);
    Datum read(const ir::Expr& place);
    /// Null for an object that is not known.
    std::optional<Reference> owner_of(const ir::Expr& place);
    Datum converted(const Datum& datum, const ir::Type& from, const ir::Type& to);
    Datum converted_member(const Datum& datum, const ir::Type& from, const ir::Type& to);
    std::uint64_t key_of(const ir::Variable& variable);

    // primitives.cpp
    Datum apply(ir::Expr& call);
    Datum result_of(Application& application, ir::Expr& call);
    Datum made_here(const Datum& result, const ir::Type& type, const Arguments& operands);
    void apply_writes(Application& application);

    // calls.cpp
    Datum call(const ir::Function& function, const Arguments& arguments);
    bool is_worth_following(const ir::Function& function);
    void skip(const ir::Function& function);
    Datum follow(const ir::Function& function, const Arguments& arguments);
    Arguments unknown_arguments(const ir::Function& function, Symbols::From from);
    const std::vector<DeclaredArray>& declared(const ir::Function& function);
    std::optional<SignatureMatch> match(const ir::Function& function, const Arguments& arguments,
                                        Symbols::Strength strength);
    const Memo* recall(const ir::Function& function, const Arguments& arguments);
    void memorise(const ir::Function& function, Memo memo);

    // mismatches.cpp
    void raise(const ir::Stmt& statement);
    void fail(const Failure& failure);
    void end_by_raising();
    void check_result(const Datum& result);
    bool is_certain() const;
    void report(const std::string& message, const Arguments& arrays);
    /// The user's array behind one that the library made in the current expression.
    Datum as_given(const Datum& array) const;
    /// Whether the handler of an attempt may do anything but raise the same exception again.
    static bool may_catch(const ir::Stmt& attempt);

    bool in_library() const { return frames_.back().function->is_library; }
    bool is_over_budget() const { return steps_ > budget_; }

    const ir::Program& program_;
    Footprints footprints_;
    State state_;
    State after_top_level_;
    std::vector<Frame> frames_;
    std::vector<Jump> jumps_;
    std::vector<const ir::ExceptionClass*> handlers_;
    /// The innermost of the user's expressions that is being run.
    SourceRange site_;
    /// The arrays whose sizes decided the innermost branch, and those that decided one that can only raise.
    Arguments deciding_;
    Arguments blamed_;
    SourceRange blaming_branch_;
    /// Where a mismatch was met under a handler, so that the author knows of it.
    std::vector<SourceRange> expected_;

    std::unordered_map<const ir::Variable*, std::uint64_t> keys_;
    std::unordered_map<const ir::Function*, History> histories_;
    std::vector<const ir::Function*> skipped_;
    std::unordered_set<const ir::Function*> was_skipped_;
    std::size_t handled_raises_ = 0;
    std::size_t failures_ = 0;
    std::size_t steps_ = 0;
    std::size_t budget_ = 0;
};

/// What a question to the facts costs, in statements.
inline constexpr std::size_t steps_per_question = 20;

/// Among a function's locals, what it returns.
inline constexpr std::uint64_t result_key = 0;

/// Whether the last statement raises, or follows a call that does.
bool ends_in_raise(const ir::Block& block);

}  // namespace dy2cpp::symbolic::shapes
