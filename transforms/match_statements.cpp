// Turns `match` into a chain of `if` and `elif`. patterns.cpp has the tests for each kind of pattern.
//
//     match shape:                         if is_sequence(shape) and len(shape) == 1:
//         case [side]:                         side = shape[0]
//             square(side)         ->          square(side)
//         case int(n) if n > 0:            elif isinstance(shape, int) and bound(n := shape) and n > 0:
//             circle(n)                        circle(n)
//         case _:                          else:
//             fail()                           fail()

#include "syntax/walk.hpp"
#include "transforms/passes.hpp"
#include "transforms/patterns.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

bool binds(const Node* node, const Symbol& symbol) {
    if (node == nullptr) return false;
    bool found = false;
    walk(*node, [&](const Node& inner) {
        for (const Name* binding : symbol.bindings) found = found || binding == &inner;
        return !found;
    });
    return found;
}

bool always_matches(const Match::Case& entry) {
    const auto* capture = as<CapturePattern>(entry.pattern);
    return entry.guard == nullptr && capture != nullptr && capture->pattern == nullptr;
}

/// The subject, if it is a variable that keeps its value during the tests. Testing it directly narrows its type.
Symbol* stable_subject(const Match& match, const Scope* scope) {
    const auto* name = as<Name>(match.subject);
    if (name == nullptr || name->symbol->scope != scope || name->symbol->is_rebound_inside) return nullptr;
    if (always_matches(match.cases.front())) return nullptr;  // No test would read it, and it may be unbound.
    for (const Match::Case& entry : match.cases) {
        if (binds(entry.pattern, *name->symbol) || binds(entry.guard, *name->symbol)) return nullptr;
    }
    return name->symbol;
}

/// Appends one case to `block`, and returns the block that the next case goes in.
Block* lower_case(const Match::Case& entry, PatternCode code, Block& block, const Builder& build) {
    Block body;
    for (const PatternCode::Capture& capture : code.captures) {
        if (entry.guard != nullptr) {
            code.tests.push_back(bind_in_test(capture.target, capture.value, build));
        } else {
            body.push_back(build.assign(capture.target, capture.value));
        }
    }
    append(body, entry.body);
    if (entry.guard != nullptr) code.tests.push_back(entry.guard);
    if (code.tests.empty()) {  // Only the last case may match everything.
        append(block, body);
        return nullptr;
    }
    If* branch = build.if_then(build.all_of(std::move(code.tests)), std::move(body));
    block.push_back(branch);
    return &branch->orelse;
}

}  // namespace

void lower_match_statements(Module& module) {
    const BuiltinNames builtins(module);
    rewrite_each<Match>(module, [&](Match& match, Place place) {
        const Builder build(module, match.subject->range);
        Block result;
        Symbol* subject = stable_subject(match, place.scope);
        if (subject == nullptr) {
            subject = build.variable(place.scope, name_after(match.subject, "subject"));
            result.push_back(build.assign(subject, match.subject));
        }
        Block* next = &result;
        for (const Match::Case& entry : match.cases) {
            next = lower_case(entry, lower_pattern(*entry.pattern, subject, builtins, build), *next,
                              build.at(entry.pattern->range));
        }
        return result;
    });
}

}  // namespace dy2cpp::transforms
