#include <algorithm>

#include "symbolic/shapes.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic {

namespace {

/// An overload that declares no sizes may be one of several guesses at a rank. If its shapes clash, it only raises.
bool may_be_guess(const ir::Program& program, const ir::Function& entry) {
    return entry.declared_shapes.empty() && std::ranges::any_of(program.functions, [&](const ir::Function* other) {
               return other != &entry && other->is_exported && other->range == entry.range &&
                      other->parameters.size() == entry.parameters.size() && other->home == entry.home;
           });
}

}  // namespace

void infer_shapes(ir::Program& program, Diagnostics& diagnostics) {
    const auto is_array = [](const ir::Type& type) { return shapes::category_of(type) == shapes::Category::array; };
    if (std::ranges::none_of(program.storage.types, is_array)) return;

    shapes::Interpreter interpreter(program);
    interpreter.run_top_level();
    for (const ir::Function* function : program.functions) {
        if (!function->is_exported) continue;
        shapes::declared_arrays(*function, &diagnostics);
        const std::size_t known_errors = interpreter.errors.size();
        interpreter.run_entry(*function);
        if (may_be_guess(program, *function)) interpreter.errors.resize(known_errors);
    }
    interpreter.run_skipped();
    interpreter.notes.apply();
    diagnostics.insert(diagnostics.end(), interpreter.errors.begin(), interpreter.errors.end());
}

}  // namespace dy2cpp::symbolic
