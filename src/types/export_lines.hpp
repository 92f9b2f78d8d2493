// Signatures written outside the code: `# dy2cpp export`, `# pythran export` and `--export`.
#pragma once

#include "types/declared_types.hpp"

namespace dy2cpp::types {

struct ExportLine {
    /// A function, a class, `Class.method`, or a variable.
    std::string name;
    /// Missing for a variable.
    std::optional<std::vector<Declared>> parameters;
    SourceRange range;
};

/// One for each signature, and for each choice that a signature offers with `or`.
std::vector<ExportLine> read_export_lines(Engine& engine, Module& module, Diagnostics& diagnostics);

/// Gives storage to the variables that export lines name, as a function that read them would. It comes before typing.
void capture_exported_variables(const ast::Module& module, const Options& options);

/// The type as an export line would write it.
std::string export_spelling(const Type* type);

}  // namespace dy2cpp::types
