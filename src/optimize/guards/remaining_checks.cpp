#include "optimize/guards/remaining_checks.hpp"

#include <algorithm>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// By file and line.
using Lines = std::map<std::pair<std::string, int>, CheckedLine>;

/// Empty if the node makes no check that could ever be removed.
std::string kind_of_check(const Expr& node) {
    if (node.op != Expr::Op::primitive || node.primitive->raises.empty()) return "";
    const Primitive& primitive = *node.primitive;
    if (const auto kind = primitive.meaning.find("kind"); kind != primitive.meaning.end()) return kind->second;
    if (primitive.fusion != Primitive::Fusion::none) {
        const auto is_array_operand = [](const Expr* operand) { return is_array(*operand->type); };
        const bool is_settled = node.has_fitting_shapes || node.has_equal_shapes;
        return !is_settled && std::ranges::count_if(node.operands, is_array_operand) > 1 ? "broadcast" : "";
    }
    return primitive.raises == "overflow" ? primitive.raises : "";
}

void collect(const Block& block, int depth, Lines& lines) {
    for (const Stmt* statement : block) {
        if (statement->is_fallback) continue;
        for_each_evaluated(*statement, [&](const Expr& node) {
            const std::string kind = kind_of_check(node);
            if (depth == 0 || kind.empty() || statement->range.file == nullptr) return;
            CheckedLine& line = lines[{statement->range.file->path(), statement->range.line()}];
            line.range = statement->range;
            line.depth = std::max(line.depth, depth);
            ++line.counts[kind];
        });
        collect(statement->body, statement->op == Stmt::Op::loop ? depth + 1 : depth, lines);
        collect(statement->orelse, depth, lines);
    }
}

}  // namespace

std::vector<CheckedLine> remaining_checks(const Program& program) {
    Lines all;
    for (const Function* function : program.functions) {
        Lines own;
        if (!function->is_library) collect(function->body, 0, own);
        for (const auto& [place, line] : own) {
            CheckedLine& merged = all.try_emplace(place, line).first->second;
            for (const auto& [kind, count] : line.counts) merged.counts[kind] = std::max(merged.counts[kind], count);
        }
    }
    std::vector<CheckedLine> result;
    for (const auto& entry : all) result.push_back(entry.second);
    return result;
}

}  // namespace dy2cpp::optimize
