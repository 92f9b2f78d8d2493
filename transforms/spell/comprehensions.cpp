// Spells a lowered comprehension as a loop where a function assigns or returns it, and otherwise as it was written.
//
//     return [x * x for x in xs]       ->      items = []
//                                              IndexedWhile x_2 over xs:
//                                                  items.append(x_2 * x_2)
//                                              x_2 = None
//                                              return items

#include <algorithm>
#include <utility>

#include "transforms/loop_source.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

using Result = Comprehension::Result;

/// Whether the module mentions a built-in that sees variables by name, and so would notice a renamed one.
bool inspects_variables(const Module& module) {
    return std::any_of(module.scope->symbols.begin(), module.scope->symbols.end(), [](const Symbol* symbol) {
        const std::string& name = symbol->name;
        return name == "locals" || name == "vars" || name == "dir" || name == "eval" || name == "exec";
    });
}

/// The expression that `statement` assigns or returns. Nothing in the statement is evaluated before it.
Expr** value_of(Stmt& statement) {
    if (auto* assign = as<Assign>(&statement)) return &assign->value;
    if (auto* annotated = as<AnnotatedAssign>(&statement)) return &annotated->value;
    if (auto* final_return = as<Return>(&statement)) return &final_return->value;
    if (auto* exit = as<Exit>(&statement)) return &exit->value;
    return nullptr;
}

bool can_be_loop(const Comprehension& comprehension, Place place) {
    if (comprehension.loop == nullptr || comprehension.result == Result::generator) return false;
    if (place.scope->form != Scope::Form::function) return false;
    if (place.block_depth + block_depth({comprehension.loop}) >= max_block_depth) return false;
    // Closures from two runs of a comprehension must not share its variable.
    const std::vector<Symbol*>& variables = comprehension.scope->symbols;
    return std::none_of(variables.begin(), variables.end(), [](const Symbol* symbol) { return symbol->is_captured; });
}

/// The one statement inside a loop or test of a comprehension, or null for the Produce.
Block* inner_block(Stmt* statement) {
    if (auto* loop = as<IndexedWhile>(statement)) return &loop->body;
    if (auto* test = as<If>(statement)) return &test->body;
    return nullptr;
}

Expr* empty_container(Result result, const Builder& build) {
    if (result == Result::list) return build.make<List>();
    if (result == Result::dict) return build.make<Dict>();
    return build.call_helper("set", {});
}

Block add_item(const Produce& produce, Result result, Symbol* items, const Builder& build) {
    if (result != Result::dict) {
        Expr* method = build.attribute(build.load(items), result == Result::list ? "append" : "add");
        return {build.evaluate(build.call(method, {produce.value}))};
    }
    const auto store = [&](Expr* key) { return build.assign(build.subscript(build.load(items), key), produce.value); };
    const auto* name = as<Name>(produce.key);
    if (name != nullptr && name->symbol->is_generated) return {store(produce.key)};
    // An assignment evaluates its value first, and a comprehension its key.
    Symbol* key = build.variable(items->scope, "key");
    return {build.assign(key, produce.key), store(build.load(key)), build.unbind({key})};
}

/// Returns the statements that fill `items`. The comprehension's variables become the function's, under new names.
Block as_loop(Comprehension& comprehension, Symbol* items, const Builder& build) {
    const std::vector<Symbol*> variables = std::exchange(comprehension.scope->symbols, {});
    for (Symbol* variable : variables) {
        variable->is_generated = true;
        variable->scope = items->scope;
        items->scope->symbols.push_back(variable);
    }
    Block* innermost = inner_block(comprehension.loop);
    while (Block* inner = inner_block(innermost->front())) innermost = inner;
    *innermost = add_item(*as<Produce>(innermost->front()), comprehension.result, items, build);

    Block result = {build.assign(items, empty_container(comprehension.result, build)), comprehension.loop};
    if (!variables.empty()) result.push_back(build.assign_none(variables));  // Lets go of the last item.
    return result;
}

void restore_clauses(Comprehension& comprehension, const Builder& build) {
    Stmt* statement = std::exchange(comprehension.loop, nullptr);
    for (; statement->kind != Kind::Produce; statement = inner_block(statement)->front()) {
        if (const auto* loop = as<IndexedWhile>(statement)) {
            comprehension.clauses.push_back({loop->target, put_together(loop->source, build), {}, false});
        } else {
            comprehension.clauses.back().conditions.push_back(as<If>(statement)->condition);
        }
    }
    comprehension.key = as<Produce>(statement)->key;
    comprehension.value = as<Produce>(statement)->value;
}

void spell_as_loops(Module& module) {
    rewrite_statements(module, [&](Stmt& statement, Place place) -> Block {
        Expr** value = value_of(statement);
        auto* comprehension = value != nullptr ? as<Comprehension>(*value) : nullptr;
        if (comprehension == nullptr || !can_be_loop(*comprehension, place)) return {&statement};
        const Builder build(module, comprehension->range);
        Symbol* items = build.variable(place.scope, "items");
        Block result = as_loop(*comprehension, items, build);
        *value = build.load(items);
        result.push_back(&statement);
        if (statement.kind != Kind::Return && statement.kind != Kind::Exit) result.push_back(build.unbind({items}));
        return result;
    });
}

}  // namespace

void spell_comprehensions(Module& module) {
    if (!inspects_variables(module)) spell_as_loops(module);
    rewrite_expressions(module, [&](Expr* expression) {
        auto* comprehension = as<Comprehension>(expression);
        if (comprehension == nullptr || comprehension->loop == nullptr) return;
        restore_clauses(*comprehension, Builder(module, comprehension->range));
    });
}

}  // namespace dy2cpp::transforms::spell
