#include "ir/factory.hpp"

#include <algorithm>

#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::ir {
namespace {

template <class Map, class Node>
void rename(const Map& replacements, Node*& node) {
    if (const auto found = replacements.find(node); found != replacements.end()) node = found->second;
}

}  // namespace

Variable* Factory::variable(std::string name, const Type* type) {
    Variable& variable = program_.storage.variables.emplace_back();
    variable.name = std::move(name);
    variable.type = type;
    return &variable;
}

Variable* Factory::temporary(std::string name, const Type* type) {
    Variable* result = variable(std::move(name), type);
    result->is_temporary = true;
    return result;
}

const Primitive* Factory::keep(Primitive primitive) {
    return &program_.storage.primitives.emplace_back(std::move(primitive));
}

const Type* Factory::unique(const Type& type) {
    const auto known = std::ranges::find_if(program_.types, [&](const Type* other) {
        return other->kind == type.kind && other->cpp == type.cpp && other->arguments == type.arguments;
    });
    if (known != program_.types.end()) return *known;
    return program_.types.emplace_back(&program_.storage.types.emplace_back(type));
}

const Type* Factory::runtime_type(const std::string& name, std::string header, const Type* argument) {
    Type type;
    type.kind = Type::Kind::native;
    type.name = type.spelling = name;
    type.cpp = "dy::" + name;
    type.header = std::move(header);
    type.arguments = {argument};
    return unique(type);
}

Expr* Factory::operation(Expr::Op op, const Type* type, std::vector<Expr*> operands) {
    Expr& expression = program_.storage.expressions.emplace_back();
    expression.op = op;
    expression.type = type;
    expression.operands = std::move(operands);
    return &expression;
}

Expr* Factory::apply(const Primitive* primitive, const Type* type, std::vector<Expr*> operands) {
    Expr* expression = operation(Expr::Op::primitive, type, std::move(operands));
    expression->primitive = primitive;
    return expression;
}

Expr* Factory::local(Variable* variable) {
    Expr* expression = operation(Expr::Op::local, variable->type);
    expression->variable = variable;
    return expression;
}

Expr* Factory::constant(const Type* type, Literal literal) {
    Expr* expression = operation(Expr::Op::constant, type);
    expression->literal = std::move(literal);
    return expression;
}

Expr* Factory::negation(Expr* condition) {
    if (condition->op == Expr::Op::logical_not) return condition->operands[0];
    if (const auto truth = constant_truth(*condition)) return boolean(!*truth);
    return operation(Expr::Op::logical_not, program_.bool_type, {condition});
}

Stmt* Factory::statement(Stmt::Op op, SourceRange range, Expr* value) {
    Stmt& statement = program_.storage.statements.emplace_back();
    statement.op = op;
    statement.range = range;
    statement.value = value;
    return &statement;
}

Stmt* Factory::assignment(SourceRange range, Variable* target, Expr* value) {
    Stmt* result = statement(Stmt::Op::assign, range, value);
    result->target = local(target);
    return result;
}

Stmt* Factory::jump(Stmt::Op op, SourceRange range, Stmt* destination) {
    Stmt* result = statement(op, range);
    result->destination = destination;
    return result;
}

Variable* Factory::copy(const Variable& original) { return &program_.storage.variables.emplace_back(original); }

Expr* Factory::copy(const Expr& original) {
    Renaming renaming;
    return copy(original, renaming);
}

Stmt* Factory::copy(const Stmt& original) {
    Renaming renaming;
    return copy(original, renaming);
}

Block Factory::copy_body(const Block& body, std::vector<Variable*>& parameters) {
    Renaming renaming;
    return copy_body(body, parameters, renaming);
}

Expr* Factory::copy(const Expr& original, Renaming& renaming) {
    Expr& result = program_.storage.expressions.emplace_back(original);
    rename(renaming.variables, result.variable);
    for (Expr*& operand : result.operands) operand = copy(*operand, renaming);
    if (result.op == Expr::Op::kernel) result.body = copy_body(original.body, result.parameters, renaming);
    return &result;
}

Stmt* Factory::copy(const Stmt& original, Renaming& renaming) {
    Stmt& result = program_.storage.statements.emplace_back(original);
    renaming.destinations[&original] = &result;
    rename(renaming.destinations, result.destination);
    rename(renaming.variables, result.counter);
    rename(renaming.variables, result.caught);
    if (result.target != nullptr) result.target = copy(*result.target, renaming);
    if (result.value != nullptr) result.value = copy(*result.value, renaming);
    for (Stmt*& child : result.body) child = copy(*child, renaming);
    for (Stmt*& child : result.orelse) child = copy(*child, renaming);
    return &result;
}

Block Factory::copy_body(const Block& body, std::vector<Variable*>& parameters, Renaming& renaming) {
    const auto renew = [&](const Variable* variable) {
        if (variable == nullptr || renaming.variables.contains(variable)) return;
        renaming.variables[variable] = copy(*variable);
    };
    for (Variable*& parameter : parameters) {
        renew(parameter);
        rename(renaming.variables, parameter);
    }
    for_each_statement(body, [&](const Stmt& statement) {
        renew(assigned_variable(statement));
        renew(statement.counter);
        renew(statement.caught);
    });
    Block result;
    for (const Stmt* statement : body) result.push_back(copy(*statement, renaming));
    return result;
}

}  // namespace dy2cpp::ir
