// Composes the kernels of array loops, so that an elementwise result that is used once is never stored.
//
//     t1 = map(multiply, a, 2.0); t2 = map(add, t1, a)    ->    t2 = map(kernel(x) { return x * 2.0 + x }, a)
#include <algorithm>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Beyond this many inputs a loop runs out of registers, and takes long to compile.
constexpr std::size_t max_inputs = 16;
/// How many statements a map may pass on the way to its user. The limit keeps the cost linear.
constexpr std::size_t max_distance = 128;

/// An array's rank is the number among its type arguments; a scalar has none, and an unknown one may be any.
std::int64_t rank_of(const Type& type) {
    for (const Type* argument : type.arguments) {
        if (argument->kind == Type::Kind::number) return argument->id < 0 ? INT64_MAX : argument->id;
    }
    return 0;
}

/// An array loop's inputs, paired with the parameters of its kernel.
class ArrayLoop {
public:
    explicit ArrayLoop(Expr& node) : node_(node), first_input_(*kernel_index(&node) + 1) {}

    Expr& kernel() const { return *node_.operands[first_input_ - 1]; }
    std::size_t size() const { return kernel().parameters.size(); }
    Expr* input(std::size_t i) const { return node_.operands[first_input_ + i]; }
    Variable* parameter(std::size_t i) const { return kernel().parameters[i]; }
    bool is_constant(std::size_t i) const {
        return input(i)->op == Expr::Op::constant && is_arithmetic(*input(i)->type) &&
               is_arithmetic(*parameter(i)->type);
    }

    std::int64_t rank() const {
        std::int64_t highest = 0;
        for (const Expr* operand : node_.operands) highest = std::max(highest, rank_of(*operand->type));
        return highest;
    }

    void insert(std::size_t i, Expr* input, Variable* parameter) {
        node_.operands.insert(node_.operands.begin() + offset(first_input_ + i), input);
        kernel().parameters.insert(kernel().parameters.begin() + offset(i), parameter);
    }

    /// Drops an input; `prologue` computes its parameter instead.
    void replace(std::size_t i, const Block& prologue) {
        parameter(i)->is_named = false;
        node_.operands.erase(node_.operands.begin() + offset(first_input_ + i));
        kernel().parameters.erase(kernel().parameters.begin() + offset(i));
        computed_.insert(computed_.begin(), prologue.begin(), prologue.end());
    }

    /// Later replacements feed earlier ones, so they come first.
    void finish() { kernel().body.insert(kernel().body.begin(), computed_.begin(), computed_.end()); }

private:
    static std::ptrdiff_t offset(std::size_t i) { return static_cast<std::ptrdiff_t>(i); }

    Expr& node_;
    std::size_t first_input_;
    Block computed_;
};

/// The `return_value`s of a kernel, but not those of kernels within it.
void collect_returns(Block& block, std::vector<Block*>& ending_in_return) {
    if (!block.empty() && block.back()->op == Stmt::Op::return_value) ending_in_return.push_back(&block);
    for (Stmt* statement : block) {
        collect_returns(statement->body, ending_in_return);
        collect_returns(statement->orelse, ending_in_return);
    }
}

class Fuser {
public:
    Fuser(Context& context, const Function& function) : context_(context), make_(context.make), usage_(function) {}

    bool changed = false;

    void rewrite(Block& block) {
        Block done;
        for (Stmt* statement : block) {
            if (kernel_index(statement->value)) fuse(done, *statement);
            done.push_back(statement);
        }
        block = std::move(done);
    }

private:
    void fuse(Block& done, const Stmt& user) {
        ArrayLoop loop(*user.value);
        if (!context_.effects.of_block(loop.kernel().body).writes.any()) {
            for (std::size_t i = loop.size(); i-- > 0;) splice_input(done, loop, i);
        }
        for (std::size_t i = loop.size(); i-- > 0;) absorb_input(user, loop, i);
        loop.finish();
    }

    void splice_input(Block& done, ArrayLoop& loop, std::size_t i) {
        const Variable* array = loop.input(i)->variable;
        if (array == nullptr || usage_.of(array).reads.size() != 1) return;
        const Stmt* producer = usage_.definition(array);
        if (producer == nullptr || !is_map(producer->value)) return;
        const ArrayLoop inner(*producer->value);
        // A result of lower rank is broadcast, and would be computed again for each copy.
        if (rank_of(*array->type) < loop.rank() || loop.size() + inner.size() - 1 > max_inputs) return;
        std::vector<Block*> exits;
        collect_returns(inner.kernel().body, exits);
        if (exits.empty() || exits[0]->back()->value->type != loop.parameter(i)->type) return;
        if (!take_out(done, *producer)) return;

        Stmt* scope = make_.statement(Stmt::Op::block, producer->range);
        for (Block* exit : exits) {
            exit->back() = make_.assignment(producer->range, loop.parameter(i), exit->back()->value);
            exit->push_back(make_.jump(Stmt::Op::leave, producer->range, scope));
        }
        scope->body = inner.kernel().body;
        loop.replace(i, {scope});
        for (std::size_t j = 0; j < inner.size(); ++j) loop.insert(i + j, inner.input(j), inner.parameter(j));
        changed = true;
    }

    /// Removes `producer` from `done`, if it would give the same result after the last of them.
    /// Whether a program could tell that shapes were checked after `passed` rather than before it.
    static bool could_hide_failure(Stmt* passed) {
        std::vector<const Stmt*> inner;
        bool found = false;
        for_each_statement({passed}, [&](const Stmt& statement) {
            inner.push_back(&statement);
            const Variable* target = assigned_variable(statement);
            const bool is_array_loop = statement.value != nullptr && statement.value->primitive != nullptr &&
                                       statement.value->primitive->fusion != Primitive::Fusion::none;
            found |= statement.op == Stmt::Op::return_value ||
                     (target != nullptr && target->is_named && !is_array_loop && target->type->arguments.empty());
        });
        for (const Stmt* statement : inner) {
            found |= statement->destination != nullptr &&
                     std::find(inner.begin(), inner.end(), statement->destination) == inner.end();
        }
        return found;
    }
    bool take_out(Block& done, const Stmt& producer) {
        const auto limit = done.rbegin() + static_cast<std::ptrdiff_t>(std::min(done.size(), max_distance));
        const auto place = std::find(done.rbegin(), limit, &producer);
        if (place == limit || context_.effects.of_callees(*producer.value).is_observable()) return false;
        const auto interferes = [&](Stmt* passed) {
            if (context_.effects.of_block({passed}).writes.any()) return true;
            bool found = false;
            for_each_statement({passed}, [&](const Stmt& statement) {
                const Variable* target = assigned_variable(statement);
                found |= target != nullptr && mentions(producer.value, target);
            });
            return found || (!producer.value->primitive->raises.empty() && could_hide_failure(passed));
        };
        if (std::any_of(done.rbegin(), place, interferes)) return false;
        done.erase(std::prev(place.base()));
        return true;
    }

    /// Moves a constant into the kernel, and reads an array that is given twice only once.
    void absorb_input(const Stmt& user, ArrayLoop& loop, std::size_t i) {
        Expr* input = loop.input(i);
        Expr* value = nullptr;
        if (loop.is_constant(i) && loop.size() > 1)
            value = make_.operation(Expr::Op::convert, loop.parameter(i)->type, {input});
        for (std::size_t j = 0; j < i && value == nullptr; ++j) {
            if (input->op == Expr::Op::local && is_local(loop.input(j), input->variable) &&
                loop.parameter(j)->type == loop.parameter(i)->type) {
                value = make_.local(loop.parameter(j));
            }
        }
        if (value == nullptr) return;
        loop.replace(i, {make_.assignment(user.range, loop.parameter(i), value)});
        changed = true;
    }

    Context& context_;
    Factory& make_;
    const Usage usage_;
};

}  // namespace

bool fuse_arrays(Context& context, Function& function) {
    Fuser fuser(context, function);
    for_each_block(function.body, [&](Block& block) { fuser.rewrite(block); });
    return fuser.changed;
}

}  // namespace dy2cpp::optimize
