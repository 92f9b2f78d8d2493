#include "ir/queries.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_set>

#include "ir/walk.hpp"

namespace dy2cpp::ir {
namespace {

template <class Predicate>
bool all_arguments(const Type& type, Predicate predicate) {
    return std::all_of(type.arguments.begin(), type.arguments.end(),
                       [&](const Type* argument) { return predicate(*argument); });
}

}  // namespace

bool is_one_valued(const Type& type) {
    switch (type.kind) {
        case Type::Kind::never:
        case Type::Kind::none:
        case Type::Kind::unit: return true;
        case Type::Kind::tuple: return all_arguments(type, is_one_valued);
        default: return false;
    }
}

bool is_integer(const Type& type) {
    return type.kind == Type::Kind::native && (type.cpp.starts_with("std::int") || type.cpp.starts_with("std::uint"));
}

bool is_arithmetic(const Type& type) {
    return is_integer(type) ||
           (type.kind == Type::Kind::native && (type.cpp == "bool" || type.cpp == "double" || type.cpp == "float"));
}

bool is_array(const Type& type) { return type.cpp == "dy::array"; }

bool is_trivial(const Type& type) {
    switch (type.kind) {
        case Type::Kind::native: return is_arithmetic(type) || type.cpp.starts_with("std::complex");
        case Type::Kind::object: return false;
        case Type::Kind::tuple:
        case Type::Kind::alternatives: return all_arguments(type, is_trivial);
        default: return true;
    }
}

bool is_nullable_object(const Type& type) {
    return type.kind == Type::Kind::alternatives && type.arguments.size() == 2 &&
           type.arguments[0]->kind == Type::Kind::none && type.arguments[1]->kind == Type::Kind::object;
}

std::vector<const Type*> contained_types(const Type& type) {
    std::vector<const Type*> found;
    std::unordered_set<const Type*> seen;
    const auto add_arguments = [&](const Type& parent) {
        for (const Type* argument : parent.arguments) {
            if (seen.insert(argument).second) found.push_back(argument);
        }
    };
    add_arguments(type);
    for (std::size_t next = 0; next < found.size(); ++next) add_arguments(*found[next]);
    return found;
}

bool contains(const Type& outer, const Type& inner) {
    const std::vector<const Type*> types = contained_types(outer);
    return std::find(types.begin(), types.end(), &inner) != types.end();
}

Slot& slot_of(const Expr& place) {
    if (place.op == Expr::Op::global) return *place.global;
    std::vector<Slot>& fields = place.operands[0]->type->layout->fields;
    const auto field =
        std::find_if(fields.begin(), fields.end(), [&](const Slot& slot) { return slot.name == place.name; });
    assert(field != fields.end());
    return *field;
}

bool is_local(const Expr* expression, const Variable* variable) {
    return expression != nullptr && expression->op == Expr::Op::local && expression->variable == variable;
}

std::optional<bool> constant_truth(const Expr& expression) {
    const bool* truth = std::get_if<bool>(&expression.literal);
    if (expression.op != Expr::Op::constant || truth == nullptr) return std::nullopt;
    return *truth;
}

bool is_projection(const Expr& expression) {
    if (expression.op == Expr::Op::tuple_item) return true;
    if (expression.op != Expr::Op::convert) return false;
    const Type& source = *expression.operands[0]->type;
    return source.kind == Type::Kind::alternatives &&
           std::find(source.arguments.begin(), source.arguments.end(), expression.type) != source.arguments.end();
}

Variable* projected_variable(const Expr& expression) {
    if (expression.op == Expr::Op::local) return expression.variable;
    return is_projection(expression) ? projected_variable(*expression.operands[0]) : nullptr;
}

bool has_operation(Expr* root, Expr::Op op) {
    return any_node(root, [&](const Expr& node) { return node.op == op; });
}

bool mentions(Expr* root, const Variable* variable) {
    const auto is_read = [&](const Expr& node) { return is_local(&node, variable); };
    return any_node(root, [&](const Expr& node) { return is_read(node) || any_expression(node.body, is_read); });
}

Variable* assigned_variable(const Stmt& statement) {
    const bool sets_local = statement.op == Stmt::Op::assign && statement.target->op == Expr::Op::local;
    return sets_local ? statement.target->variable : nullptr;
}

bool is_jump(const Stmt& statement) {
    switch (statement.op) {
        case Stmt::Op::leave:
        case Stmt::Op::repeat:
        case Stmt::Op::return_value:
        case Stmt::Op::raise:
        case Stmt::Op::unreachable: return true;
        default: return false;
    }
}

bool ends_in_jump(const Block& block) {
    if (block.empty()) return false;
    const Stmt& last = *block.back();
    if (last.op == Stmt::Op::branch || last.op == Stmt::Op::attempt) {
        return ends_in_jump(last.body) && ends_in_jump(last.orelse);
    }
    return is_jump(last);
}

bool has_attempt(const Block& block) {
    return any_statement(block, [](const Stmt& statement) { return statement.op == Stmt::Op::attempt; });
}

bool is_compound(const Stmt& statement) {
    return statement.op == Stmt::Op::branch || statement.op == Stmt::Op::loop || statement.op == Stmt::Op::block ||
           statement.op == Stmt::Op::attempt;
}

}  // namespace dy2cpp::ir
