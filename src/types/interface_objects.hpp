// Which types cross the C++ interface, and which other instances can do with the same C++ struct.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

/// An instance of a class that the user defined once, other than an exception.
bool is_user_object(const Type* type);

/// The types of the entry points' parameters and results, with all that they hold in items and public fields.
TypeList types_in_interface(TypeTable& types, const std::vector<const Specialisation*>& entries);

/// Merges into `instances` the objects that the entry points make for their own use, if they differ only in fields that
/// are never set, or never None, or never anything else. They would otherwise get a second struct, and their methods
/// a second copy.
void merge_narrower_instances(TypeTable& types, const std::vector<const Specialisation*>& entries,
                              const TypeList& instances);

}  // namespace dy2cpp::types
