#include "types/infer.hpp"

#include <algorithm>

#include "types/concrete.hpp"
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

/// The functions that the example calls, less those that need a package that is not there.
std::vector<Specialisation*> usable_examples(const Specialisation& example, Diagnostics& diagnostics) {
    std::vector<Specialisation*> entries = entry_points_called_by(example);
    std::erase_if(entries, [&](const Specialisation* entry) {
        const Diagnostics all = errors_under(*entry);
        if (all.empty() || !errors_under(*entry, false).empty()) return false;
        diagnostics.push_back({.range = entry->function->range(),
                               .message = "'" + entry->function->name + "' is left out: " + all[0].message,
                               .severity = Diagnostic::Severity::note});
        return true;
    });
    return entries;
}

}  // namespace

std::unique_ptr<ir::Program> infer(const ast::Module& main, ModuleLoader& loader, const Options& options,
                                   Diagnostics& diagnostics) try {
    Engine engine(loader, options);
    Module& module =
        engine.add_module(options.module_name, {.tree = &main, .is_found = true, .diagnostics = {}}, false);
    module.is_main = true;
    Specialisation& top_level = run_top_level(engine, module, options.with_main ? "__main__" : options.module_name);
    const Specialisation* example = options.with_main ? nullptr : &run_top_level(engine, module, "__main__");

    std::vector<Specialisation*> exported;
    if (options.with_exports) {
        exported = declared_entry_points(engine, module, diagnostics);
        engine.run_to_fixed_point();
        const std::vector<Specialisation*> declared = exported;
        for (Specialisation* entry : usable_examples(example != nullptr ? *example : top_level, diagnostics)) {
            if (std::ranges::count(declared, entry->function, &Specialisation::function) == 0)
                exported.push_back(entry);
        }
    }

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
    if (has_errors(diagnostics)) return nullptr;

    engine.program->name = options.module_name;
    engine.program->docstring = ast::docstring(main.body).value_or("");
    engine.program->has_main = options.with_main;
    finish_program(engine, top_level, exported);
    return std::move(engine.program);
} catch (LimitExceeded& exceeded) {
    if (exceeded.diagnostic.range.file == nullptr) exceeded.diagnostic.range = main.body.front()->range;
    diagnostics.push_back(std::move(exceeded.diagnostic));
    return nullptr;
}

}  // namespace dy2cpp::types
