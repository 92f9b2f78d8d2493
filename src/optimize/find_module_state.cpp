// Prepares a module's globals for threads: those that no call assigns are immortal, and each exported function lists
// the ones that it uses and that some call may change.
//
//     PRIMES = [2, 3, 5]; seen = set()
//     def is_small(n: int): return n in PRIMES          uses no mutable state
//     def visit(n: int): seen.add(n)                    uses `seen`
#include <algorithm>
#include <unordered_set>

#include "ir/members.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/aliases.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// A file must be closed, and a generator finished, when the program ends.
bool must_be_dropped(const Type& type) {
    const std::vector<const Type*> parts = reachable_types({&type});
    return std::any_of(parts.begin(), parts.end(),
                       [](const Type* part) { return part->cpp == "dy::generator" || part->header == "dy/file.hpp"; });
}

std::unordered_set<const Global*> globals_in(const std::vector<const Function*>& functions) {
    std::unordered_set<const Global*> globals;
    for (const Function* function : functions) {
        for_each_expression(function->body, [&](const Expr& node) { globals.insert(node.global); });
    }
    return globals;
}

}  // namespace

void find_module_state(Context& context) {
    const Program& program = context.program;
    if (program.globals.empty()) return;
    std::vector<const Function*> entries(program.functions.begin(), program.functions.end());
    std::erase_if(entries, [](const Function* function) { return !function->is_exported; });
    const std::vector<const Function*> functions = functions_under(program, entries);

    std::unordered_set<const Global*> assigned;
    for (const Function* function : functions) {
        for_each_statement(function->body, [&](const Stmt& statement) {
            if (statement.op == Stmt::Op::assign || statement.op == Stmt::Op::unbind)
                assigned.insert(statement.target->global);
        });
    }
    std::unordered_map<const void*, Marks> marks;
    const std::unordered_set<const Global*> used = globals_in(functions);
    for (Global* global : program.globals) {
        if (!used.contains(global) || assigned.contains(global) || is_trivial(*global->type)) continue;
        global->is_immortal = !program.has_main && global->constant == nullptr && !must_be_dropped(*global->type);
        marks.emplace(global, mark(marks.size()));
    }

    const Aliases aliases(marks.empty() ? std::vector<const Function*>() : functions, marks);
    const auto is_mutable = [&](const Global* global) {
        const auto found = marks.find(global);
        if (found == marks.end()) return assigned.contains(global);
        return (aliases.written() & found->second).any() || must_be_dropped(*global->type);
    };
    for (Function* entry : program.functions) {
        if (!entry->is_exported) continue;
        const std::unordered_set<const Global*> own = globals_in(functions_under(program, {entry}));
        for (const Global* global : program.globals) {
            if (own.contains(global) && is_mutable(global)) entry->mutable_state.push_back(global);
        }
    }
}

}  // namespace dy2cpp::optimize
