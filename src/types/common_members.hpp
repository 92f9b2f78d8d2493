// Entry points for what all the classes of a union have, so that C++ can use an instance without knowing its class.
#pragma once

#include "types/entry_point.hpp"

namespace dy2cpp::types {

struct TypedMember {
    const EntryPoint* point = nullptr;
    const Type* result = nullptr;
};

/// The union without None, if what is left is several classes of the user's; otherwise null.
const Type* union_of_classes(TypeTable& types, const Type* type);

/// One for each method or property of `exported` that every class has with the same parameters, and a getter for each
/// public field that every class has. `instances` are all those that C++ can hold.
std::vector<EntryPoint> common_members(Engine& engine, const Type* classes, const std::vector<TypedMember>& exported,
                                       const TypeList& instances);

}  // namespace dy2cpp::types
