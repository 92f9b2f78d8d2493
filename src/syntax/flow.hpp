// Flow facts about variables that need no types. They are computed on lowered trees.
#pragma once

#include <memory>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

/// Which variables may still be read, in the body of one function, class or module. Creating a closure reads its free
/// variables, `del` reads its target, and anything in a `try` body may jump to its handlers and `finally`.
/// Statements that are not part of the body, such as the loops of comprehensions, answer true, and so do globals
/// that some function mentions.
class Liveness {
public:
    explicit Liveness(const ast::Block& body);
    ~Liveness();

    /// When `statement` completes and control moves to whatever follows it.
    bool is_live_after(const ast::Stmt& statement, const ast::Symbol& symbol) const;
    /// At the test of a While or IndexedWhile, or on entry to the handlers and `finally` of a Try.
    bool is_live_at_head(const ast::Stmt& statement, const ast::Symbol& symbol) const;

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

/// Whether `symbol` may be bound or deleted after `closure` (a FunctionDef, Lambda or generator Comprehension anywhere
/// inside the symbol's scope) is created, in the same call. If not, the closure can hold a copy of its value.
/// An undecorated def's binding of its own name does not count, if it is the only one and no loop repeats it.
/// The variables of modules, classes and comprehensions always may change.
bool may_change_after(const ast::Symbol& symbol, const ast::Node& closure);

}  // namespace dy2cpp::syntax
