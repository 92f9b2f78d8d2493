#include <algorithm>

#include "symbolic/shapes.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic {

void infer_shapes(ir::Program& program, Diagnostics& diagnostics) {
    const auto is_array = [](const ir::Type& type) { return shapes::category_of(type) == shapes::Category::array; };
    if (std::ranges::none_of(program.storage.types, is_array)) return;

    shapes::Interpreter interpreter(program);
    interpreter.run_top_level();
    for (const ir::Function* function : program.functions) {
        if (!function->is_exported) continue;
        shapes::declared_arrays(*function, &diagnostics);
        interpreter.run_entry(*function);
    }
    interpreter.run_skipped();
    interpreter.notes.apply();
    diagnostics.insert(diagnostics.end(), interpreter.errors.begin(), interpreter.errors.end());
}

}  // namespace dy2cpp::symbolic
