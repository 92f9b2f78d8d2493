// Spells an Exit as storing the result and breaking out, so that `finally` runs as it does for a return.
//
// Out of a loop or `try`, a flag then chooses the branch:      Otherwise a one-shot loop holds the rest of the block:
//
//     returned = False                                             while True:
//     while xs:                                                        if a:
//         if xs.pop() == wanted:                                           if b:
//             result = len(xs)                                                 result = 1
//             returned = True                                                  break
//             break                                                        log(a)
//     if returned:                                                     result = 2
//         return result                                                break
//     else:                                                        return result
//         return -1
//
// A `finally` or `__exit__` can cancel a return that is under way, so the flag is cleared where control may resume.

#include <algorithm>

#include "transforms/builder.hpp"
#include "transforms/control_flow.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

/// Each choice by flag indents the rest of its block. After this many, a one-shot loop takes all that is left.
constexpr int max_flag_nesting = 4;

bool is_return(const Stmt& statement) { return statement.kind == Kind::Exit || statement.kind == Kind::Return; }

Expr* returned_value(const Stmt& statement) {
    if (const auto* exit = as<Exit>(&statement)) return exit->value;
    const auto* final_return = as<Return>(&statement);
    return final_return != nullptr ? final_return->value : nullptr;
}

bool returns(const Block& block) { return contains(block, is_return); }

bool returns_through_finally(Try& attempt) {
    bool found = false;
    for_each_block(attempt, [&](Block& part) { found = found || (&part != &attempt.finally && returns(part)); });
    return found;
}

/// Whether a return from `block` may run code that cancels it.
bool has_cleanup(const Block& block) {
    return contains(block, [](const Stmt& statement) {
        const auto* attempt = as<Try>(&statement);
        return statement.kind == Kind::With || (attempt != nullptr && !attempt->finally.empty());
    });
}

/// The most loops that a return in `block` has to leave, or -1 if there is no return.
int loops_to_leave(const Block& block) {
    int most = -1;
    for (Stmt* statement : block) {
        if (is_return(*statement)) most = std::max(most, 0);
        for_each_block(*statement, [&](Block& inner) {
            const int count = loops_to_leave(inner);
            if (count >= 0) most = std::max(most, count + (&inner == loop_body(*statement) ? 1 : 0));
        });
    }
    return most;
}

/// Whether each return in `statement` reaches its end by leaving its loops, with nothing else to skip.
bool returns_reach_end(Stmt& statement) {
    if (const auto* attempt = as<Try>(&statement)) {
        if (returns(attempt->finally) || (!attempt->orelse.empty() && returns(attempt->body))) return false;
    }
    // There, a return and one that was cancelled look the same.
    if (const auto* with = as<With>(&statement);
        with != nullptr && (with->items.size() > 1 || has_cleanup(with->body))) {
        return false;
    }
    bool result = true;
    for_each_block(statement, [&](Block& inner) {
        if (&inner == loop_body(statement) || !returns(inner)) return;
        result = result && !returns({inner.begin(), inner.end() - 1}) && returns_reach_end(*inner.back());
    });
    return result;
}

/// How returns are spelled at some place.
struct Route {
    Symbol* result = nullptr;  ///< null if no return has a value, as in an async generator
    Symbol* flag = nullptr;    ///< null if nothing would test it
    bool can_break = false;
    bool sets_flag = true;
};

/// Replaces the returns of a block by following a Route.
class Router {
public:
    Router(Builder builder, Scope* scope) : build_(builder), scope_(scope) {}

    void spell(Block& block, const Route& route) const {
        Block result;
        Block* live = &result;
        for (Stmt* statement : block) {
            const bool may_return = returns({statement});
            append(*live, may_return ? spell(*statement, route) : Block{statement});
            if (may_return && !route.can_break && statement != block.back()) {
                If* guard = unless_returned({}, route);
                result.push_back(guard);
                live = &guard->body;
            }
        }
        block = std::move(result);
    }

    Stmt* clear(Symbol* flag) const { return build_.assign(flag, build_.boolean(false)); }

private:
    If* unless_returned(Block body, const Route& route) const {
        return build_.if_then(build_.negate(build_.load(route.flag)), std::move(body));
    }

    Block record(Expr* value, const Route& route) const {
        Block result;
        if (route.result != nullptr) result.push_back(build_.assign(route.result, value ? value : build_.none()));
        if (route.flag != nullptr && route.sets_flag) result.push_back(build_.assign(route.flag, build_.boolean(true)));
        return result;
    }

    Block spell(Stmt& statement, const Route& route) const {
        if (auto* attempt = as<Try>(&statement)) return spell_try(*attempt, route);
        if (is_return(statement)) {
            Block result = record(returned_value(statement), route);
            if (route.can_break) result.push_back(build_.make<Break>());
            return result;
        }
        Block* repeated = loop_body(statement);
        const bool leaves_loop = repeated != nullptr && returns(*repeated);
        for_each_block(statement, [&](Block& inner) {
            spell(inner, &inner == repeated ? Route{route.result, route.flag, true, true} : route);
        });
        if (!route.can_break || route.flag == nullptr) return {&statement};
        if (leaves_loop) return {&statement, build_.if_then(build_.load(route.flag), {build_.make<Break>()})};
        if (statement.kind == Kind::With) return {&statement, clear(route.flag)};
        return {&statement};
    }

    Block spell_try(Try& attempt, const Route& route) const {
        if (!jumps_out(attempt.finally) || !returns_through_finally(attempt)) {
            spell_protected_parts(attempt, route);
            spell(attempt.finally, route);
            return {&attempt};
        }
        // This `finally` may replace or drop a return, so that counts only once the `finally` has run to its end.
        Route pending = {nullptr, build_.variable(scope_, "returning"), route.can_break, true};
        if (route.result != nullptr) pending.result = build_.variable(scope_, "pending");
        spell_protected_parts(attempt, pending);
        const bool reaches_end = falls_through(attempt.finally);
        spell(attempt.finally, route);
        if (reaches_end) {
            Expr* value = pending.result != nullptr ? build_.load(pending.result) : nullptr;
            attempt.finally.push_back(build_.if_then(build_.load(pending.flag), record(value, route)));
        }
        return {clear(pending.flag), &attempt};
    }

    void spell_protected_parts(Try& attempt, const Route& route) const {
        const bool body_returns = returns(attempt.body);
        const bool may_cancel = body_returns && route.flag != nullptr && has_cleanup(attempt.body);
        spell(attempt.body, route);
        for (Try::Handler& handler : attempt.handlers) {
            spell(handler.body, route);
            if (may_cancel) handler.body.insert(handler.body.begin(), clear(route.flag));
        }
        spell(attempt.orelse, route);
        if (body_returns && !route.can_break && !attempt.orelse.empty()) {
            attempt.orelse = {unless_returned(attempt.orelse, route)};
        }
    }

    Builder build_;
    Scope* scope_;
};

/// Chooses a shape for each block in final position that holds an Exit.
class FunctionSpelling {
public:
    FunctionSpelling(Module& module, const FunctionDef& function)
        : build_(module, function.name->range),
          router_(build_, function.scope),
          result_(build_.variable(function.scope, "result")),
          flag_(build_.variable(function.scope, "returned")) {}

    void spell(Block& block, int nesting) const {
        if (block.empty()) return;
        auto* final_branch = as<If>(block.back());
        const auto end = block.end() - (final_branch != nullptr ? 1 : 0);
        const auto first = std::find_if(block.begin(), end, [](Stmt* each) { return contains({each}, Kind::Exit); });
        if (first != end) {
            Block tail = split_off(block, static_cast<std::size_t>(first - block.begin()));
            append(block, wants_one_shot(tail, nesting) ? by_one_shot(std::move(tail)) : by_flag(tail, nesting));
        } else if (final_branch != nullptr) {
            spell(final_branch->body, nesting);
            spell(final_branch->orelse, nesting);
        }
    }

private:
    static bool wants_one_shot(const Block& tail, int nesting) {
        // Only `break` discards the exception that a `finally` was entered with.
        const bool needs_break = contains({tail.front()}, [](const Stmt& statement) {
            const auto* attempt = as<Try>(&statement);
            return attempt != nullptr && returns(attempt->finally);
        });
        if (block_depth(tail) >= max_block_depth && !needs_break) return false;
        const bool is_plain_if = tail.front()->kind == Kind::If && loops_to_leave({tail.front()}) == 0;
        return is_plain_if || nesting >= max_flag_nesting || !returns_reach_end(*tail.front());
    }

    Symbol* result_for(const Block& block) const {
        return contains(block, [](const Stmt& each) { return returned_value(each) != nullptr; }) ? result_ : nullptr;
    }

    Stmt* final_return(const Route& route) const {
        auto* result = build_.make<Return>();
        if (route.result != nullptr) result->value = build_.load(route.result);
        return result;
    }

    Block by_one_shot(Block tail) const {
        const Route route = {result_for(tail), loops_to_leave(tail) > 0 ? flag_ : nullptr, true, false};
        auto* loop = build_.make<While>();
        loop->condition = build_.boolean(true);
        loop->body = std::move(tail);
        router_.spell(loop->body, route);
        if (route.flag == nullptr) return {loop, final_return(route)};
        return {router_.clear(flag_), loop, final_return(route)};
    }

    Block by_flag(Block& tail, int nesting) const {
        Block rest = split_off(tail, 1);
        const bool needs_flag = !rest.empty() || loops_to_leave(tail) > 1 || !returns_reach_end(*tail.front());
        const Route route = {result_for(tail), needs_flag ? flag_ : nullptr, false, true};
        router_.spell(tail, route);
        if (needs_flag) tail.insert(tail.begin(), router_.clear(flag_));
        spell(rest, nesting + 1);
        tail.push_back(rest.empty() ? final_return(route)
                                    : build_.if_then(build_.load(flag_), {final_return(route)}, std::move(rest)));
        return tail;
    }

    Builder build_;
    Router router_;
    Symbol* result_;
    Symbol* flag_;
};

}  // namespace

void spell_exits(Module& module) {
    rewrite_each<FunctionDef>(module, [&](FunctionDef& function, Place) -> Block {
        if (contains(function.body, Kind::Exit)) FunctionSpelling(module, function).spell(function.body, 0);
        return {&function};
    });
}

}  // namespace dy2cpp::transforms::spell
