// Removes jumps to where control goes anyway, and aims the rest at what C++ can reach without `goto`.
//
//     block #1 {                            block #1 {
//         branch c { f(); leave #1 }            branch c { f() }
//         loop #2 { ...; leave #1 }   ->        else { loop #2 { ...; leave #2 } }
//     }                                     }
#include <unordered_map>

#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Deeper than this, a `goto` reads better than one more level, and compilers have their limits.
constexpr int max_depth = 40;

bool returns_nothing(const Stmt& statement) {
    return statement.op == Stmt::Op::return_value && statement.value->type->kind == Type::Kind::none;
}

bool is_same_jump(const Stmt& statement, const Stmt* jump) {
    if (jump == nullptr || statement.op != jump->op) return false;
    if (statement.op == Stmt::Op::return_value) return returns_nothing(statement) && returns_nothing(*jump);
    return statement.destination != nullptr && statement.destination == jump->destination;
}

/// A jump that is as short as a `leave`, and does the same from inside a handler's scope.
bool can_replace_leave(const Stmt& jump) {
    if (jump.op != Stmt::Op::return_value) return jump.destination != nullptr;
    return jump.value->op == Expr::Op::constant ||
           (jump.value->op == Expr::Op::local && jump.value->variable->is_named);
}

class JumpShortener {
public:
    explicit JumpShortener(Factory& make) : make_(make) {}

    bool changed = false;

    /// Where control is, as far as jumps care. An `exit` is a jump that does the same as reaching the end.
    struct Surroundings {
        const Stmt* exit = nullptr;
        Stmt* loop = nullptr;
        const Stmt* exit_of_loop = nullptr;
        int depth = 0;
    };

    void rewrite(Block& block, const Surroundings& around) {
        if (!block.empty() && block.back()->destination != nullptr) retarget(*block.back(), around);
        if (!block.empty() && is_same_jump(*block.back(), around.exit)) {
            block.pop_back();
            changed = true;
        }
        for (std::size_t i = 0; i < block.size(); ++i) {
            if (i + 1 < block.size() && is_guard(*block[i], around)) {
                Block& rest = block[i]->orelse;
                rest.insert(rest.end(), block.begin() + static_cast<std::ptrdiff_t>(i + 1), block.end());
                block.resize(i + 1);
                changed = true;
            }
            Surroundings inside = around;
            if (i + 1 < block.size()) inside.exit = can_replace_leave(*block[i + 1]) ? block[i + 1] : nullptr;
            ++inside.depth;
            rewrite(*block[i], inside, i + 1 == block.size());
        }
    }

private:
    /// A branch that skips the rest of a `block`, which an `else` says better.
    bool is_guard(const Stmt& statement, const Surroundings& around) {
        if (statement.op != Stmt::Op::branch || statement.body.empty() || around.depth >= max_depth) return false;
        Stmt& last = *statement.body.back();
        if (last.op != Stmt::Op::leave) return false;
        retarget(last, around);
        return is_same_jump(last, around.exit) && last.op == Stmt::Op::leave && last.destination->op == Stmt::Op::block;
    }

    void retarget(Stmt& jump, const Surroundings& around) {
        if (jump.op == Stmt::Op::leave) {
            if (const auto found = block_exits_.find(jump.destination); found != block_exits_.end()) {
                jump = *make_.copy(*found->second);
                changed = true;
            }
        }
        if (jump.destination != nullptr && is_same_jump(jump, around.exit_of_loop)) {
            jump.op = Stmt::Op::leave;
            jump.destination = around.loop;
            changed = true;
        }
    }

    void rewrite(Stmt& statement, Surroundings inside, bool is_last) {
        for_each_kernel(statement, [&](Expr& kernel) { rewrite(kernel.body, {}); });
        switch (statement.op) {
            case Stmt::Op::loop:
                inside.exit_of_loop = inside.exit;
                inside.loop = &statement;
                inside.exit = make_.jump(Stmt::Op::repeat, statement.range, &statement);
                return rewrite(statement.body, inside);
            case Stmt::Op::block:
                if (inside.exit != nullptr) {
                    block_exits_[&statement] = inside.exit;
                } else {
                    inside.exit = make_.jump(Stmt::Op::leave, statement.range, &statement);
                }
                return rewrite(statement.body, inside);
            case Stmt::Op::branch:
                // `if c: return` with the rest of the function as its `else` reads best as it was first written.
                if (!(is_last && statement.body.size() == 1 && returns_nothing(*statement.body[0]) &&
                      !statement.orelse.empty())) {
                    rewrite(statement.body, inside);
                }
                return rewrite(statement.orelse, inside);
            case Stmt::Op::attempt: rewrite(statement.body, inside); return rewrite(statement.orelse, inside);
            default: return;
        }
    }

    Factory& make_;
    std::unordered_map<const Stmt*, const Stmt*> block_exits_;
};

}  // namespace

bool shorten_jumps(Context& context, Function& function) {
    // From here on, reaching the end of a function returns None.
    Expr* none = context.make.constant(context.program.none_type);
    const Stmt* exit = context.make.statement(Stmt::Op::return_value, function.range, none);
    const Type* returned = function.is_generator ? function.result->arguments.back() : function.result;

    JumpShortener shortener(context.make);
    shortener.rewrite(function.body, {returned->kind == Type::Kind::none ? exit : nullptr});
    return shortener.changed;
}

}  // namespace dy2cpp::optimize
