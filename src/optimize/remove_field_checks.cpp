// Removes the checks of fields that every object has by the time they are read, and gives the others a flag.
//
//     t = allocate Point; init(t)    where init is: self.x = 0    ->    no `require p.x` anywhere
//
// Each new object is followed, into the calls that receive it, until all its fields are assigned. Those that are
// still missing when it is checked for them, or when it goes where it cannot be followed, are in doubt.
#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/checks.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// The fields that may not be assigned yet, apart from those already in doubt. Empty where control cannot be.
using Missing = std::set<const Slot*>;

class FieldProver {
public:
    explicit FieldProver(const Program& program) {
        for (Function* function : program.functions) {
            for_each_block(function->body, [&](const Block& block) {
                for (auto next = block.begin(); next != block.end();) {
                    const Stmt& statement = **next++;
                    if (statement.op == Stmt::Op::unbind) doubtful_.insert(&slot_of(*statement.target));
                    for_each_node(statement.value, [&](const Expr& node) {
                        if (node.op == Expr::Op::allocate) follow_new(node, statement, {next, block.end()});
                    });
                }
            });
        }
    }

    bool is_bound(const Expr& place) const { return !doubtful_.contains(&slot_of(place)); }

private:
    /// The walk of one function on behalf of one object.
    struct Walk {
        std::unordered_set<const Variable*> aliases;
        /// What is missing at the jumps to the end of each loop or block, and under null at each return.
        std::unordered_map<const Stmt*, Missing> at_exits = {};

        bool is_object(const Expr& node) const {
            if (node.op == Expr::Op::convert) return is_object(*node.operands[0]);
            return node.op == Expr::Op::local && aliases.contains(node.variable);
        }
    };

    void give_up(Missing& missing) {
        doubtful_.insert(missing.begin(), missing.end());
        missing.clear();
    }

    void follow_new(const Expr& allocation, const Stmt& statement, std::span<Stmt* const> rest) {
        Missing missing;
        for (const Slot& field : allocation.type->layout->fields) {
            if (!doubtful_.contains(&field)) missing.insert(&field);
        }
        const Variable* object = assigned_variable(statement);
        if (statement.value == &allocation && object != nullptr && object->is_temporary) {
            Walk walk{{object}};
            follow(rest, walk, missing);
            for (auto& [destination, at_exit] : walk.at_exits) give_up(at_exit);
        }
        give_up(missing);
    }

    void follow_call(const Function& callee, std::size_t parameter, Missing& missing) {
        // A recursive call finds the first entry, which claims no progress.
        const auto [entry, is_new] = after_calls_.try_emplace({&callee, parameter, missing}, missing);
        if (is_new) {
            Walk walk{{callee.parameters[parameter]}};
            follow(callee.body, walk, missing);
            missing.merge(walk.at_exits[nullptr]);
            entry->second = missing;
        }
        missing = entry->second;
    }

    void follow(std::span<Stmt* const> statements, Walk& walk, Missing& missing) {
        for (const Stmt* statement : statements) {
            if (missing.empty()) return;
            follow(*statement, walk, missing);
        }
    }

    void check(const Expr& place, const Walk& walk, Missing& missing) {
        if (place.op != Expr::Op::field || !walk.is_object(*place.operands[0])) return;
        if (missing.erase(&slot_of(place)) > 0) doubtful_.insert(&slot_of(place));
    }

    void follow(Expr& value, Walk& walk, Missing& missing) {
        if (value.op == Expr::Op::is_bound) return check(*value.operands[0], walk, missing);
        if (value.op == Expr::Op::field) return;
        const auto is_mentioned = [&](const Variable* alias) { return mentions(&value, alias); };
        if (std::none_of(walk.aliases.begin(), walk.aliases.end(), is_mentioned)) return;

        const auto is_object = [&](const Expr* operand) { return walk.is_object(*operand); };
        const auto first = std::find_if(value.operands.begin(), value.operands.end(), is_object);
        const auto index = static_cast<std::size_t>(first - value.operands.begin());
        if (std::count_if(value.operands.begin(), value.operands.end(), is_object) == 1) {
            if (value.op == Expr::Op::call && !value.function->is_generator) {
                return follow_call(*value.function, index, missing);
            }
            // Such as setting the class of an exception: the object is worked on, not kept.
            if (value.op == Expr::Op::primitive && index == 0 && value.type->kind == Type::Kind::none) return;
        }
        give_up(missing);
    }

    void follow_assignment(const Stmt& statement, Walk& walk, Missing& missing) {
        const Expr& target = *statement.target;
        if (target.op == Expr::Op::local && target.variable->is_temporary && walk.is_object(*statement.value)) {
            walk.aliases.insert(target.variable);
            return;
        }
        follow(*statement.value, walk, missing);
        if (walk.is_object(target)) give_up(missing);
        if (target.op == Expr::Op::field && walk.is_object(*target.operands[0])) missing.erase(&slot_of(target));
    }

    void follow(const Stmt& statement, Walk& walk, Missing& missing) {
        if (statement.op == Stmt::Op::assign) return follow_assignment(statement, walk, missing);
        if (statement.value != nullptr) follow(*statement.value, walk, missing);
        switch (statement.op) {
            case Stmt::Op::require_bound: return check(*statement.target, walk, missing);
            case Stmt::Op::branch:
            case Stmt::Op::attempt: {
                Missing other = missing;
                follow(statement.body, walk, missing);
                follow(statement.orelse, walk, other);
                return missing.merge(other);
            }
            case Stmt::Op::loop:
            case Stmt::Op::block:
                follow(statement.body, walk, missing);
                // A later turn starts with no more missing than the first.
                if (statement.op == Stmt::Op::loop) missing.clear();
                missing.merge(walk.at_exits[&statement]);
                walk.at_exits.erase(&statement);
                return;
            case Stmt::Op::leave:
            case Stmt::Op::return_value: walk.at_exits[statement.destination].merge(missing); break;
            default: break;
        }
        if (is_jump(statement)) missing.clear();
    }

    std::unordered_set<const Slot*> doubtful_;
    std::map<std::tuple<const Function*, std::size_t, Missing>, Missing> after_calls_;
};

}  // namespace

void remove_field_checks(Context& context) {
    const FieldProver prover(context.program);
    settle_checks(context, Expr::Op::field, [&](const Expr& place) { return prover.is_bound(place); });
}

}  // namespace dy2cpp::optimize
