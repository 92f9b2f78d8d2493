// What stands outside functions: types, exception classes, globals, and the wrappers of exported functions.
#pragma once

#include <vector>

#include "emit/code.hpp"
#include "emit/conversions.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

/// `types` is in the order of `TypeTable::used`. Those that need no declaration are skipped.
void declare_types(Symbols& symbols, const std::vector<const ir::Type*>& types, Lines& out);
/// Connects `key_hash` and `key_equals` of each struct that has them to the functions that do the work.
void define_key_functions(Symbols& symbols, Lines& out);
void define_exception_classes(const Symbols& symbols, Lines& out);

void define_global(Symbols& symbols, Conversions& conversions, const ir::Global& global, Lines& out);
/// The head of the function that holds a piece of library state, and makes it at first use.
std::string accessor_signature(Symbols& symbols, const ir::Global& global);
void define_accessor(Symbols& symbols, const ir::Global& global, Lines& out);

/// The function as C++ callers see it.
struct Export {
    std::string signature;
    /// The name and parameter types, which two overloads cannot share.
    std::string identity;
    /// The definition, if that is not the function itself.
    Lines wrapper;
};

Export export_function(Symbols& symbols, const ir::Function& function);

}  // namespace dy2cpp::emit
