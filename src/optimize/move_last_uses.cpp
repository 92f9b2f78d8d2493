// Moves from a variable where its value is kept by something else and is not read again.
//
//     rows.append(row); text = text + word    ->    rows.append(move(row)); text = move(text) + word
#include <unordered_map>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/liveness.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

const Primitive move_primitive{"std::move($0)", "", Primitive::Access::pure, ""};

/// Whether `node` makes a copy of its operand, which a move would save.
bool keeps_operand(const Expr& node, std::size_t index) {
    switch (node.op) {
        case Expr::Op::make_tuple: return true;
        case Expr::Op::call: return !node.function->parameters[index]->is_borrowed;
        case Expr::Op::primitive:
            return index > 0 && node.primitive->access == Primitive::Access::writes &&
                   contains(*node.operands[0]->type, *node.operands[index]->type);
        default: return false;
    }
}

/// `x = x + y`, which the runtime can do in place.
bool is_extension(const Stmt& statement) {
    const Expr& value = *statement.value;
    return value.op == Expr::Op::primitive && value.primitive->pattern == "$0 + $1" &&
           is_local(value.operands[0], assigned_variable(statement));
}

class Mover {
public:
    Mover(Context& context, const Function& function) : context_(context), liveness_(function) {
        for_each_statement(function.body, [&](const Stmt& statement) {
            const Variable* target = assigned_variable(statement);
            if (target == nullptr || !target->is_borrowed) return;
            for_each_node(statement.value, [&](const Expr& node) { lenders_.insert(node.variable); });
        });
    }

    /// Kernels are left alone, since they run many times.
    void rewrite(const Block& block) {
        for (Stmt* statement : block) {
            if (statement->value != nullptr && !has_operation(statement->value, Expr::Op::kernel)) rewrite(*statement);
            rewrite(statement->body);
            rewrite(statement->orelse);
        }
    }

private:
    void rewrite(Stmt& statement) {
        std::unordered_map<const Variable*, int> read_counts;
        std::vector<Expr**> kept;
        for_each_evaluated(statement, [&](Expr& node) {
            if (node.op == Expr::Op::local) ++read_counts[node.variable];
            for (std::size_t i = 0; i < node.operands.size(); ++i) {
                if (is_movable(*node.operands[i]) && keeps_operand(node, i)) kept.push_back(&node.operands[i]);
            }
        });
        if (statement.op == Stmt::Op::assign) {
            Expr& value = *statement.value;
            const bool is_widening = value.op == Expr::Op::convert && value.type->kind == Type::Kind::alternatives;
            Expr** stored = is_widening || is_extension(statement) ? value.operands.data() : &statement.value;
            if (is_movable(**stored)) kept.push_back(stored);
        }
        for (Expr** read : kept) {
            if (read_counts[(*read)->variable] > 1) continue;
            *read = context_.make.apply(&move_primitive, (*read)->type, {*read});
        }
    }

    bool is_movable(const Expr& read) {
        return read.op == Expr::Op::local && !is_trivial(*read.type) && liveness_.is_last_use(read) &&
               !read.variable->is_borrowed && !lenders_.contains(read.variable) &&
               !context_.finalizers.pins(*read.variable);
    }

    Context& context_;
    const Liveness liveness_;
    std::unordered_set<const Variable*> lenders_;
};

}  // namespace

void move_last_uses(Context& context, Function& function) { Mover(context, function).rewrite(function.body); }

}  // namespace dy2cpp::optimize
