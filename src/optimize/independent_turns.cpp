#include "optimize/independent_turns.hpp"

#include <algorithm>
#include <string>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/liveness.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

using Variables = std::unordered_set<const Variable*>;

Variables assigned_in(const Block& block) {
    Variables assigned;
    for_each_statement(block, [&](const Stmt& statement) {
        assigned.insert({assigned_variable(statement), statement.counter, statement.caught});
        for_each_kernel(statement, [&](const Expr& kernel) {
            assigned.insert(kernel.parameters.begin(), kernel.parameters.end());
        });
    });
    assigned.erase(nullptr);
    return assigned;
}

/// The operand that a primitive's declaration names with `keyword`, if there is one.
Expr* declared_operand(const Expr& node, const std::string& keyword) {
    if (node.op != Expr::Op::primitive) return nullptr;
    const auto placeholder = node.primitive->meaning.find(keyword);
    if (placeholder == node.primitive->meaning.end()) return nullptr;
    const std::size_t index = std::stoul(placeholder->second.substr(1));
    return index < node.operands.size() ? node.operands[index] : nullptr;
}

void add_once(std::vector<Variable*>& variables, Variable* variable) {
    if (std::count(variables.begin(), variables.end(), variable) == 0) variables.push_back(variable);
}

class Analysis {
public:
    Analysis(Context& context, const Function& function, Stmt& loop)
        : context_(context), function_(function), loop_(loop), usage_(function), inner_(assigned_in({&loop})) {}

    std::optional<IndependentTurns> run() {
        if (!counts_up()) return std::nullopt;
        divide_body();
        const auto stores_slot = [](const Stmt& statement) {
            return statement.target != nullptr && statement.target->op != Expr::Op::local;
        };
        if (!ordered_part_is_simple() || !stays_inside(rest_, ordered_.empty())) return std::nullopt;
        if (!ordered_.empty() && has_handler()) return std::nullopt;
        if (any_statement(rest_, stores_slot)) return std::nullopt;
        if (any_expression(rest_, [&](const Expr& node) { return !note_operation(node); })) return std::nullopt;
        if (!keeps_to_own_rows()) return std::nullopt;
        for (Variable* array : result_.written_arrays) std::erase(result_.read_arrays, array);
        return result_;
    }

private:
    bool counts_up() const {
        if (loop_.counter == nullptr || loop_.step != 1 || loop_.body.size() <= loop_test_size) return false;
        const Expr* test = loop_.body[0]->value;
        const Stmt& exit = *loop_.body[1];
        return test != nullptr && test->op == Expr::Op::primitive && test->primitive->pattern == "$0 < $1" &&
               is_local(test->operands[0], loop_.counter) && !inner_.contains(test->operands[1]->variable) &&
               exit.op == Stmt::Op::branch && exit.value->op == Expr::Op::logical_not &&
               is_local(exit.value->operands[0], assigned_variable(*loop_.body[0])) && exit.orelse.empty() &&
               exit.body.size() == 1 && exit.body[0]->op == Stmt::Op::leave && exit.body[0]->destination == &loop_;
    }

    /// A statement is ordered if it touches a value that outlives the turn, or one that an ordered statement assigns.
    void divide_body() {
        Variables carried;
        const Liveness liveness(function_);
        for (const Variable* variable : liveness.live_at_start_of_turn(loop_)) {
            if (inner_.contains(variable) && variable != loop_.counter) carried.insert(variable);
        }
        rest_.assign(loop_.body.begin() + loop_test_size, loop_.body.end());
        const auto becomes_ordered = [&](Stmt* statement) {
            if (!any_expression({statement}, [&](const Expr& node) { return carried.contains(node.variable); })) {
                return false;
            }
            carried.merge(assigned_in({statement}));
            ordered_.push_back(statement);
            return result_.ordered.insert(statement).second;
        };
        for (bool has_grown = true; has_grown;) has_grown = std::erase_if(rest_, becomes_ordered) > 0;
    }

    /// It runs after later turns have, and on one thread, so it must not use memory, and should not take long.
    bool ordered_part_is_simple() {
        const Effects effects = context_.effects.of_block(ordered_);
        const Variables computed = assigned_in(rest_);
        return !rest_.empty() && effects.reads.none() && effects.writes.none() && effects.raises.empty() &&
               stays_inside(ordered_, false) &&
               !any_statement(ordered_, [](const Stmt& statement) { return statement.op == Stmt::Op::loop; }) &&
               !any_expression(ordered_, [&](const Expr& node) {
                   return computed.contains(node.variable) && !is_trivial(*node.type);
               });
    }

    /// A handler in this function could see that the ordered part has not caught up with the turn that raised.
    bool has_handler() {
        const auto is_loop = [&](const Stmt& statement) { return &statement == &loop_; };
        return !context_.effects.of_block(rest_).raises.empty() &&
               any_statement(function_.body, [&](const Stmt& statement) {
                   return statement.op == Stmt::Op::attempt && any_statement(statement.body, is_loop);
               });
    }

    /// Whether no jump leaves the block, other than a `continue` where that is allowed.
    bool stays_inside(const Block& block, bool may_continue, std::vector<const Stmt*> enclosing = {}) const {
        return std::all_of(block.begin(), block.end(), [&](const Stmt* statement) {
            const Stmt* destination = statement->destination;
            if (statement->op == Stmt::Op::return_value) return false;
            if (destination == &loop_) return may_continue && statement->op == Stmt::Op::repeat;
            if (destination != nullptr) return std::count(enclosing.begin(), enclosing.end(), destination) > 0;
            enclosing.push_back(statement);
            return stays_inside(statement->body, may_continue, enclosing) &&
                   stays_inside(statement->orelse, may_continue, enclosing);
        });
    }

    /// False if threads cannot do it at once.
    bool note_operation(const Expr& node) {
        if (node.op == Expr::Op::local && !inner_.contains(node.variable) && !is_trivial(*node.type)) {
            add_once(result_.read_arrays, node.variable);
            return is_array(*node.type);
        }
        if (reaches_shared_handle(node)) return false;
        if (const Expr* target = declared_operand(node, "changes")) {
            const bool is_element = declared_operand(node, "first_index") != nullptr;
            return !context_.effects.of_callees(node).writes.any() && note_write(is_element ? node : *target);
        }
        return context_.effects.of_operation(node).writes.none();
    }

    /// Whether the node or a function that it calls uses a global that is counted, or is initialised on first use.
    bool reaches_shared_handle(const Expr& node) {
        if (node.op == Expr::Op::global) return !is_trivial(*node.type) || node.global->initializer != nullptr;
        if (node.op != Expr::Op::call || !visited_.insert(node.function).second) return false;
        return node.function->is_generator ||
               any_expression(node.function->body, [&](const Expr& inner) { return reaches_shared_handle(inner); });
    }

    /// Whether `place`, an array or an indexing operation, is new in this turn or lies in the turn's own row.
    bool note_write(const Expr& place) {
        if (place.op == Expr::Op::local) {
            const Stmt* definition = inner_.contains(place.variable) ? usage_.definition(place.variable) : nullptr;
            return definition != nullptr && note_write(*definition->value);
        }
        if (is_map(&place) || (place.primitive != nullptr && place.primitive->meaning.contains("is_new"))) return true;
        if (declared_operand(place, "first_index") == nullptr) return false;
        const Expr& whole = *place.operands[0];
        if (whole.op != Expr::Op::local || inner_.contains(whole.variable)) return note_write(whole);
        add_once(result_.written_arrays, whole.variable);
        return true;
    }

    /// Whether each use of a written array selects the counter's row, or only measures it.
    bool keeps_to_own_rows() const {
        return std::all_of(result_.written_arrays.begin(), result_.written_arrays.end(), [&](const Variable* array) {
            int other_uses = 0;
            for_each_expression(rest_, [&](const Expr& node) {
                other_uses += is_local(&node, array) ? 1 : 0;
                if (node.op != Expr::Op::primitive || node.operands.empty() || !is_local(node.operands[0], array))
                    return;
                const bool measures = node.primitive->access == Primitive::Access::pure && is_trivial(*node.type);
                other_uses -= measures || is_local(declared_operand(node, "first_index"), loop_.counter) ? 1 : 0;
            });
            return other_uses == 0;
        });
    }

    Context& context_;
    const Function& function_;
    Stmt& loop_;
    const Usage usage_;
    const Variables inner_;
    Block ordered_;
    Block rest_;
    std::unordered_set<const Function*> visited_;
    IndependentTurns result_;
};

}  // namespace

std::optional<IndependentTurns> independent_turns(Context& context, const Function& function, Stmt& loop) {
    return Analysis(context, function, loop).run();
}

}  // namespace dy2cpp::optimize
