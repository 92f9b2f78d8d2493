#include "ir/members.hpp"

#include <algorithm>
#include <unordered_set>

#include "ir/queries.hpp"

namespace dy2cpp::ir {

std::vector<const Type*> reachable_types(std::vector<const Type*> roots) {
    std::unordered_set<const Type*> seen(roots.begin(), roots.end());
    const auto reach = [&](const Type* type) {
        if (seen.insert(type).second) roots.push_back(type);
    };
    for (std::size_t next = 0; next < roots.size(); ++next) {
        const Type& type = *roots[next];
        std::for_each(type.arguments.begin(), type.arguments.end(), reach);
        if (type.kind != Type::Kind::object) continue;
        for (const Slot& field : type.layout->fields) reach(field.type);
    }
    return roots;
}

const Stmt* own_allocation(const Function& function) {
    const auto found = std::find_if(function.body.begin(), function.body.end(), [&](const Stmt* statement) {
        const bool takes_it = statement->op == Stmt::Op::return_value || assigned_variable(*statement) != nullptr;
        return takes_it && statement->value->op == Expr::Op::allocate && statement->value->type == function.home;
    });
    return found != function.body.end() ? *found : nullptr;
}

}  // namespace dy2cpp::ir
