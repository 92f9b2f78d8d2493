// Makes a lowered pattern read a field or key once, as `match` does. With types the test costs nothing, but under
// CPython it would run a property twice.
//
//     hasattr(s, "x") and bound(v := s.x)      ->      bound(v := field(s, "x"))
//     has_key(s, "k") and bound(v := s["k"])   ->      bound(v := entry(s, "k"))

#include "transforms/builder.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

/// The helper that makes `test` and gives what it found, or null if it is not a test for a field or key.
const char* lookup_for(const Expr* test) {
    const auto* call = as<Call>(test);
    const auto* helper = call != nullptr ? as<Helper>(call->callee) : nullptr;
    if (helper == nullptr) return nullptr;
    if (helper->name == "has_positional") return "positional_field";
    return helper->name == "hasattr" ? "field" : helper->name == "has_key" ? "entry" : nullptr;
}

}  // namespace

void merge_lookups(Module& module) {
    rewrite_expressions(module, [&](Expr* expression) {
        auto* chain = as<Boolean>(expression);
        if (chain == nullptr) return;
        Expressions& tests = chain->operands;
        for (auto test = tests.begin(); test != tests.end(); ++test) {
            const char* lookup = lookup_for(*test);
            if (lookup == nullptr) continue;
            Expr* found = Builder(module, (*test)->range).call_helper(lookup, as<Call>(*test)->arguments);
            test = tests.erase(test);  // The `bound` for the same lookup always comes next.
            as<Walrus>(as<Call>(*test)->arguments.front())->value = found;
        }
    });
}

}  // namespace dy2cpp::transforms::spell
