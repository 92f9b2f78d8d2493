// The struct of a class or closure, and the C++ classes of the user's exceptions.
#pragma once

#include "emit/code.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

void define_struct(Symbols& symbols, const ir::Type& type, Lines& out);
/// Connects the members through which the runtime hashes, compares and describes objects to the Python methods.
void define_runtime_hooks(Symbols& symbols, Lines& out);

/// The classes that C++ callers catch.
void declare_exception_classes(Symbols& symbols, Lines& out);
/// The descriptor of each exception class.
void define_exception_classes(const Symbols& symbols, Lines& out);

}  // namespace dy2cpp::emit
