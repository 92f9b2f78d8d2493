// Small questions about types, expressions and statements.
#pragma once

#include <optional>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::ir {

/// Its values need no storage: None, a class, a plain function, a module, or a tuple of those.
bool is_one_valued(const Type& type);
/// A built-in C++ integer type other than `bool`.
bool is_integer(const Type& type);
/// A built-in C++ number or `bool`.
bool is_arithmetic(const Type& type);
/// A NumPy array or a tensor.
bool is_array(const Type& type);
/// It owns nothing, so a copy is as good as a reference.
bool is_trivial(const Type& type);
/// None or one kind of object, which is a `dy::ref` that may be null.
bool is_nullable_object(const Type& type);
/// The types in its arguments, at any depth. Fields of objects are not followed.
std::vector<const Type*> contained_types(const Type& type);
bool contains(const Type& outer, const Type& inner);

/// The global or field that `place` names.
Slot& slot_of(const Expr& place);
bool is_local(const Expr* expression, const Variable* variable);
std::optional<bool> constant_truth(const Expr& expression);
/// It names a part of its operand, rather than making a value: an item of a tuple, or a member of alternatives.
bool is_projection(const Expr& expression);
/// The variable that the expression is, or is a projection of; otherwise null.
Variable* projected_variable(const Expr& expression);
bool has_operation(Expr* root, Expr::Op op);
bool mentions(Expr* root, const Variable* variable);

/// The variable that an `assign` sets; otherwise null.
Variable* assigned_variable(const Stmt& statement);
/// Control never goes on to the next statement.
bool is_jump(const Stmt& statement);
bool ends_in_jump(const Block& block);
/// At any depth.
bool has_attempt(const Block& block);
bool is_compound(const Stmt& statement);

}  // namespace dy2cpp::ir
