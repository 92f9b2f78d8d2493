#include <algorithm>
#include <iostream>
#include <set>
#include <tuple>

#include "driver/commands/commands.hpp"
#include "driver/translation.hpp"
#include "optimize/guards/remaining_checks.hpp"
#include "symbolic/shapes.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// `shaped` is null for a function without arrays.
std::string signature(const ir::Function& function, const ir::Program& program, const symbolic::Signature* shaped) {
    std::string text;
    if (function.module != program.name) text += function.module + '.';
    if (!function.owner.empty()) text += function.owner + '.';
    text += function.name + '(';
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const ir::Variable* parameter = function.parameters[i];
        if (!parameter->is_named) continue;  // A closure's captured variables.
        if (!text.ends_with('(')) text += ", ";
        text += parameter->name + ": " + (shaped != nullptr ? shaped->parameters[i] : parameter->type->spelling);
    }
    return text + ") -> " + (shaped != nullptr ? shaped->result : function.result->spelling) +
           (function.is_exported ? "  # exported" : "");
}

/// One line for each specialisation of a user's function: the main module first, and each module in source order.
void print_signatures(const ir::Program& program) {
    std::set<std::tuple<bool, std::string, std::uint32_t, std::string>> rows;
    std::set<std::string> exported;
    for (const ir::Function* function : program.functions) {
        if (function->is_exported) exported.insert(signature(*function, program, nullptr));
    }
    const auto shaped = symbolic::shaped_signatures(program);
    for (const ir::Function* function : program.functions) {
        const bool is_top_level = function->range.begin == function->range.end;
        if (function->is_library || is_top_level) continue;
        // An entry point is a function of its own, with the types of the one that it calls.
        if (exported.contains(signature(*function, program, nullptr) + "  # exported")) continue;
        rows.emplace(function->module != program.name, function->module, function->range.begin,
                     signature(*function, program, shaped.contains(function) ? &shaped.at(function) : nullptr));
    }
    for (const auto& [is_imported, module, offset, text] : rows) std::cout << text << '\n';
}

/// `file.py:12: depth 2: bounds (3), overflow: total += a[i]`
void print_remaining_checks(const ir::Program& program) {
    for (const optimize::CheckedLine& line : optimize::remaining_checks(program)) {
        std::string kinds;
        for (const auto& [kind, count] : line.counts)
            kinds.append(kinds.empty() ? "" : ", ")
                .append(kind)
                .append(count > 1 ? " (" + std::to_string(count) + ")" : "");
        const std::string_view text = line.range.file->line_text(line.range.line());
        std::cout << line.range.file->path() << ':' << line.range.line() << ": depth " << line.depth << ": " << kinds
                  << ": " << text.substr(std::min(text.find_first_not_of(" \t"), text.size())) << '\n';
    }
}

}  // namespace

ExitStatus check(const Request& request) {
    ExitStatus status = ExitStatus::done;
    for (const std::string& file : request.files) {
        Translation translation(file, request, EntryPoints::both);
        if (translation.is_refused()) {
            status = ExitStatus::refused;
        } else if (request.show_types) {
            if (request.files.size() > 1) std::cout << "# " << file << '\n';
            print_signatures(translation.program());
        }
        if (request.show_guards && !translation.is_refused()) print_remaining_checks(translation.optimized());
    }
    return status;
}

}  // namespace dy2cpp::driver::commands
