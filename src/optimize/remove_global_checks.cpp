// Removes the checks of globals that are certain to be bound, and gives the others a flag.
//
//     @n = 3; show()    where show is: require @n; print(@n)    ->    print(@n)
//
// The program is walked in the order in which it runs, entering each function at its first call. What is bound then
// is bound at every later call, unless the walk has had to forget it since, as at the end of a branch.
#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/checks.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

class GlobalProver {
public:
    explicit GlobalProver(const Program& program) {
        for (const Function* function : program.functions) {
            for_each_statement(function->body, [&](const Stmt& statement) {
                if (statement.op == Stmt::Op::unbind) deleted_.insert(statement.target->global);
            });
        }
        enter(program.top_level);
        for (const Function* function : program.functions) {
            if (function->is_exported) enter_later(function);
        }
        // The rest are run by the runtime, at times that the walk has not seen.
        bound_.clear();
        trail_.clear();
        for (const Function* function : program.functions) enter_later(function);
    }

    bool is_bound(const Expr& place) const {
        if (place.global->initializer != nullptr) return true;
        const auto proof = proofs_.find(&place);
        if (proof == proofs_.end() || deleted_.contains(place.global)) return false;
        return proof->second == Proof::within_call || !forgotten_.contains(place.global);
    }

private:
    enum class Proof : std::uint8_t { within_call, from_caller };

    void enter(const Function* function) {
        if (function == nullptr || !entered_.insert(function).second) return;
        const std::size_t outer_start = std::exchange(start_of_call_, trail_.size());
        const Function* outer = std::exchange(function_, function);
        walk_until_exit(function->body, function);
        function_ = outer;
        start_of_call_ = outer_start;
    }

    /// For code that runs at some time from now on, or never.
    void enter_later(const Function* function) {
        const std::size_t mark = trail_.size();
        enter(function);
        forget_since(mark);
    }

    void bind(const Global* global) {
        if (bound_.try_emplace(global, trail_.size()).second) trail_.push_back(global);
    }

    std::vector<const Global*> forget_since(std::size_t mark) {
        std::vector<const Global*> globals(trail_.begin() + static_cast<std::ptrdiff_t>(mark), trail_.end());
        trail_.resize(mark);
        for (const Global* global : globals) {
            bound_.erase(global);
            if (relied_on_.contains(global)) forgotten_.insert(global);
        }
        return globals;
    }

    void check(const Expr& place) {
        const auto found = bound_.find(place.global);
        if (found == bound_.end()) return;
        const bool is_own = found->second >= start_of_call_;
        proofs_[&place] = is_own ? Proof::within_call : Proof::from_caller;
        if (!is_own) relied_on_.insert(place.global);
    }

    /// Keeps only what is bound before the first statement that may leave `owner`.
    void walk_until_exit(const Block& block, const void* owner) {
        std::optional<std::size_t> mark;
        for (const Stmt* statement : block) {
            const std::size_t before = trail_.size();
            walk(*statement);
            if (!mark && exited_.contains(owner)) mark = before;
        }
        if (mark) forget_since(*mark);
    }

    std::vector<const Global*> walk_aside(const Block& block) {
        const std::size_t mark = trail_.size();
        for (const Stmt* statement : block) walk(*statement);
        return forget_since(mark);
    }

    void walk_arms(const Stmt& statement) {
        const std::vector<const Global*> first = walk_aside(statement.body);
        const std::vector<const Global*> second = walk_aside(statement.orelse);
        const bool first_jumps = ends_in_jump(statement.body);
        const bool second_jumps = ends_in_jump(statement.orelse);
        const std::unordered_set<const Global*> in_second(second.begin(), second.end());
        for (const Global* global : first_jumps ? second : first) {
            if (first_jumps || second_jumps || in_second.contains(global)) bind(global);
        }
    }

    void walk(const Expr& node) {
        if (node.op == Expr::Op::is_bound) {
            check(*node.operands[0]);
        } else if (node.op == Expr::Op::call) {
            node.function->is_generator ? enter_later(node.function) : enter(node.function);
        } else if (node.op == Expr::Op::allocate) {
            enter_later(node.type->layout->hash);
            enter_later(node.type->layout->equals);
            enter_later(node.type->layout->text);
        } else if (node.op == Expr::Op::kernel) {
            const Function* outer = std::exchange(function_, nullptr);
            walk_aside(node.body);
            function_ = outer;
        }
    }

    void walk(const Stmt& statement) {
        for_each_evaluated(statement, [&](const Expr& node) { walk(node); });
        switch (statement.op) {
            case Stmt::Op::require_bound: check(*statement.target); [[fallthrough]];
            case Stmt::Op::assign:
                if (statement.target->op == Expr::Op::global) bind(statement.target->global);
                break;
            case Stmt::Op::branch:
            case Stmt::Op::attempt: walk_arms(statement); break;
            case Stmt::Op::loop:
            case Stmt::Op::block: walk_until_exit(statement.body, &statement); break;
            case Stmt::Op::leave: exited_.insert(statement.destination); break;
            case Stmt::Op::return_value: exited_.insert(function_); break;
            default: break;
        }
    }

    /// The globals that are bound here, in the order in which they became so, and the place of each in that order.
    std::vector<const Global*> trail_;
    std::unordered_map<const Global*, std::size_t> bound_;
    const Function* function_ = nullptr;
    std::size_t start_of_call_ = 0;
    std::unordered_set<const Function*> entered_;
    std::unordered_set<const void*> exited_;
    std::unordered_map<const Expr*, Proof> proofs_;
    std::unordered_set<const Global*> relied_on_;
    std::unordered_set<const Global*> forgotten_;
    std::unordered_set<const Global*> deleted_;
};

}  // namespace

void remove_global_checks(Context& context) {
    const GlobalProver prover(context.program);
    settle_checks(context, Expr::Op::global, [&](const Expr& place) { return prover.is_bound(place); });
}

}  // namespace dy2cpp::optimize
