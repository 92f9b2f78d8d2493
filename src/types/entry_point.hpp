// The function that C++ calls. It stands between C++ and the user's function, so that decorators, defaults and
// inheritance work as they do for any call, and so that what only C++ callers need stays out of the user's code.
//
//     @cache                                 entry total(xs: list[float]) -> float:
//     def total(xs: list[float]): ...            return as_float(total(xs))
#pragma once

#include "types/callees.hpp"

namespace dy2cpp::types {

struct EntryPoint {
    Callee callee;
    /// The instance of `callee.cls`; null if C++ has no class for it.
    const Type* instance = nullptr;
    /// One for each of the callee's parameters; null for one that is left to its default.
    TypeList types;
    /// The `overload_key` of each type, from before the code could store anything else in its containers.
    std::vector<std::string> keys;
    /// What the annotation promises; null if it says too little.
    const Type* declared_result = nullptr;
    std::vector<ir::DeclaredShape> shapes = {};
};

/// The constant that C++ can write as the parameter's default; null if there is none.
const Type* constant_default(Engine& engine, const Callee::Parameter& parameter, const Type* type);

/// `entry` must last as long as the engine is used.
Specialisation& specialise_entry_point(Engine& engine, const EntryPoint& entry);
void type_entry_point(Engine& engine, Specialisation& specialisation);

}  // namespace dy2cpp::types
