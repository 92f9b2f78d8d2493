// Spellings for the symbols that transforms make. In a module that has its own `index`, the first generated `index` of
// each function becomes `index_2`, and the next `index_3`.
#pragma once

#include <string>
#include <unordered_map>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

using Spellings = std::unordered_map<const ast::Symbol*, std::string>;

Spellings spell_generated_symbols(const ast::Module& module);

}  // namespace dy2cpp::syntax
