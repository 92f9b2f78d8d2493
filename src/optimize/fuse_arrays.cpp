// Composes the kernels of array loops, so that an elementwise result that only one loop uses is never stored.
//
//     t1 = map(multiply, a, 2.0); t2 = map(add, t1, a)    ->    t2 = map(kernel(x) { return x * 2.0 + x }, a)
//
// The first map's work moves down to the second, but its failure must not. If a program could tell, a check stays:
//
//     t1 = map(add, a, b); t2 = c.row(i); t3 = map(add, t1, t2)
//         ->    check_broadcast(a, b); t2 = c.row(i); t3 = map(kernel(x, y, z) { return x + y + z }, a, b, t2)
#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// The runtime's limit. Beyond it a loop runs out of registers, and takes long to compile.
constexpr std::size_t max_inputs = 16;
/// How many statements a map may pass on the way to its user. The limit keeps the cost linear.
constexpr std::size_t max_distance = 128;

/// Zero for a scalar; a rank that varies counts as the highest.
std::int64_t comparable_rank(const Type& type) {
    const std::int64_t rank = rank_of(type).value_or(0);
    return rank < 0 ? std::numeric_limits<std::int64_t>::max() : rank;
}

bool has_unit_axis(const Expr& array, std::size_t from_end) {
    const std::vector<std::int64_t>& sizes = known_sizes(array);
    if (from_end > sizes.size()) return std::cmp_greater(from_end, comparable_rank(*array.type));
    return sizes[sizes.size() - from_end] == 1;
}

/// Whether the loop is known to repeat the elements of an input, which fusion would compute again for each copy.
bool repeats(const ArrayLoop& loop, const Variable& input) {
    const std::vector<Expr*>& operands = loop.node().operands;
    const auto is_wider = [&](const Expr* other) {
        if (comparable_rank(*other->type) > comparable_rank(*input.type)) return true;
        const std::vector<std::int64_t>& sizes = input.shape.sizes;
        for (std::size_t from_end = 1; from_end <= sizes.size(); ++from_end) {
            if (sizes[sizes.size() - from_end] == 1 && !has_unit_axis(*other, from_end)) return true;
        }
        return false;
    };
    return std::any_of(operands.begin(), operands.end(), is_wider);
}

/// The `return_value`s of a kernel, but not those of kernels within it.
void collect_returns(Block& block, std::vector<Block*>& ending_in_return) {
    if (!block.empty() && block.back()->op == Stmt::Op::return_value) ending_in_return.push_back(&block);
    for (Stmt* statement : block) {
        collect_returns(statement->body, ending_in_return);
        collect_returns(statement->orelse, ending_in_return);
    }
}

/// Whether control may leave the statement other than by raising or by going on to the next.
bool may_jump_out(const Stmt& statement, std::vector<const Stmt*> enclosing = {}) {
    if (is_jump(statement)) return std::count(enclosing.begin(), enclosing.end(), statement.destination) == 0;
    enclosing.push_back(&statement);
    const auto jumps = [&](const Stmt* inner) { return may_jump_out(*inner, enclosing); };
    return std::any_of(statement.body.begin(), statement.body.end(), jumps) ||
           std::any_of(statement.orelse.begin(), statement.orelse.end(), jumps);
}

class Fuser {
public:
    Fuser(Context& context, const Function& function) : context_(context), make_(context.make), usage_(function) {
        for (const Variable* variable : usage_.variables()) reads_[variable] = usage_.of(variable).reads.size();
    }

    bool changed = false;

    void rewrite(Block& block) {
        Block done;
        for (Stmt* statement : block) {
            for_each_kernel(*statement, [&](Expr& kernel) { rewrite(kernel.body); });
            const int is_attempt = statement->op == Stmt::Op::attempt ? 1 : 0;
            handlers_ += is_attempt;
            rewrite(statement->body);
            handlers_ -= is_attempt;
            rewrite(statement->orelse);
            if (kernel_index(statement->value)) fuse(done, *statement);
            done.push_back(statement);
        }
        block = std::move(done);
    }

private:
    /// Merging two reads of an array may let its map be spliced, and that may bring in more reads to merge.
    void fuse(Block& done, const Stmt& user) {
        ArrayLoop loop(*user.value);
        const bool can_splice = !context_.effects.of_block(loop.kernel().body).writes.any();
        for (std::size_t i = loop.size(); i-- > 0;) {
            if (absorb_input(user, loop, i) || (can_splice && splice_input(done, loop, i))) {
                changed = true;
                i = loop.size();
            }
        }
    }

    bool splice_input(Block& done, ArrayLoop& loop, std::size_t i) {
        const Variable* array = loop.input(i)->variable;
        if (array == nullptr || reads_[array] != 1) return false;
        const Stmt* producer = usage_.definition(array);
        if (producer == nullptr || !is_map(producer->value) || repeats(loop, *array)) return false;
        const ArrayLoop inner(*producer->value);
        if (loop.size() + inner.size() - 1 > max_inputs) return false;
        std::vector<Block*> exits;
        collect_returns(inner.kernel().body, exits);
        if (exits.empty() || exits[0]->back()->value->type != loop.parameter(i)->type) return false;
        if (!take_out(done, *producer)) return false;

        Stmt* scope = make_.statement(Stmt::Op::block, producer->range);
        for (Block* exit : exits) {
            exit->back() = make_.assignment(producer->range, loop.parameter(i), exit->back()->value);
            exit->push_back(make_.jump(Stmt::Op::leave, producer->range, scope));
        }
        scope->body = inner.kernel().body;
        loop.replace(i, scope);
        for (std::size_t j = 0; j < inner.size(); ++j) loop.insert(i + j, inner.input(j), inner.parameter(j));
        loop.node().has_equal_shapes &= inner.node().has_equal_shapes;
        loop.node().has_fitting_shapes &= inner.node().has_fitting_shapes;
        return true;
    }

    /// Removes `producer` from `done`, if it would give the same result after the last of them.
    bool take_out(Block& done, const Stmt& producer) {
        const auto limit = done.rbegin() + static_cast<std::ptrdiff_t>(std::min(done.size(), max_distance));
        const auto place = std::find(done.rbegin(), limit, &producer);
        if (place == limit || context_.effects.of_callees(*producer.value).is_observable()) return false;
        Effects passed;
        for (auto statement = done.rbegin(); statement != place; ++statement) {
            if (assigns_input(*statement, producer)) return false;
            passed |= effects_of_passing(*statement);
        }

        Effects effects = context_.effects.of_operation(*producer.value);
        if (!effects.commutes_with(passed)) {
            effects.raises = {};
            // No check can stand in for a failure that depends on the elements.
            if (!effects.commutes_with(passed) || may_trap(context_.program)) return false;
            const ArrayLoop loop(*producer.value);
            if (!loop.node().has_fitting_shapes && loop.array_inputs().size() > 1) {
                Stmt* check = shape_check(loop, producer.range);
                if (check != nullptr) *place = check;
                return check != nullptr;
            }
        }
        done.erase(std::prev(place.base()));
        return true;
    }

    static bool assigns_input(Stmt* passed, const Stmt& producer) {
        return any_statement({passed}, [&](const Stmt& statement) {
            const Variable* target = assigned_variable(statement);
            return target != nullptr && mentions(producer.value, target);
        });
    }

    /// To a map that raises, a jump is a rival way out, and a store that a handler can see is as good as a write.
    Effects effects_of_passing(Stmt* passed) {
        Effects effects = context_.effects.of_block({passed});
        bool is_seen = may_jump_out(*passed);
        for_each_statement({passed}, [&](const Stmt& statement) {
            const Variable* target = assigned_variable(statement);
            is_seen |= handlers_ > 0 && target != nullptr && usage_.definition(target) == nullptr;
        });
        if (is_seen) effects.raises = "any";
        return effects;
    }

    /// Null if the library names no function for it.
    Stmt* shape_check(const ArrayLoop& loop, SourceRange range) {
        const Primitive& map = *loop.node().primitive;
        const auto function = map.meaning.find("checked_by");
        if (function == map.meaning.end()) return nullptr;
        const Primitive* check =
            make_.keep({function->second + "($0*)", map.header, Primitive::Access::pure, map.raises});
        Expr* call = make_.apply(check, context_.program.none_type);
        for (const Expr* input : loop.array_inputs()) {
            call->operands.push_back(make_.copy(*input));
            ++reads_[input->variable];
        }
        return make_.statement(Stmt::Op::evaluate, range, call);
    }

    /// Moves a constant into the kernel, or reads an array that is given twice only once.
    bool absorb_input(const Stmt& user, ArrayLoop& loop, std::size_t i) {
        Expr* input = loop.input(i);
        Variable* parameter = loop.parameter(i);
        Expr* value = nullptr;
        if (input->op == Expr::Op::constant && is_arithmetic(*input->type) && is_arithmetic(*parameter->type)) {
            if (loop.size() > 1) value = make_.operation(Expr::Op::convert, parameter->type, {input});
        }
        for (std::size_t j = 0; j < i && value == nullptr; ++j) {
            if (loop.parameter(j)->type != parameter->type) continue;
            const bool is_repeated = input->op == Expr::Op::local && is_local(loop.input(j), input->variable);
            if (is_repeated || merge_twins(*loop.input(j), *input)) value = make_.local(loop.parameter(j));
        }
        if (value == nullptr) return false;
        if (input->variable != nullptr) --reads_[input->variable];
        loop.replace(i, make_.assignment(user.range, parameter, value));
        return true;
    }

    /// Makes the later twin a copy of the earlier, whose success shows that it would not have raised.
    bool merge_twins(const Expr& first, const Expr& second) {
        if (!are_twins(first, second)) return false;
        Stmt* earlier = usage_.definition(first.variable);
        Stmt* later = usage_.definition(second.variable);
        if (usage_.position(later) < usage_.position(earlier)) std::swap(earlier, later);
        later->value = make_.local(assigned_variable(*earlier));
        return true;
    }

    /// Whether two variables, each read only here, come from the same pure operation, as `u[1:-1]` twice does.
    bool are_twins(const Expr& first, const Expr& second) {
        const Stmt* a = sole_use_definition(first);
        const Stmt* b = sole_use_definition(second);
        if (a == nullptr || b == nullptr || a->value->type != b->value->type) return false;
        if (a->value->primitive->pattern != b->value->primitive->pattern) return false;
        const int from = std::min(usage_.position(a), usage_.position(b));
        const int to = std::max(usage_.position(a), usage_.position(b));
        return std::equal(a->value->operands.begin(), a->value->operands.end(), b->value->operands.begin(),
                          b->value->operands.end(),
                          [&](const Expr* x, const Expr* y) { return are_equal(*x, *y, from, to); });
    }

    /// For operands of the statements at two positions.
    bool are_equal(const Expr& x, const Expr& y, int from, int to) {
        if (x.op != y.op || x.type != y.type) return false;
        if (x.op == Expr::Op::constant) return !std::holds_alternative<double>(x.literal) && x.literal == y.literal;
        if (is_projection(x) || x.op == Expr::Op::convert) {
            return x.index == y.index && are_equal(*x.operands[0], *y.operands[0], from, to);
        }
        if (x.op != Expr::Op::local) return false;
        return x.variable == y.variable ? !usage_.changes_between(x.variable, from, to) : are_twins(x, y);
    }

    const Stmt* sole_use_definition(const Expr& read) {
        if (read.op != Expr::Op::local || usage_.of(read.variable).reads.size() != 1) return nullptr;
        const Stmt* definition = usage_.definition(read.variable);
        if (definition == nullptr || definition->value->op != Expr::Op::primitive) return nullptr;
        const bool is_nearby = usage_.in_same_block(usage_.position(definition), usage_.of(read.variable).reads[0]);
        return is_nearby && definition->value->primitive->access == Primitive::Access::pure ? definition : nullptr;
    }

    Context& context_;
    Factory& make_;
    const Usage usage_;
    /// Kept up to date, unlike `usage_`.
    std::unordered_map<const Variable*, std::size_t> reads_;
    int handlers_ = 0;
};

}  // namespace

bool fuse_arrays(Context& context, Function& function) {
    Fuser fuser(context, function);
    fuser.rewrite(function.body);
    return fuser.changed;
}

}  // namespace dy2cpp::optimize
