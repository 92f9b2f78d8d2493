// Short ways to make nodes. Everything made carries the source range of what it replaces.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

using Expressions = std::vector<ast::Expr*>;

class Builder {
public:
    Builder(ast::Module& module, SourceRange range) : module_(&module), range_(range) {}

    Builder at(SourceRange range) const { return {*module_, range}; }

    template <class T>
    T* make() const {
        return module_->make<T>(range_);
    }

    /// A generated variable. Its name is only a suggestion to the printers.
    ast::Symbol* variable(ast::Scope* scope, std::string name) const;
    ast::Name* load(ast::Symbol* symbol) const;
    /// A name to bind or delete; it is recorded among the symbol's bindings.
    ast::Name* store(ast::Symbol* symbol) const;

    ast::Expr* none() const;
    ast::Expr* boolean(bool value) const;
    ast::Expr* integer(std::int64_t value) const;
    ast::Expr* string(std::string text) const;
    ast::Expr* tuple(Expressions items) const;
    ast::Expr* attribute(ast::Expr* object, std::string name) const;
    ast::Expr* subscript(ast::Expr* object, ast::Expr* index) const;
    ast::Expr* helper(std::string name) const;
    ast::Call* call(ast::Expr* callee, Expressions arguments) const;
    ast::Call* call_helper(std::string name, Expressions arguments) const;
    ast::Expr* compare(ast::Expr* left, ast::CompareOperator op, ast::Expr* right) const;
    ast::Expr* negate(ast::Expr* operand) const;
    /// `a and b and ...`; `True` if there are none.
    ast::Expr* all_of(Expressions operands) const;
    /// `a or b or ...`; `False` if there are none.
    ast::Expr* any_of(Expressions operands) const;

    ast::Stmt* evaluate(ast::Expr* value) const;
    ast::Stmt* assign(ast::Expr* target, ast::Expr* value) const;
    ast::Stmt* assign(ast::Symbol* target, ast::Expr* value) const;
    /// `a = b = None`
    ast::Stmt* assign_none(const std::vector<ast::Symbol*>& targets) const;
    ast::Stmt* unbind(const std::vector<ast::Symbol*>& targets) const;
    ast::If* if_then(ast::Expr* condition, ast::Block body, ast::Block orelse = {}) const;

private:
    ast::Expr* chain(bool is_and, Expressions operands) const;

    ast::Module* module_;
    SourceRange range_;
};

/// A name for a variable that holds something made from `source`: `rows_seq` for `self.rows` and the role `seq`.
std::string name_after(const ast::Expr* source, std::string_view role);

void append(ast::Block& block, const ast::Block& more);

/// Inserts `statements` at the start of a module, class or function body, after its docstring.
void prepend(ast::Block& body, const ast::Block& statements);

/// Removes the statements from `first` on, and returns them.
ast::Block split_off(ast::Block& block, std::size_t first);

}  // namespace dy2cpp::transforms
