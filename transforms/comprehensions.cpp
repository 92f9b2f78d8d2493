// Gives a comprehension the loops that it runs. It stays an expression, with a scope of its own.
//
//     [x * y for x in xs if x for y in ys]     ->      IndexedWhile x over xs:
//                                                          if x:
//                                                              IndexedWhile y over ys:
//                                                                  Produce x * y

#include <algorithm>

#include "transforms/loop_source.hpp"
#include "transforms/passes.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

bool is_async(const Comprehension& comprehension) {
    return std::any_of(comprehension.clauses.begin(), comprehension.clauses.end(),
                       [](const Comprehension::Clause& clause) { return clause.is_async; });
}

Stmt* loop_around(Stmt* body, const Comprehension::Clause& clause, const BuiltinNames& builtins, const Builder& build) {
    for (auto condition = clause.conditions.rbegin(); condition != clause.conditions.rend(); ++condition) {
        body = build.at((*condition)->range).if_then(*condition, {body});
    }
    auto* loop = build.make<IndexedWhile>();
    loop->source = take_apart(clause.iterable, builtins);
    loop->target = clause.target;
    loop->body = {body};
    return loop;
}

}  // namespace

void lower_comprehensions(Module& module) {
    const BuiltinNames builtins(module);
    rewrite_expressions(module, [&](Expr* expression) {
        auto* comprehension = as<Comprehension>(expression);
        if (comprehension == nullptr || comprehension->loop != nullptr || is_async(*comprehension)) return;
        auto* produce = module.make<Produce>(comprehension->value->range);
        std::swap(produce->key, comprehension->key);
        std::swap(produce->value, comprehension->value);
        comprehension->loop = produce;
        const Builder build(module, comprehension->range);
        for (auto& clauses = comprehension->clauses; !clauses.empty(); clauses.pop_back()) {
            comprehension->loop = loop_around(comprehension->loop, clauses.back(), builtins, build);
        }
    });
}

}  // namespace dy2cpp::transforms
