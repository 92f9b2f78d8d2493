// Keeps an accumulator that starts as one kind of number and becomes another in a plain variable.
//
//     total: int | float = 0                                      total: float = 0.0
//     loop { total = holds 0(total) ? 0.0 + x : total + x }  ->   loop { total = total + x }
//
// A flag takes the place of the tag. Code that comes to the same for both kinds is merged, and dead code removal then
// drops the flag unless something still tells the kinds apart, as printing does.
#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Any int up to this size is exactly a float of either width.
constexpr std::int64_t max_exact_seed = 1 << 24;

struct Accumulator {
    /// The kind that it starts as, and the constant that it then is, if that is always the same.
    const Type* seed_type = nullptr;
    const Expr* seed = nullptr;
    Variable* value = nullptr;
    Variable* is_seed = nullptr;
};

/// The operand of a cast that changes nothing in C++, or else the node itself.
const Expr& uncast(const Expr& node) {
    const bool is_cast =
        node.op == Expr::Op::convert || (node.op == Expr::Op::primitive && node.primitive->pattern == "$0");
    return is_cast && is_arithmetic(*node.type) && node.type->cpp == node.operands[0]->type->cpp
               ? uncast(*node.operands[0])
               : node;
}

/// A small whole number, as a constant of any type or a cast of one. That leaves out -0.0.
std::optional<std::int64_t> small_constant(const Expr& node) {
    const bool is_cast = node.op == Expr::Op::convert ||
                         (node.op == Expr::Op::primitive && node.operands.size() == 1 &&
                          (node.primitive->pattern == "$0" || node.primitive->pattern.starts_with("static_cast<")));
    if (!is_arithmetic(*node.type) || node.type->cpp == "bool") return std::nullopt;
    if (is_cast) {
        const auto inner = small_constant(*node.operands[0]);
        return inner == 0 || inner == 1 || !is_integer(*node.type) ? inner : std::nullopt;
    }
    if (const auto* integer = std::get_if<std::int64_t>(&node.literal)) {
        if (*integer > -max_exact_seed && *integer < max_exact_seed) return *integer;
    } else if (const auto* real = std::get_if<double>(&node.literal)) {
        const bool is_whole = std::abs(*real) < max_exact_seed && std::trunc(*real) == *real;
        if (is_whole && (*real != 0 || !std::signbit(*real))) return static_cast<std::int64_t>(*real);
    }
    return std::nullopt;
}

/// `$0 * $1` and `$1 * $0`, as `__mul__` and `__rmul__` have it.
bool is_reflection(const Expr& left, const Expr& right) {
    if (left.op != Expr::Op::primitive || right.op != Expr::Op::primitive || left.operands.size() != 2) return false;
    std::string reflected = left.primitive->pattern;
    if (!reflected.starts_with("$1 ") || !reflected.ends_with(" $0")) return false;
    std::swap(reflected[1], reflected.back());
    return reflected == right.primitive->pattern;
}

/// Compares the code for the seed with the code for the other kind, given what the accumulator is in the former.
class Comparison {
public:
    explicit Comparison(const Accumulator& accumulator) : accumulator_(accumulator) {}

    bool same(const Expr* seed_side, const Expr* other_side) const {
        if (seed_side == nullptr || other_side == nullptr) return seed_side == other_side;
        const Expr& left = uncast(*seed_side);
        const Expr& right = uncast(*other_side);
        if (left.type != right.type && (!is_arithmetic(*left.type) || left.type->cpp != right.type->cpp)) return false;
        if (const auto number = small_constant(left)) {
            if (!is_local(&right, accumulator_.value)) return number == small_constant(right);
            return accumulator_.seed != nullptr && number == small_constant(*accumulator_.seed);
        }
        if (left.op != right.op || left.op == Expr::Op::kernel || small_constant(right)) return false;
        if (is_reflection(left, right))
            return same(left.operands[0], right.operands[1]) && same(left.operands[1], right.operands[0]);
        if (left.op == Expr::Op::primitive &&
            (left.primitive->pattern != right.primitive->pattern || left.type_arguments != right.type_arguments)) {
            return false;
        }
        // Members of a union may be one type in C++ and still differ.
        if (left.op == Expr::Op::convert && !is_arithmetic(*left.type) &&
            left.operands[0]->type != right.operands[0]->type)
            return false;
        return left.literal == right.literal && left.variable == right.variable && left.global == right.global &&
               left.function == right.function && left.exception == right.exception && left.name == right.name &&
               left.index == right.index &&
               std::equal(left.operands.begin(), left.operands.end(), right.operands.begin(), right.operands.end(),
                          [&](const Expr* a, const Expr* b) { return same(a, b); });
    }

    bool same(const Block& seed_side, const Block& other_side) const {
        bool is_unchanged = true;
        return std::equal(seed_side.begin(), seed_side.end(), other_side.begin(), other_side.end(),
                          [&](const Stmt* left, const Stmt* right) {
                              const bool reads = mentions(right->value, accumulator_.value);
                              if (is_compound(*left) || left->op != right->op || (reads && !is_unchanged)) return false;
                              is_unchanged &= assigned_variable(*left) != accumulator_.value;
                              return left->destination == right->destination && left->exception == right->exception &&
                                     left->message == right->message && same(left->target, right->target) &&
                                     same(left->value, right->value);
                          });
    }

private:
    const Accumulator& accumulator_;
};

class Untagger {
public:
    Untagger(Context& context, const Function& function) : context_(context), make_(context.make) {
        const Usage usage(function);
        for (const Variable* variable : usage.variables()) consider(*variable, usage);
    }

    bool has_work() const { return !accumulators_.empty(); }

    void rewrite(Block& block) {
        Block result;
        for (Stmt* statement : block) {
            if (statement->target != nullptr) {
                for (Expr* object : statement->target->operands) rewrite(*object);
            }
            if (statement->value != nullptr) rewrite(*statement->value);
            result.push_back(statement);
            if (const Accumulator* accumulator = find(assigned_variable(*statement))) {
                const bool is_seed = statement->value->operands[0]->type == accumulator->seed_type;
                statement->target = make_.local(accumulator->value);
                statement->value = converted(statement->value->operands[0], accumulator->value->type);
                result.push_back(make_.assignment(statement->range, accumulator->is_seed, make_.boolean(is_seed)));
            }
        }
        block = std::move(result);
    }

    void merge_arms(Stmt& statement) {
        for_each_evaluated(statement, [&](Expr& node) {
            if (node.op == Expr::Op::select &&
                is_needless_test(*node.operands[0], node.operands[1], node.operands[2])) {
                const Type* type = node.type;
                node = *converted(node.operands[tests_for_seed(*node.operands[0]) ? 2 : 1], type);
            }
        });
        if (statement.op == Stmt::Op::branch && is_needless_test(*statement.value, statement.body, statement.orelse)) {
            statement.value = make_.boolean(!tests_for_seed(*statement.value));
        }
    }

private:
    void consider(const Variable& variable, const Usage& usage) {
        const std::vector<const Type*>& members = variable.type->arguments;
        if (variable.type->kind != Type::Kind::alternatives || members.size() != 2) return;
        if (!is_arithmetic(*members[0]) || !is_arithmetic(*members[1]) || usage.of(&variable).writes.empty()) return;
        std::vector<const Expr*> stored;
        for (const int write : usage.of(&variable).writes) {
            const Stmt* statement = usage.statement_at(write);
            if (statement == nullptr || statement->value->op != Expr::Op::convert) return;
            stored.push_back(statement->value->operands[0]);
            if (stored.back()->type != members[0] && stored.back()->type != members[1]) return;
        }
        Accumulator accumulator{stored[0]->type, stored[0]};
        const Type* other = members[accumulator.seed_type == members[0] ? 1 : 0];
        const auto number = small_constant(*stored[0]);
        const auto agrees = [&](const Expr* value) { return value->type == other || small_constant(*value) == number; };
        if (!number || !std::all_of(stored.begin(), stored.end(), agrees)) accumulator.seed = nullptr;
        const bool seed_fits = accumulator.seed != nullptr && (number == 0 || number == 1 || !is_integer(*other));
        if (other->cpp == "bool" || (!seed_fits && other->cpp != accumulator.seed_type->cpp)) return;

        if (accumulator.seed != nullptr) accumulator.seed = make_.copy(*accumulator.seed);
        accumulator.value = make_.variable(variable.name, other);
        accumulator.value->is_named = variable.is_named;
        accumulator.is_seed =
            make_.variable(variable.name + "_is_" + accumulator.seed_type->name, context_.program.bool_type);
        accumulator.is_seed->is_named = true;
        by_flag_[accumulator.is_seed] = &(accumulators_[&variable] = accumulator);
    }

    const Accumulator* find(const Variable* variable) const {
        const auto found = accumulators_.find(variable);
        return found != accumulators_.end() ? &found->second : nullptr;
    }

    Expr* converted(Expr* value, const Type* type) {
        return value->type == type ? value : make_.operation(Expr::Op::convert, type, {value});
    }

    Expr* seed_value(const Accumulator& accumulator) {
        if (accumulator.seed != nullptr) return make_.copy(*accumulator.seed);
        return converted(make_.local(accumulator.value), accumulator.seed_type);
    }

    void rewrite(Expr& node) {
        if (const Accumulator* whole = find(node.variable)) {
            node = *make_.operation(Expr::Op::select, node.type,
                                    {make_.local(whole->is_seed), converted(seed_value(*whole), node.type),
                                     converted(make_.local(whole->value), node.type)});
            return;
        }
        const Accumulator* tested = node.operands.size() == 1 ? find(node.operands[0]->variable) : nullptr;
        if (tested != nullptr && node.op == Expr::Op::holds) {
            Expr* is_seed = make_.local(tested->is_seed);
            node = node.operands[0]->type->arguments[node.index] == tested->seed_type ? *is_seed
                                                                                      : *make_.negation(is_seed);
        } else if (tested != nullptr && is_projection(node)) {
            node = node.type == tested->seed_type ? *seed_value(*tested) : *make_.local(tested->value);
        } else {
            for (Expr* operand : node.operands) rewrite(*operand);
        }
    }

    static bool tests_for_seed(const Expr& condition) { return condition.op != Expr::Op::logical_not; }

    template <class Arm>
    bool is_needless_test(const Expr& condition, const Arm& if_true, const Arm& if_false) const {
        const bool is_direct = tests_for_seed(condition);
        const auto found = by_flag_.find((is_direct ? condition : *condition.operands[0]).variable);
        if (found == by_flag_.end()) return false;
        return Comparison(*found->second).same(is_direct ? if_true : if_false, is_direct ? if_false : if_true);
    }

    Context& context_;
    Factory& make_;
    std::unordered_map<const Variable*, Accumulator> accumulators_;
    std::unordered_map<const Variable*, const Accumulator*> by_flag_;
};

}  // namespace

bool untag_numbers(Context& context, Function& function) {
    Untagger untagger(context, function);
    if (!untagger.has_work()) return false;
    for_each_block(function.body, [&](Block& block) { untagger.rewrite(block); });
    for_each_statement(function.body, [&](Stmt& statement) { untagger.merge_arms(statement); });
    return true;
}

}  // namespace dy2cpp::optimize
