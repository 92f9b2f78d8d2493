// Gives every Name its Symbol, in two steps: note what each scope does with each name, then look the names up.
//
//     def counter():
//         count = 0             count: a symbol of counter; captured, and rebound inside
//         def step():
//             nonlocal count    free in step
//             count += len(x)   len, x: symbols of the module, with no bindings
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// What one scope does with one name.
struct NameUsage {
    bool is_read = false;
    bool is_local = false;     ///< bound, deleted or annotated here
    bool is_assigned = false;  ///< likewise, but not by an import, which a declaration may follow
    bool is_parameter = false;
    /// A comprehension binds it in an enclosing scope with `:=`.
    bool is_walrus_target = false;
    const ast::Name* declared_global = nullptr;
    const ast::Name* declared_nonlocal = nullptr;
    ast::Symbol* symbol = nullptr;
};

struct ScopeTable {
    ast::Scope* scope;
    ScopeTable* parent;
    std::unordered_map<std::string, NameUsage> names = {};
    std::unordered_set<const ast::Symbol*> free = {};
};

struct Mention {
    ast::Name* name;
    std::string mangled;
    ScopeTable* table;
    bool binds;
    bool is_in_annotation;
};

struct NameTables {
    std::deque<ScopeTable> tables;  ///< the module's is first
    std::vector<Mention> mentions;
};

/// Also creates the scopes.
NameTables collect_names(ast::Module& module);
void resolve_names(ast::Module& module, NameTables names);

}  // namespace dy2cpp::syntax
