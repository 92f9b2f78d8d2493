//     def length(head: Node) -> int: ...        Node, whose `next` is a Node or None
//     def demo() -> int:
//         return Node(1).value                  the same Node, although this one's `next` is only ever None
#include "types/interface_objects.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace dy2cpp::types {
namespace {

/// Finds whether merging would leave the wider of two types as it is, and add nothing but None to the narrower one.
class Coverage {
public:
    explicit Coverage(TypeTable& types) : types_(types) {}

    bool covers(const Type* wide, const Type* narrow) {
        wide = types_.widen(wide);
        narrow = types_.widen(narrow);
        if (wide == narrow || narrow->is(Kind::never) || !assumed_.emplace(wide, narrow).second) return true;
        TypeList wides = members_of(wide);
        TypeList narrows = members_of(narrow);
        const bool takes_none = std::erase(wides, types_.none()) > 0;
        if (std::erase(narrows, types_.none()) > 0 && !takes_none) return false;
        const auto covers_one = [&](const Type* one, const Type* other) { return covers_member(one, other); };
        return narrows.empty() || std::ranges::equal(wides, narrows, covers_one);
    }

private:
    bool covers_cell(Cell* wide, Cell* narrow) { return covers(wide->find()->type, narrow->find()->type); }

    bool covers_member(const Type* wide, const Type* narrow) {
        if (wide->family != narrow->family || wide->kind != narrow->kind) return false;
        if (wide->is(Kind::object)) {
            const std::map<std::string, Cell*>& fields = wide->object->find()->fields;
            return std::ranges::all_of(narrow->object->find()->fields, [&](const auto& field) {
                const auto own = fields.find(field.first);
                return own != fields.end() ? covers_cell(own->second, field.second)
                                           : field.second->find()->type->is(Kind::never);
            });
        }
        if (wide->is(Kind::native) && wide->cells.empty()) return wide == narrow;
        return std::ranges::equal(wide->items, narrow->items, [&](auto* a, auto* b) { return covers(a, b); }) &&
               std::ranges::equal(wide->cells, narrow->cells, [&](Cell* a, Cell* b) { return covers_cell(a, b); });
    }

    TypeTable& types_;
    /// Types may lead back to themselves. One pair that fails decides the whole, so none needs to be taken back.
    std::set<std::pair<const Type*, const Type*>> assumed_;
};

/// The objects that the entry points, and what they call, pass to functions. That includes each `self` of `__init__`.
TypeList objects_under(TypeTable& types, std::vector<const Specialisation*> reached) {
    std::set<const void*> seen(reached.begin(), reached.end());
    TypeList objects;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Type* argument : reached[next]->arguments) {
            argument = types.canonical(argument);
            if (is_user_object(argument) && seen.insert(argument).second) objects.push_back(argument);
        }
        for (const Finding& finding : reached[next]->findings) {
            if (finding.callee != nullptr && seen.insert(finding.callee).second) reached.push_back(finding.callee);
        }
    }
    return objects;
}

}  // namespace

bool is_user_object(const Type* type) {
    const Class* cls = type->cls;
    return type->is(Kind::object) && cls != nullptr && !cls->is_library && cls->exception == nullptr && !cls->is_local;
}

TypeList types_in_interface(TypeTable& types, const std::vector<const Specialisation*>& entries) {
    TypeList reached;
    std::set<const Type*> seen;
    const auto reach = [&](const Type* type) {
        if (seen.insert(type = types.canonical(type)).second) reached.push_back(type);
    };
    for (const Specialisation* entry : entries) {
        std::ranges::for_each(entry->arguments, reach);
        reach(entry->result->type);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Type* type = reached[next];
        std::ranges::for_each(type->items, reach);
        for (Cell* cell : type->cells) reach(cell->find()->type);
        if (!is_user_object(type)) continue;
        for (const auto& [name, cell] : type->object->find()->fields) {
            if (!name.starts_with('_')) reach(cell->find()->type);
        }
    }
    return reached;
}

void merge_narrower_instances(TypeTable& types, const std::vector<const Specialisation*>& entries,
                              const TypeList& instances) {
    for (const Type* object : objects_under(types, entries)) {
        const auto instance = std::ranges::find(instances, object->cls, &Type::cls);
        if (instance != instances.end() && Coverage(types).covers(*instance, object)) types.join(*instance, object);
    }
}

}  // namespace dy2cpp::types
