#include <iostream>
#include <set>
#include <tuple>

#include "driver/commands/commands.hpp"
#include "driver/translation.hpp"

namespace dy2cpp::driver::commands {
namespace {

std::string signature(const ir::Function& function, const ir::Program& program) {
    std::string text;
    if (function.module != program.name) text += function.module + '.';
    if (!function.owner.empty()) text += function.owner + '.';
    text += function.name + '(';
    for (const ir::Variable* parameter : function.parameters) {
        if (!parameter->is_named) continue;  // A closure's captured variables.
        if (!text.ends_with('(')) text += ", ";
        text += parameter->name + ": " + parameter->type->spelling;
    }
    return text + ") -> " + function.result->spelling + (function.is_exported ? "  # exported" : "");
}

/// One line for each specialisation of a user's function: the main module first, and each module in source order.
void print_signatures(const ir::Program& program) {
    std::set<std::tuple<bool, std::string, std::uint32_t, std::string>> rows;
    for (const ir::Function* function : program.functions) {
        const bool is_top_level = function->range.begin == function->range.end;
        if (function->is_library || is_top_level) continue;
        rows.emplace(function->module != program.name, function->module, function->range.begin,
                     signature(*function, program));
    }
    for (const auto& [is_imported, module, offset, text] : rows) std::cout << text << '\n';
}

}  // namespace

ExitStatus check(const Request& request) {
    ExitStatus status = ExitStatus::done;
    for (const std::string& file : request.files) {
        const Translation translation(file, request, EntryPoints::both);
        if (translation.is_refused()) {
            status = ExitStatus::refused;
        } else if (request.show_types) {
            if (request.files.size() > 1) std::cout << "# " << file << '\n';
            print_signatures(translation.program());
        }
    }
    return status;
}

}  // namespace dy2cpp::driver::commands
