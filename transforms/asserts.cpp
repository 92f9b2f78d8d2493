// Turns `assert` into a test that always runs.
//
//     assert n > 0, "empty"        ->      if not n > 0:
//                                              raise AssertionError("empty")

#include "transforms/builder.hpp"
#include "transforms/passes.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

void lower_asserts(Module& module) {
    rewrite_each<Assert>(module, [&](Assert& assertion, Place) -> Block {
        const Builder build(module, assertion.range);
        Call* error = build.call_helper("AssertionError", {});
        if (assertion.message != nullptr) error->arguments.push_back(assertion.message);
        auto* raise = build.make<Raise>();
        raise->exception = error;
        return {build.if_then(build.negate(assertion.condition), {raise})};
    });
}

}  // namespace dy2cpp::transforms
