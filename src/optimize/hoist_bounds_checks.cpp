// Checks the array indices of an innermost loop once, before it. The loop as it was stays beside the fast one, for
// when an index is negative or out of range.
//
//     for j in range(1, n):            if in_bounds(a, {0}, {n - 2}) and in_bounds(b, {1}, {n - 1}) and ...:
//         b[j] = a[j - 1]        ->        for j in range(1, n): b.unchecked(j) = a.unchecked(j - 1)
//                                      else:
//                                          for j in range(1, n): b[j] = a[j - 1]
//
// An index is a sum or product in which the counter occurs once, so it is in range if it is at both ends. Its
// variables are checked to fit in 32 bits, so that computing it cannot overflow.
#include <algorithm>
#include <optional>
#include <string>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// A longer body gains too little to be written twice, and a shorter loop too little to pay for the guard.
constexpr int max_statements = 48;
constexpr std::int64_t min_constant_turns = 8;
constexpr int variable_bits = 31;
constexpr int max_index_bits = 63;

bool is_int64(const Expr& node) { return node.type->cpp == "std::int64_t"; }

bool is_store(const Expr& node) { return node.primitive->pattern.starts_with("$0.set("); }

/// The operands that are indices, if `node` loads or stores one element of an array.
std::vector<Expr*> indices_of(const Expr& node) {
    if (node.op != Expr::Op::primitive || node.operands.empty() || node.operands[0]->type->cpp != "dy::array")
        return {};
    if (is_store(node)) return {node.operands.begin() + 2, node.operands.end()};
    if (node.primitive->pattern.starts_with("$0($1")) return {node.operands.begin() + 1, node.operands.end()};
    return {};
}

/// `+`, `-` or `*` of two ints; `=` for a cast between kinds of int; otherwise 0.
char arithmetic_of(const Expr& node) {
    if (!is_int64(node) || node.operands.empty() || !is_int64(*node.operands[0])) return 0;
    if (node.op == Expr::Op::convert) return '=';
    if (node.op != Expr::Op::primitive) return 0;
    const std::string& pattern = node.primitive->pattern;
    if (pattern == "$0") return '=';
    if (pattern == "dy::add($0, $1)" || pattern == "dy::np::add($0, $1)") return '+';
    if (pattern == "dy::subtract($0, $1)" || pattern == "dy::np::subtract($0, $1)") return '-';
    return pattern == "dy::multiply($0, $1)" || pattern == "dy::np::multiply($0, $1)" ? '*' : 0;
}

/// `$first, $first+1, ...`
std::string operand_list(std::size_t first, std::size_t count) {
    std::string list;
    for (std::size_t i = first; i < first + count; ++i) list += (i > first ? ", $" : "$") + std::to_string(i);
    return list;
}

class Hoister {
public:
    Hoister(Context& context, const Usage& usage, Stmt& loop)
        : context_(context),
          make_(context.make),
          usage_(usage),
          loop_(loop),
          begin_(usage.position(&loop)),
          end_(usage.end_of_block(usage.position(loop.body[0]))) {}

    /// Adds the loop to `out`, with a guard and a fast copy if it can have them.
    bool append_to(Block& out) {
        bound_ = find_bound();
        if (bound_ == nullptr || !has_simple_body()) return false;
        Stmt* fast = make_.copy(loop_);
        std::vector<Expr*> accesses;
        // Only what runs in every turn is hoisted: an index under a condition may well be out of range at the ends.
        for (auto statement = fast->body.begin() + 1; statement != fast->body.end(); ++statement) {
            collect_accesses((*statement)->value, accesses);
            if (may_jump(**statement)) break;
        }
        const auto moves = [&](Expr* access) {
            const std::vector<Expr*> indices = indices_of(*access);
            return std::any_of(indices.begin(), indices.end(),
                               [&](Expr* index) { return mentions(index, loop_.counter); });
        };
        if (std::none_of(accesses.begin(), accesses.end(), moves)) return false;

        if (!is_leaf(*loop_.value)) {
            Variable* start = make_.variable(loop_.counter->name + "_start", loop_.counter->type);
            out.push_back(make_.assignment(loop_.range, start, loop_.value));
            loop_.value = make_.local(start);
            fast->value = make_.local(start);
        }
        for (Expr* access : accesses) remove_check(*access);
        Stmt* choice = make_.statement(Stmt::Op::branch, loop_.range, guard());
        give_own_counter(*fast);
        choice->body = {fast};
        choice->orelse = {&loop_};
        out.push_back(choice);
        return true;
    }

private:
    static bool is_leaf(const Expr& node) { return node.op == Expr::Op::local || node.op == Expr::Op::constant; }

    bool is_invariant(const Variable* variable) const { return !any_between(usage_.of(variable).writes, begin_, end_); }

    /// The `n` of the test `counter < n` that opens the loop, or of `counter > n` if it counts down.
    const Expr* find_bound() const {
        const Stmt& test = *loop_.body[0];
        if (test.op != Stmt::Op::branch || test.value->op != Expr::Op::logical_not || !test.orelse.empty())
            return nullptr;
        if (test.body.size() != 1 || test.body[0]->op != Stmt::Op::leave || test.body[0]->destination != &loop_)
            return nullptr;
        const Expr& comparison = *test.value->operands[0];
        const char* expected = loop_.step == 1 ? "$0 < $1" : loop_.step == -1 ? "$0 > $1" : "";
        if (comparison.op != Expr::Op::primitive || comparison.primitive->pattern != expected) return nullptr;
        const Expr* bound = comparison.operands[1];
        if (!is_local(comparison.operands[0], loop_.counter) || !is_leaf(*bound) || !bits_of(*bound)) return nullptr;
        if (loop_.value->op == Expr::Op::constant && !bits_of(*loop_.value)) return nullptr;
        const auto* first = std::get_if<std::int64_t>(&loop_.value->literal);
        const auto* last = std::get_if<std::int64_t>(&bound->literal);
        return first != nullptr && last != nullptr && std::abs(*last - *first) < min_constant_turns ? nullptr : bound;
    }

    /// Arithmetic on numbers and array elements. Nothing in it can change which array a global or field holds.
    bool has_simple_body() const {
        const std::vector<int>& reads = usage_.of(loop_.counter).reads;
        bool is_simple = end_ - begin_ <= max_statements && reads.front() > begin_ && reads.back() < end_;
        if (!is_simple) return false;
        for_each_statement(loop_.body, [&](const Stmt& statement) {
            const Variable* target = assigned_variable(statement);
            is_simple &= statement.op != Stmt::Op::loop && statement.op != Stmt::Op::attempt &&
                         (statement.target == nullptr || (target != nullptr && is_trivial(*target->type)));
            for_each_evaluated(statement, [&](const Expr& node) {
                is_simple &= node.op != Expr::Op::kernel &&
                             (!indices_of(node).empty() || context_.effects.of_operation(node).writes.none());
            });
        });
        return is_simple;
    }

    static bool may_jump(Stmt& statement) {
        bool found = false;
        for_each_statement({&statement},
                           [&](const Stmt& part) { found |= is_jump(part) && part.op != Stmt::Op::raise; });
        return found;
    }

    /// A variable that may be unbound holds a null reference, which the guard must not follow.
    bool is_set(const Expr& object) const {
        if (object.op != Expr::Op::local) return true;
        const std::vector<int>& writes = usage_.of(object.variable).writes;
        return !writes.empty() && (writes[0] == 0 || usage_.end_of_block(writes[0]) > begin_) && writes[0] < begin_;
    }

    /// Whether the guard can name the array too.
    bool is_fixed(const Expr& place) const {
        switch (place.op) {
            case Expr::Op::local: return is_invariant(place.variable);
            case Expr::Op::global: return !place.global->needs_flag;
            case Expr::Op::field:
                return !slot_of(place).needs_flag && is_fixed(*place.operands[0]) && is_set(*place.operands[0]);
            default: return false;
        }
    }

    /// How many bits the magnitude of an index needs at most; nothing if it is not of the form that can be hoisted.
    std::optional<int> bits_of(const Expr& index) const {
        if (const auto* value = std::get_if<std::int64_t>(&index.literal)) {
            const bool is_small = *value > -(std::int64_t{1} << variable_bits) && *value < std::int64_t{1}
                                                                                               << variable_bits;
            return is_small ? std::optional(variable_bits) : std::nullopt;
        }
        if (is_int64(index) && (is_local(&index, loop_.counter) || is_fixed(index))) return variable_bits;
        const char operation = arithmetic_of(index);
        if (operation == 0) return std::nullopt;
        const std::optional<int> left = bits_of(*index.operands[0]);
        if (operation == '=' || !left) return left;
        const std::optional<int> right = bits_of(*index.operands[1]);
        if (!right || (mentions(index.operands[0], loop_.counter) && mentions(index.operands[1], loop_.counter)))
            return std::nullopt;
        const int bits = operation == '*' ? *left + *right : std::max(*left, *right) + 1;
        return bits <= max_index_bits ? std::optional(bits) : std::nullopt;
    }

    void collect_accesses(Expr* node, std::vector<Expr*>& accesses) const {
        if (node == nullptr) return;
        const bool is_lazy =
            node->op == Expr::Op::select || node->op == Expr::Op::logical_and || node->op == Expr::Op::logical_or;
        if (is_lazy) return collect_accesses(node->operands[0], accesses);
        for (Expr* operand : node->operands) collect_accesses(operand, accesses);
        const std::vector<Expr*> indices = indices_of(*node);
        const auto can_hoist = [&](const Expr* index) {
            const auto* constant = std::get_if<std::int64_t>(&index->literal);
            return bits_of(*index) && (constant == nullptr || *constant >= 0);
        };
        if (!indices.empty() && is_fixed(*node->operands[0]) &&
            std::all_of(indices.begin(), indices.end(), can_hoist)) {
            accesses.push_back(node);
        }
    }

    Expr* primitive(const std::string& pattern, const Type* type, std::vector<Expr*> operands,
                    Primitive::Access access = Primitive::Access::pure) {
        Expr* node = make_.operation(Expr::Op::primitive, type, std::move(operands));
        node->primitive = &context_.program.storage.primitives.emplace_back(
            Primitive{pattern, "dy/bounds.hpp", access, "", Primitive::Fusion::none, ~std::uint64_t{0}});
        return node;
    }

    /// The index in plain arithmetic, with `counter` for the loop's counter.
    Expr* unchecked(const Expr& index, const Expr& counter) {
        if (is_local(&index, loop_.counter)) return make_.copy(counter);
        const char operation = arithmetic_of(index);
        if (operation == 0) return make_.copy(index);
        Expr* left = unchecked(*index.operands[0], counter);
        if (operation == '=') return left;
        return arithmetic(left, operation, unchecked(*index.operands[1], counter));
    }

    Expr* arithmetic(Expr* left, char operation, Expr* right) {
        const Type* type = context_.program.int_type;
        const auto* a = std::get_if<std::int64_t>(&left->literal);
        const auto* b = std::get_if<std::int64_t>(&right->literal);
        if (b != nullptr && operation != '*' && left->primitive != nullptr && left->primitive->pattern == "$0 - $1") {
            if (const auto* taken = std::get_if<std::int64_t>(&left->operands[1]->literal)) {
                const std::int64_t sum = (operation == '+' ? *b : -*b) - *taken;
                if (sum == 0) return left->operands[0];
                return arithmetic(left->operands[0], sum < 0 ? '-' : '+', make_.constant(type, std::abs(sum)));
            }
        }
        if (a == nullptr || b == nullptr) return primitive(std::string("$0 ") + operation + " $1", type, {left, right});
        return make_.constant(type, operation == '+' ? *a + *b : operation == '-' ? *a - *b : *a * *b);
    }

    void require_small(const Expr& value) {
        if (const char operation = arithmetic_of(value); operation != 0) {
            for (const Expr* operand : value.operands) require_small(*operand);
        } else if (value.op != Expr::Op::constant && !is_local(&value, loop_.counter)) {
            add_once(small_values_, make_.copy(value));
        }
    }

    void remove_check(Expr& access) {
        const std::vector<Expr*> indices = indices_of(access);
        const Expr& array = *access.operands[0];
        const Type* bool_type = context_.program.bool_type;
        Expr* last =
            arithmetic(make_.copy(*bound_), loop_.step > 0 ? '-' : '+', make_.constant(bound_->type, std::int64_t{1}));
        const bool moves =
            std::any_of(indices.begin(), indices.end(), [&](Expr* index) { return mentions(index, loop_.counter); });
        std::vector<Expr*> ends{make_.copy(array)};
        std::string pattern = "dy::in_bounds($0";
        for (const Expr* counter : {loop_.value, last}) {
            pattern += ", {" + operand_list(ends.size(), indices.size()) + "}";
            for (const Expr* index : indices) ends.push_back(unchecked(*index, *counter));
            if (!moves) break;
        }
        add_once(conditions_, primitive(pattern + ")", bool_type, ends));

        for (Expr* index : indices) {
            require_small(*index);
            *index = *unchecked(*index, *make_.local(loop_.counter));
        }
        pattern = "$0.unchecked(" + operand_list(access.operands.size() - indices.size(), indices.size()) + ")";
        if (is_store(access)) {
            add_once(conditions_, primitive("$0.is_writable()", bool_type, {make_.copy(array)}));
            pattern += " = $1";
        }
        access = *primitive(pattern, access.type, access.operands, access.primitive->access);
    }

    static bool is_same(const Expr* left, const Expr* right) {
        return left->op == right->op && left->literal == right->literal && left->variable == right->variable &&
               left->global == right->global && left->name == right->name &&
               (left->primitive == nullptr || left->primitive->pattern == right->primitive->pattern) &&
               std::equal(left->operands.begin(), left->operands.end(), right->operands.begin(), right->operands.end(),
                          is_same);
    }

    static void add_once(std::vector<Expr*>& list, Expr* node) {
        if (std::none_of(list.begin(), list.end(), [&](const Expr* other) { return is_same(node, other); }))
            list.push_back(node);
    }

    Expr* guard() {
        require_small(*loop_.value);
        require_small(*bound_);
        const Type* bool_type = context_.program.bool_type;
        if (!small_values_.empty())
            conditions_.insert(conditions_.begin(), primitive("dy::are_small($0*)", bool_type, small_values_));
        Expr* all = conditions_[0];
        for (auto next = conditions_.begin() + 1; next != conditions_.end(); ++next) {
            all = make_.operation(Expr::Op::logical_and, bool_type, {all, *next});
        }
        return all;
    }

    void give_own_counter(Stmt& copy) {
        copy.counter = &context_.program.storage.variables.emplace_back(*loop_.counter);
        for_each_expression(copy.body, [&](Expr& node) {
            if (node.variable == loop_.counter) node.variable = copy.counter;
        });
    }

    Context& context_;
    Factory& make_;
    const Usage& usage_;
    Stmt& loop_;
    /// The loop's statements are at the positions between these two.
    const int begin_;
    const int end_;
    const Expr* bound_ = nullptr;
    std::vector<Expr*> small_values_;
    std::vector<Expr*> conditions_;
};

bool hoist_in(Context& context, const Usage& usage, Block& block) {
    bool changed = false;
    Block result;
    for (Stmt* statement : block) {
        if (statement->counter != nullptr && !statement->body.empty() &&
            Hoister(context, usage, *statement).append_to(result)) {
            changed = true;
            continue;
        }
        changed |= hoist_in(context, usage, statement->body);
        changed |= hoist_in(context, usage, statement->orelse);
        result.push_back(statement);
    }
    block = std::move(result);
    return changed;
}

}  // namespace

bool hoist_bounds_checks(Context& context, Function& function) {
    return !function.is_library && hoist_in(context, Usage(function), function.body);
}

}  // namespace dy2cpp::optimize
