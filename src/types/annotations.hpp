// The user's annotations. They convert nothing: they type entry points, and catch results that contradict them.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

/// The type that an annotation names exactly, with new cells for its containers; null if it leaves something open.
const Type* declared_type(Engine& engine, Module& module, const ast::Expr* annotation);

/// `NDArray[dtype]` of the given rank; null if NumPy has no such dtype.
const Type* array_type(Engine& engine, const std::string& dtype, std::int64_t rank);
const Type* container_of(Engine& engine, const std::string& cls, const TypeList& arguments);

}  // namespace dy2cpp::types
