// Turns `for` into a `while` over an index: an IndexedWhile, which prints like this.
//
//     for i, x in enumerate(xs, 1):            xs_seq, index = indexable(xs), 0
//         body                         ->      while has(xs_seq, index):
//                                                  i, x = index + 1, xs_seq[index]
//                                                  index += 1
//                                                  body

#include "transforms/loop_source.hpp"
#include "transforms/passes.hpp"
#include "transforms/rewrite.hpp"

namespace dy2cpp::transforms {

using namespace ast;

void lower_for_loops(Module& module) {
    const BuiltinNames builtins(module);
    rewrite_each<For>(module, [&](For& loop, Place) -> Block {
        if (loop.is_async) return {&loop};
        auto* lowered = module.make<IndexedWhile>(loop.range);
        lowered->source = take_apart(loop.iterable, builtins);
        lowered->target = loop.target;
        lowered->body = std::move(loop.body);
        lowered->orelse = std::move(loop.orelse);
        return {lowered};
    });
}

}  // namespace dy2cpp::transforms
