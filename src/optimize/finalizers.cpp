#include "optimize/finalizers.hpp"

#include <algorithm>

#include "ir/queries.hpp"

namespace dy2cpp::optimize {

using namespace ir;

Finalizers::Finalizers(const Program& program) {
    bool has_handler = false;
    for (const Function* function : program.functions) {
        if (!function->is_generator) continue;
        generator_types_.insert(function->result);
        has_handler |= has_attempt(function->body);
    }
    if (!has_handler) generator_types_.clear();
}

bool Finalizers::may_run_for(const Type& type) {
    const auto [entry, is_new] = answers_.try_emplace(&type);
    if (is_new) {
        std::unordered_set<const Type*> seen;
        entry->second = holds_resource(type, seen);
    }
    return entry->second;
}

bool Finalizers::holds_resource(const Type& type, std::unordered_set<const Type*>& seen) const {
    if (generator_types_.contains(&type) || type.header == "dy/file.hpp") return true;
    if (!seen.insert(&type).second) return false;
    if (type.kind == Type::Kind::object) {
        return std::any_of(type.layout->fields.begin(), type.layout->fields.end(),
                           [&](const Slot& field) { return holds_resource(*field.type, seen); });
    }
    return std::any_of(type.arguments.begin(), type.arguments.end(),
                       [&](const Type* argument) { return holds_resource(*argument, seen); });
}

}  // namespace dy2cpp::optimize
