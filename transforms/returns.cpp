// Puts functions in final form: a Return is the last statement of its function, or of a branch of an `if` that is
// itself in that position, and every path that would fall off the end has one. Any other return becomes an Exit.
//
//     def find(xs, wanted):                def find(xs, wanted):
//         if not xs:                           if not xs:
//             return -1                            return -1
//         while xs:                ->          else:
//             if xs.pop() == wanted:               while xs:
//                 return len(xs)                       if xs.pop() == wanted:
//                                                          Exit len(xs)
//                                                  return
//
// Statements are moved and never copied, so the result grows linearly.

#include "transforms/builder.hpp"
#include "transforms/control_flow.hpp"
#include "transforms/dead_code.hpp"
#include "transforms/passes.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

// Each guard clause puts the rest of its block one level deeper. Once the budget is spent, guards use Exit and stay
// flat. An `elif` is cheaper because it needs no indentation.
constexpr int nesting_budget = 64;
constexpr int elif_cost = 1;
constexpr int indentation_cost = 6;

/// The one branch through which control can leave `guard`, if the other never falls through.
Block* only_open_branch(If& guard) {
    if (!falls_through(guard.body)) return &guard.orelse;
    if (!falls_through(guard.orelse)) return &guard.body;
    return nullptr;
}

class FinalForm {
public:
    FinalForm(Module& module, const FunctionDef& function) : module_(module), function_(function) {}

    /// `block` is in final position.
    void rewrite(Block& block, int budget) {
        for (std::size_t index = 0; index < block.size(); ++index) {
            if (block[index]->kind == Kind::Return) return;
            if (!contains({block[index]}, Kind::Return)) continue;
            auto* branch = as<If>(block[index]);
            if (branch != nullptr && make_last(*branch, block, index, budget)) {
                const bool is_elif = branch->orelse.size() == 1 || is_guard(branch->orelse);
                rewrite(branch->body, budget - indentation_cost);
                rewrite(branch->orelse, budget - (is_elif ? elif_cost : indentation_cost));
                return;
            }
            replace_returns(block[index]);
        }
        if (!falls_through(block)) return;
        auto* implicit = module_.make<Return>(function_.name->range);
        implicit->is_implicit = true;
        block.push_back(implicit);
    }

private:
    /// Whether `block` opens with a guard clause, which will take in the rest of it.
    static bool is_guard(const Block& block) {
        auto* first = block.empty() ? nullptr : as<If>(block.front());
        return first != nullptr && contains(first->body, Kind::Return) && !falls_through(first->body);
    }

    /// Moves whatever follows `branch`, which is `block[index]`, into it. False if that cannot be done.
    static bool make_last(If& branch, Block& block, std::size_t index, int budget) {
        if (index + 1 == block.size()) return true;
        Block* open = budget > 0 ? only_open_branch(branch) : nullptr;
        if (open != nullptr) append(*open, split_off(block, index + 1));
        return open != nullptr;
    }

    void replace_returns(Stmt*& statement) {
        if (const auto* early = as<Return>(statement)) {
            auto* exit = module_.make<Exit>(early->range);
            exit->value = early->value;
            statement = exit;
        }
        for_each_block(*statement, [&](Block& block) {
            for (Stmt*& inner : block) replace_returns(inner);
        });
    }

    Module& module_;
    const FunctionDef& function_;
};

}  // namespace

void lower_returns(Module& module) {
    rewrite_each<FunctionDef>(module, [&](FunctionDef& function, Place) -> Block {
        remove_dead_code(module, function);
        FinalForm(module, function).rewrite(function.body, nesting_budget);
        return {&function};
    });
}

}  // namespace dy2cpp::transforms
