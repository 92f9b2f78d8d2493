//     def parse(text: str) -> int | str        std::variant<std::int64_t, dy::str>, whichever type was met first
#include <algorithm>
#include <utility>

#include "ir/walk.hpp"
#include "types/exports.hpp"

namespace dy2cpp::types {
namespace {

using Members = std::vector<const ir::Type*>;

/// Empty unless the signature names every member. None stays first.
Members in_written_order(const ir::Type& type, const TypeList& written) {
    const auto position = [&](const ir::Type* member) -> std::ptrdiff_t {
        if (member->kind == ir::Type::Kind::none) return -1;
        return std::ranges::find(written, member->family, &Type::family) - written.begin();
    };
    Members members = type.arguments;
    std::ranges::stable_sort(members, {}, position);
    return position(members.back()) < std::ssize(written) ? members : Members{};
}

}  // namespace

void order_unions(ir::Program& program, const std::vector<TypeList>& written) {
    std::map<const ir::Type*, Members> earlier;
    for (ir::Type& type : program.storage.types) {
        if (type.kind != ir::Type::Kind::alternatives) continue;
        for (const TypeList& order : written) {
            Members members = in_written_order(type, order);
            if (members.empty()) continue;
            earlier.emplace(&type, std::exchange(type.arguments, std::move(members)));
            break;
        }
    }
    if (earlier.empty()) return;
    for (const ir::Function* function : program.functions) {
        ir::for_each_expression(function->body, [&](ir::Expr& node) {
            const auto found = node.op == ir::Expr::Op::holds ? earlier.find(node.operands[0]->type) : earlier.end();
            if (found == earlier.end()) return;
            const Members& members = found->first->arguments;
            node.index =
                static_cast<std::size_t>(std::ranges::find(members, found->second[node.index]) - members.begin());
        });
    }
}

}  // namespace dy2cpp::types
