#include "transforms/control_flow.hpp"

#include <algorithm>

#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

/// Whether `block` holds a `break` or `continue`, as `kind` says, for a loop around it.
bool has_loop_jump(const Block& block, Kind kind) {
    return std::any_of(block.begin(), block.end(), [&](Stmt* statement) {
        bool found = statement->kind == kind;
        for_each_block(*statement, [&](Block& inner) {
            found = found || (&inner != loop_body(*statement) && has_loop_jump(inner, kind));
        });
        return found;
    });
}

bool is_always_true(const Expr* condition) {
    const auto* constant = as<Constant>(condition);
    return constant != nullptr && constant->integer != 0 &&
           (constant->type == Constant::Type::boolean || constant->type == Constant::Type::integer);
}

template <class Loop>
bool loop_falls_through(const Loop& loop, bool can_run_out) {
    return has_loop_jump(loop.body, Kind::Break) || (can_run_out && falls_through(loop.orelse));
}

bool try_falls_through(const Try& attempt) {
    const bool recovers = std::any_of(attempt.handlers.begin(), attempt.handlers.end(),
                                      [](const Try::Handler& handler) { return falls_through(handler.body); });
    return (recovers || (falls_through(attempt.body) && falls_through(attempt.orelse))) &&
           falls_through(attempt.finally);
}

}  // namespace

Block* loop_body(Stmt& statement) {
    if (auto* loop = as<While>(&statement)) return &loop->body;
    if (auto* loop = as<For>(&statement)) return &loop->body;
    if (auto* loop = as<IndexedWhile>(&statement)) return &loop->body;
    return nullptr;
}

bool contains(const Block& block, const std::function<bool(const Stmt&)>& test) {
    return std::any_of(block.begin(), block.end(), [&](Stmt* statement) {
        bool found = test(*statement);
        for_each_block(*statement, [&](Block& inner) { found = found || contains(inner, test); });
        return found;
    });
}

bool contains(const Block& block, Kind kind) {
    return contains(block, [&](const Stmt& statement) { return statement.kind == kind; });
}

bool jumps_out(const Block& block) {
    return contains(block, Kind::Return) || contains(block, Kind::Exit) || has_loop_jump(block, Kind::Break) ||
           has_loop_jump(block, Kind::Continue);
}

bool falls_through(Stmt& statement) {
    if (const auto* branch = as<If>(&statement)) return falls_through(branch->body) || falls_through(branch->orelse);
    if (const auto* loop = as<While>(&statement)) return loop_falls_through(*loop, !is_always_true(loop->condition));
    if (const auto* loop = as<For>(&statement)) return loop_falls_through(*loop, true);
    if (const auto* loop = as<IndexedWhile>(&statement)) return loop_falls_through(*loop, true);
    if (const auto* attempt = as<Try>(&statement)) return try_falls_through(*attempt);
    const Kind kind = statement.kind;
    return kind != Kind::Return && kind != Kind::Exit && kind != Kind::Raise && kind != Kind::Break &&
           kind != Kind::Continue;
}

bool falls_through(const Block& block) {
    return std::all_of(block.begin(), block.end(), [](Stmt* statement) { return falls_through(*statement); });
}

}  // namespace dy2cpp::transforms
