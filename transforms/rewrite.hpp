// The traversals that transforms are written with.
#pragma once

#include <functional>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

/// CPython refuses to compile a body with more loops, `try` and `with` blocks than this inside one another.
inline constexpr int max_block_depth = 20;

/// How many of those `block` needs.
int block_depth(const ast::Block& block);

/// Where a statement stands.
struct Place {
    ast::Scope* scope = nullptr;
    int block_depth = 0;
};

/// Replaces each statement of the module by what `rewrite` returns for it, inner statements first.
void rewrite_statements(ast::Module& module, const std::function<ast::Block(ast::Stmt&, Place)>& rewrite);

/// The same for statements of one kind.
template <class T, class Rewrite>
void rewrite_each(ast::Module& module, Rewrite rewrite) {
    rewrite_statements(module, [&](ast::Stmt& statement, Place place) -> ast::Block {
        if (T* wanted = ast::as<T>(&statement)) return rewrite(*wanted, place);
        return {&statement};
    });
}

/// Calls `rewrite` on each expression of the module, inner ones first. It may change or replace the expression.
void rewrite_expressions(ast::Module& module, const std::function<void(ast::Expr*&)>& rewrite);
void rewrite_expressions(ast::Stmt& root, const std::function<void(ast::Expr*&)>& rewrite);

/// Calls `visit` on every node of `block`, those of nested functions and classes included.
void walk_block(const ast::Block& block, const std::function<void(const ast::Node&)>& visit);

/// Calls `visit` on the blocks directly inside `statement`, unless it is a definition: that body runs elsewhere.
void for_each_block(ast::Stmt& statement, const std::function<void(ast::Block&)>& visit);

}  // namespace dy2cpp::transforms
