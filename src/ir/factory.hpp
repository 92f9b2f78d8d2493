// Makes and copies nodes in a program's storage.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::ir {

class Factory {
public:
    explicit Factory(Program& program) : program_(program) {}

    Variable* variable(std::string name, const Type* type);
    Variable* temporary(std::string name, const Type* type);
    /// Gives the primitive the lifetime of the program.
    const Primitive* keep(Primitive primitive);
    /// The program's type of that kind, C++ name and arguments, which is added if there is none.
    const Type* unique(const Type& type);
    /// The same for a template of the runtime's that the library does not declare: `dy::name<argument>`.
    const Type* runtime_type(const std::string& name, std::string header, const Type* argument);

    Expr* operation(Expr::Op op, const Type* type, std::vector<Expr*> operands = {});
    Expr* apply(const Primitive* primitive, const Type* type, std::vector<Expr*> operands = {});
    Expr* local(Variable* variable);
    Expr* constant(const Type* type, Literal literal = {});
    Expr* boolean(bool truth) { return constant(program_.bool_type, truth); }
    /// `not condition`, without a double negation.
    Expr* negation(Expr* condition);
    Stmt* statement(Stmt::Op op, SourceRange range, Expr* value = nullptr);
    Stmt* assignment(SourceRange range, Variable* target, Expr* value);
    Stmt* jump(Stmt::Op op, SourceRange range, Stmt* destination);

    Variable* copy(const Variable& original);
    /// Deep copies. A kernel's copy has variables of its own.
    Expr* copy(const Expr& original);
    Stmt* copy(const Stmt& original);
    /// Copies the body of a function or kernel, with new variables for its parameters and for all that it assigns.
    /// `parameters` is changed to the new ones.
    Block copy_body(const Block& body, std::vector<Variable*>& parameters);

private:
    struct Renaming {
        std::unordered_map<const Variable*, Variable*> variables;
        std::unordered_map<const Stmt*, Stmt*> destinations;
    };

    Expr* copy(const Expr& original, Renaming& renaming);
    Stmt* copy(const Stmt& original, Renaming& renaming);
    Block copy_body(const Block& body, std::vector<Variable*>& parameters, Renaming& renaming);

    Program& program_;
};

}  // namespace dy2cpp::ir
