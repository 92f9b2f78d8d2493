// Turns `with` into `try` around calls to the manager.
//
//     with open(path) as file:             open_manager = open(path)
//         body                     ->      file = enter_context(open_manager)
//                                          try:
//                                              body
//                                          except BaseException as error:
//                                              if not exit_context(open_manager, error):
//                                                  raise
//                                          else:
//                                              exit_context(open_manager, None)
//                                          del open_manager
//
// `return`, `break` and `continue` would skip the `else`, so a body with one of those gets a `finally` and a flag.

#include <algorithm>

#include "transforms/builder.hpp"
#include "transforms/control_flow.hpp"
#include "transforms/passes.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

/// Calls `__enter__` in `before`, and binds the target.
void enter(const With::Item& item, Symbol* manager, Block& before, Block& body, const Builder& build) {
    Expr* entered = build.call_helper("enter_context", {build.load(manager)});
    if (item.target == nullptr) {
        before.push_back(build.evaluate(entered));
    } else if (item.target->kind == Kind::Name) {
        before.push_back(build.assign(item.target, entered));
    } else {
        // This assignment can fail, and the manager must see it if it does.
        Symbol* value = build.variable(manager->scope, name_after(item.manager, "value"));
        before.push_back(build.assign(value, entered));
        body.insert(body.begin(), {build.assign(item.target, build.load(value)), build.unbind({value})});
    }
}

Block lower_item(const With::Item& item, Block body, Scope* scope, const Builder& build) {
    Symbol* manager = build.variable(scope, name_after(item.manager, "manager"));
    Symbol* error = build.variable(scope, "error");
    const auto leave = [&](Expr* cause) { return build.call_helper("exit_context", {build.load(manager), cause}); };

    Block result = {build.assign(manager, item.manager)};
    enter(item, manager, result, body, build);

    auto* attempt = build.make<Try>();
    attempt->body = std::move(body);
    Block on_error = {build.if_then(build.negate(leave(build.load(error))), {build.make<Raise>()})};
    const Block on_success = {build.evaluate(leave(build.none()))};
    if (jumps_out(attempt->body)) {
        Symbol* failed = build.variable(scope, "failed");
        on_error.insert(on_error.begin(), build.assign(failed, build.boolean(true)));
        attempt->finally = {build.if_then(build.negate(build.load(failed)), on_success), build.unbind({manager})};
        append(result, {build.assign(failed, build.boolean(false)), attempt});
    } else {
        attempt->orelse = on_success;
        append(result, {attempt, build.unbind({manager})});
    }
    attempt->handlers = {{attempt->range, build.helper("BaseException"), build.store(error), std::move(on_error)}};
    return result;
}

/// Whether the lowered item stays within CPython's limit, with one block to spare for spelling out returns.
bool fits(const Block& body, int outer_depth) {
    const int handler_depth = 2;
    const int finally_depth = jumps_out(body) ? 1 : 0;
    return outer_depth + finally_depth + std::max(1 + block_depth(body), handler_depth) < max_block_depth;
}

}  // namespace

void lower_with_statements(Module& module) {
    rewrite_each<With>(module, [&](With& with, Place place) -> Block {
        if (with.is_async) return {&with};
        while (!with.items.empty() && fits(with.body, place.block_depth + static_cast<int>(with.items.size()) - 1)) {
            const With::Item& item = with.items.back();
            with.body = lower_item(item, std::move(with.body), place.scope, Builder(module, item.manager->range));
            with.items.pop_back();
        }
        return with.items.empty() ? with.body : Block{&with};
    });
}

}  // namespace dy2cpp::transforms
