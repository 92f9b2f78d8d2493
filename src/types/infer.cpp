#include "types/infer.hpp"

#include <algorithm>

#include "types/concrete.hpp"
#include "types/export_lines.hpp"
#include "types/exports.hpp"
#include "types/findings.hpp"
#include "types/limits.hpp"

namespace dy2cpp::types {
namespace {

Specialisation& run_top_level(Engine& engine, Module& module, const std::string& name) {
    const Type* own_name = engine.types.with_literal(engine.builtin_type("str"), name);
    Specialisation* result = engine.specialise(engine.top_level(module), {own_name}, nullptr);
    engine.run_to_fixed_point();
    return *result;
}

/// Nothing if it must start again.
std::optional<std::unique_ptr<ir::Program>> attempt(const ast::Module& main, ModuleLoader& loader,
                                                    const Options& options, Rejections& rejections,
                                                    Diagnostics& diagnostics) {
    Engine engine(loader, options);
    Module& module =
        engine.add_module(options.module_name, {.tree = &main, .is_found = true, .diagnostics = {}}, false);
    module.is_main = true;
    Specialisation& top_level = run_top_level(engine, module, options.with_main ? "__main__" : options.module_name);
    const Specialisation* example = options.with_main ? nullptr : &run_top_level(engine, module, "__main__");

    Exports exports;
    if (options.with_exports) exports = find_exports(engine, module, example ? *example : top_level, rejections);
    if (exports.must_restart) return std::nullopt;
    const std::vector<Specialisation*>& exported = exports.entry_points;

    Diagnostics errors = engine.load_errors;
    const auto collect = [&] {
        add_errors(errors, errors_under(top_level));
        if (example != nullptr) add_errors(errors, errors_under(*example, false));
        for (const Specialisation* entry : exported) add_errors(errors, errors_under(*entry));
    };
    if (errors.empty()) collect();
    if (!errors.empty() && engine.load_errors.empty()) {
        engine.is_recovering = true;
        for (Specialisation& specialisation : engine.specialisations) {
            if (!specialisation.function->is_library()) engine.types.invalidate(&specialisation);
        }
        engine.run_to_fixed_point();
        collect();
    }
    diagnostics.insert(diagnostics.begin(), errors.begin(), errors.end());
    // Notes on what is not exported would only distract from errors.
    const bool is_refused = has_errors(diagnostics) || has_errors(exports.diagnostics);
    for (const Diagnostic& diagnostic : exports.diagnostics) {
        if (!is_refused || diagnostic.severity == Diagnostic::Severity::error) diagnostics.push_back(diagnostic);
    }
    if (is_refused) return nullptr;

    engine.program->name = options.module_name;
    engine.program->docstring = ast::docstring(main.body).value_or("");
    engine.program->has_main = options.with_main;
    finish_program(engine, top_level, exported);
    order_unions(*engine.program, exports.unions);
    return std::move(engine.program);
}

}  // namespace

std::unique_ptr<ir::Program> infer(const ast::Module& main, ModuleLoader& loader, const Options& options,
                                   Diagnostics& diagnostics) try {
    if (options.with_exports) capture_exported_variables(main, options);
    // Each new start rejects one more of a finite number of signatures.
    for (Rejections rejections;;) {
        if (auto program = attempt(main, loader, options, rejections, diagnostics)) return std::move(*program);
    }
} catch (LimitExceeded& exceeded) {
    if (exceeded.diagnostic.range.file == nullptr) exceeded.diagnostic.range = main.body.front()->range;
    diagnostics.push_back(std::move(exceeded.diagnostic));
    return nullptr;
}

}  // namespace dy2cpp::types
