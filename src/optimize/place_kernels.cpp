// Writes each kernel where it is used, since a lambda has no type that a variable could be declared with.
//
//     t1 = kernel(x) {...}; t2 = t1; map(t2, a)    ->    map(kernel(x) {...}, a)
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

class KernelPlacer {
public:
    explicit KernelPlacer(Factory& make) : make_(make) {}

    void rewrite(Block& block) {
        Block kept;
        for (Stmt* statement : block) {
            for_each_child_block(*statement, [&](Block& child) { rewrite(child); });
            for_each_evaluated(*statement, [&](Expr& node) {
                if (node.op == Expr::Op::local && node.type->kind == Type::Kind::kernel) {
                    node = *make_.copy(*kernels_.at(node.variable));
                }
            });
            const Variable* target = assigned_variable(*statement);
            if (target != nullptr && target->type->kind == Type::Kind::kernel) {
                kernels_[target] = statement->value;
            } else {
                kept.push_back(statement);
            }
        }
        block = std::move(kept);
    }

private:
    Factory& make_;
    std::unordered_map<const Variable*, const Expr*> kernels_;
};

}  // namespace

void place_kernels(Context& context, Function& function) { KernelPlacer(context.make).rewrite(function.body); }

}  // namespace dy2cpp::optimize
