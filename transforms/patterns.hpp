// One pattern of a `match` statement, as tests and assignments.
#pragma once

#include <vector>

#include "syntax/ast.hpp"
#include "transforms/builder.hpp"
#include "transforms/builtin_names.hpp"

namespace dy2cpp::transforms {

struct PatternCode {
    struct Capture {
        ast::Name* target;
        ast::Expr* value;
    };

    /// The pattern matches if all are true. They bind only generated variables.
    Expressions tests;
    /// To be assigned after the tests: a pattern that fails halfway binds nothing.
    std::vector<Capture> captures;
};

/// Generated variables go in the scope of `subject`.
PatternCode lower_pattern(ast::Pattern& pattern, ast::Symbol* subject, const BuiltinNames& builtins,
                          const Builder& builder);

/// `bound(target := value)`: an assignment that can stand among tests.
ast::Expr* bind_in_test(ast::Name* target, ast::Expr* value, const Builder& builder);

}  // namespace dy2cpp::transforms
