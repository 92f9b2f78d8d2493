// Comprehensions run in place. A generator expression becomes a generator function, unless the library function that
// consumes it can take its loop in.
//
//     sum(x * x for x in xs)        total = 0; for (x : xs) total += x * x;
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Result = ast::Comprehension::Result;

const ast::IndexedWhile& outer_loop(Typer& t, const ast::Comprehension& node) {
    if (node.loop == nullptr) t.refuse("an asynchronous comprehension is not supported");
    return *ast::as<ast::IndexedWhile>(node.loop);
}

void run_loops(Typer& t, const ast::Comprehension& node, std::function<void(const ast::Produce&)> produce) {
    const Override producing(t.frame->produce, std::move(produce));
    enter_scope(t, *node.scope);
    execute(t, outer_loop(t, node));
    leave_scope(t, *node.scope);
}

}  // namespace

Value evaluate_comprehension(Typer& t, const ast::Comprehension& node) {
    if (node.result == Result::generator) {
        const Value source = source_object(t, outer_loop(t, node).source);
        const Value generator = make_function(t, node);
        return call_specialised(t, generator, *generator.type->function, {source});
    }
    const bool is_list = node.result == Result::list;
    const Value result = new_container(t, is_list ? "list" : node.result == Result::set ? "set" : "dict");
    run_loops(t, node, [&](const ast::Produce& item) {
        if (item.key == nullptr) {
            call_method(t, result, is_list ? "append" : "add", {evaluate(t, *item.value)});
        } else {
            const Value key = evaluate(t, *item.key);
            call_method(t, result, "__setitem__", {key, evaluate(t, *item.value)});
        }
    });
    return result;
}

Value defer_generator(Typer& t, const ast::Comprehension& node) {
    const At at(t, node);
    const Cursor source = open_cursor(t, outer_loop(t, node).source, true);
    // It passes for a generator until something needs its value, which gives up the attempt to fuse.
    Site* site = t.here();
    const std::vector cells{t.cell_at(site, 0), t.cell_at(site, 1), t.cell_at(site, 2)};
    const Type* type =
        t.types.intern({.kind = Kind::native, .cls = t.engine.builtin_class("Generator"), .cells = cells});
    const Value result{type, t.variable(type, "")};
    t.deferred.emplace(result.variable, DeferredGenerator{&node, t.frame, source});
    return result;
}

void note_stop_iteration(Typer& t) {
    ++t.types.accesses;
    const auto [generator, outer_handlers] = t.fused_producer;
    const auto inner_handlers = t.handled.begin() + static_cast<std::ptrdiff_t>(outer_handlers);
    if (std::count(inner_handlers, t.handled.end(), t.engine.builtin_class("StopIteration")) > 0) return;
    if (generator != nullptr) throw CannotFuse{generator};
    if (!t.specialisation.function->is_generator() && !std::exchange(t.specialisation.may_stop_iteration, true))
        t.types.notify(t.specialisation.result);
}

void run_generator(Typer& t, const ast::Comprehension& node, const Cursor& source,
                   const std::function<void(Value)>& consume) {
    const Override opened(t.frame->early_source, {node.loop, source});
    run_loops(t, node, [&](const ast::Produce& item) { consume(evaluate(t, *item.value)); });
}

}  // namespace dy2cpp::types
