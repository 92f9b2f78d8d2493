// Drops the statements of a function that cannot run, but keeps what they decide: which names are local, and whether
// the function is a generator.
//
//     def f():                     def f():
//         return limit                 if False:
//         limit = 5        ->              limit = None
//         yield limit                      yield
//                                      return limit

#include "transforms/dead_code.hpp"

#include <algorithm>

#include "transforms/builder.hpp"
#include "transforms/control_flow.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

void move_dead_code(Block& block, Block& dead) {
    for (std::size_t index = 0; index < block.size(); ++index) {
        for_each_block(*block[index], [&](Block& inner) { move_dead_code(inner, dead); });
        if (!falls_through(*block[index])) append(dead, split_off(block, index + 1));
    }
}

void collect_declarations(const Block& block, Block& declarations) {
    for (Stmt* statement : block) {
        if (statement->kind == Kind::Global || statement->kind == Kind::Nonlocal) declarations.push_back(statement);
        for_each_block(*statement, [&](Block& inner) { collect_declarations(inner, declarations); });
    }
}

/// Takes the bindings in `dead` off their symbols, and returns the user's variables of `scope` that had one.
std::vector<Symbol*> take_local_bindings(const Block& dead, const Scope* scope) {
    std::vector<Symbol*> locals;
    walk_block(dead, [&](const Node& node) {
        const auto* annotated = as<AnnotatedAssign>(&node);  // `x: int` binds nothing, yet makes x local.
        const auto* name = as<Name>(annotated != nullptr ? annotated->target : &node);
        if (name == nullptr || name->symbol->scope != scope) return;
        const bool makes_local = std::erase(name->symbol->bindings, name) > 0 || annotated != nullptr;
        const bool is_known = std::find(locals.begin(), locals.end(), name->symbol) != locals.end();
        if (makes_local && !is_known && !name->symbol->is_generated) locals.push_back(name->symbol);
    });
    return locals;
}

bool has_yield(const Block& block) {
    bool found = false;
    walk_block(block,
               [&](const Node& node) { found = found || node.kind == Kind::Yield || node.kind == Kind::YieldFrom; });
    return found;
}

}  // namespace

void remove_dead_code(Module& module, FunctionDef& function) {
    Block dead;
    move_dead_code(function.body, dead);
    if (dead.empty()) return;

    const Builder build(module, dead.front()->range);
    Block never_run;
    const std::vector<Symbol*> locals = take_local_bindings(dead, function.scope);
    if (!locals.empty()) never_run.push_back(build.assign_none(locals));
    if (function.scope->is_generator && has_yield(dead)) never_run.push_back(build.evaluate(build.make<Yield>()));

    Block kept;
    collect_declarations(dead, kept);
    if (!never_run.empty()) kept.push_back(build.if_then(build.boolean(false), std::move(never_run)));
    prepend(function.body, kept);
}

}  // namespace dy2cpp::transforms
