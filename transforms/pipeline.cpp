#include "transforms/pipeline.hpp"

#include <array>

#include "transforms/passes.hpp"

namespace dy2cpp::transforms {

std::span<const Pass> passes() {
    // Any subset works. `returns` comes after `match` so that a return in a case can be final.
    static constexpr std::array all = {
        Pass{"private-names", "`__name` in class C becomes `_C__name`", mangle_private_names},
        Pass{"assert", "`assert` becomes `if` and `raise`", lower_asserts},
        Pass{"with", "`with` becomes `try` around calls to the manager", lower_with_statements},
        Pass{"match", "`match` becomes a chain of `if` and `elif`", lower_match_statements},
        Pass{"loops", "`for` becomes `while` over an index", lower_for_loops},
        Pass{"comprehensions", "a comprehension becomes nested loops", lower_comprehensions},
        Pass{"returns", "every `return` moves to final position", lower_returns},
    };
    return all;
}

void lower(ast::Module& module) {
    for (const Pass& pass : passes()) pass.run(module);
}

}  // namespace dy2cpp::transforms
