//     class Square(Shape): def area(self) -> float        entry AnyShape.area(self: Square | Circle) -> float:
//     class Circle(Shape): def area(self) -> float            return self.area()
#include "types/common_members.hpp"

#include <algorithm>
#include <utility>

#include "types/boundary.hpp"
#include "types/interface_objects.hpp"

namespace dy2cpp::types {
namespace {

using Form = Callee::Form;

/// The nearest class whose instances are exactly these; null if there is none.
Class* base_of(const Type* classes, const TypeList& instances) {
    for (Class* base : classes->items[0]->cls->mro) {
        const auto derives = [&](const Type* instance) { return instance->cls->derives_from(base); };
        if (!base->is_library && std::ranges::all_of(classes->items, derives) &&
            std::ranges::count_if(instances, derives) == std::ssize(classes->items)) {
            return base;
        }
    }
    return nullptr;
}

std::string name_of(const Type* classes, const Class* base) {
    if (base != nullptr) return "Any" + base->name;
    std::string name;
    for (const Type* member : classes->items) name += (name.empty() ? "" : "Or") + member->cls->name;
    return name;
}

/// Containers that meet come to share one type of item, which must not change what either class shows to C++.
bool can_meet(const Type* left, const Type* right) {
    return std::ranges::all_of(members_of(left), [&](const Type* one) {
        return std::ranges::all_of(members_of(right), [&](const Type* other) {
            return one->family != other->family || !one->has_cells || overload_key(one) == overload_key(other);
        });
    });
}

bool takes_the_same(const EntryPoint& left, const EntryPoint& right) {
    return left.callee.name == right.callee.name && left.callee.form == right.callee.form && left.keys == right.keys &&
           std::ranges::equal(left.callee.parameters, right.callee.parameters, {}, &Callee::Parameter::passing,
                              &Callee::Parameter::passing);
}

/// Where the classes' defaults differ, an overload leaves the parameter to each of them.
void add_with_shorter_forms(Engine& engine, EntryPoint point, std::vector<EntryPoint>& members) {
    members.push_back(point);
    for (std::size_t i = point.types.size(); i-- > 0 && point.callee.parameters[i].has_default;) {
        const Type* type = std::exchange(point.types[i], nullptr);
        point.keys[i].clear();
        if (type != nullptr && !constant_default(engine, point.callee.parameters[i], type)) members.push_back(point);
    }
}

class MemberFinder {
public:
    MemberFinder(Engine& engine, const Type* classes, const TypeList& instances)
        : engine_(engine), classes_(classes), first_(*classes->items[0]->cls), base_(base_of(classes, instances)) {}

    std::optional<EntryPoint> method(const TypedMember& own, const std::vector<TypedMember>& exported) const {
        if (own.point->callee.cls != &first_ || !own.point->callee.takes_self()) return std::nullopt;
        EntryPoint point = *own.point;
        for (const Type* instance : classes_->items) {
            const auto twin = std::ranges::find_if(exported, [&](const TypedMember& other) {
                return other.point->callee.cls == instance->cls && takes_the_same(*own.point, *other.point);
            });
            if (twin == exported.end() || !can_meet(own.result, twin->result)) return std::nullopt;
            keep_what_agrees(point, *twin->point);
        }
        point.shapes.clear();
        return of_union(std::move(point));
    }

    std::optional<EntryPoint> field(const std::string& name) const {
        const Type* own = classes_->items[0]->object->find()->fields.at(name)->find()->type;
        const auto has_it = [&](const Type* instance) {
            const std::map<std::string, Cell*>& fields = instance->object->find()->fields;
            const auto found = fields.find(name);
            const Type* type = found != fields.end() ? found->second->find()->type : engine_.types.never();
            return !type->is(Kind::never) && can_meet(own, type);
        };
        if (name.starts_with('_') || name.ends_with("__") || !std::ranges::all_of(classes_->items, has_it))
            return std::nullopt;
        return of_union({Callee{Form::getter, name, first_.module, &first_}, nullptr, {}, {}});
    }

private:
    /// C++ would pass a constant default to every class.
    static void keep_what_agrees(EntryPoint& point, const EntryPoint& twin) {
        for (std::size_t i = 0; i < point.callee.parameters.size(); ++i) {
            Callee::Parameter& parameter = point.callee.parameters[i];
            const Callee::Parameter& other = twin.callee.parameters[i];
            if (parameter.default_type != other.default_type) parameter.default_type = nullptr;
            parameter.has_default &= other.has_default;
        }
        const Type*& result = point.declared_result;
        if (result != nullptr && (!twin.declared_result || overload_key(result) != overload_key(twin.declared_result)))
            result = nullptr;
    }

    /// The comment and the place in the output are those of the base's own member, if there is one.
    EntryPoint of_union(EntryPoint point) const {
        Callee& callee = point.callee;
        point.instance = classes_;
        callee.union_name = name_of(classes_, base_);
        callee.function = nullptr;
        const Class& home = base_ != nullptr ? *base_ : first_;
        callee.range = home.node != nullptr ? home.node->name->range : callee.range;
        for (const Callee& declared : base_ != nullptr ? methods_of(engine_, *base_) : std::vector<Callee>()) {
            if (declared.name != callee.name || declared.form != callee.form) continue;
            callee.function = declared.function;
            callee.range = declared.range;
        }
        return point;
    }

    Engine& engine_;
    const Type* classes_;
    Class& first_;
    Class* base_;
};

}  // namespace

const Type* union_of_classes(TypeTable& types, const Type* type) {
    TypeList members = members_of(type);
    std::erase(members, types.none());
    return members.size() > 1 && std::ranges::all_of(members, is_user_object) ? types.join_all(members) : nullptr;
}

std::vector<EntryPoint> common_members(Engine& engine, const Type* classes, const std::vector<TypedMember>& exported,
                                       const TypeList& instances) {
    const MemberFinder finder(engine, classes, instances);
    std::vector<EntryPoint> members;
    for (const TypedMember& member : exported) {
        if (std::optional<EntryPoint> method = finder.method(member, exported))
            add_with_shorter_forms(engine, *method, members);
    }
    for (const std::string& name : field_names(classes->items[0])) {
        if (std::optional<EntryPoint> getter = finder.field(name)) members.push_back(std::move(*getter));
    }
    return members;
}

}  // namespace dy2cpp::types
