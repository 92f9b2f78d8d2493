// Decides which functions are members and constructors of the user's classes in C++.
//
//     Stack_push(self, x)        ->    Stack::push(x)
//     make_Stack(capacity)       ->    Stack::Stack(capacity)
#include <algorithm>
#include <map>
#include <unordered_map>

#include "ir/members.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using Role = Function::Role;

namespace {

/// A generator outlives its call, so it cannot do with `this`.
bool can_be_member(const Function& function) {
    if (function.is_library || function.is_generator || !function.is_method || function.parameters.empty())
        return false;
    const Variable& self = *function.parameters[0];
    return self.is_named && self.name == "self" && self.type->kind == Type::Kind::object && self.type->range.file;
}

/// Finds whether anything but a variable may come to refer to the object that it holds.
class Escapes {
public:
    bool may_escape(const Function& function, const Variable* object, bool may_return) {
        const auto [known, is_new] = answers_.try_emplace(object, false);
        if (!is_new) return known->second;
        bool escapes = function.is_generator;
        for_each_statement(function.body, [&](const Stmt& statement) {
            if (statement.value != nullptr && is_local(statement.value, object)) {
                escapes |= !may_return || statement.op != Stmt::Op::return_value;
            }
            for_each_evaluated(statement, [&](const Expr& node) {
                for (std::size_t i = 0; i < node.operands.size(); ++i) {
                    if (!is_local(node.operands[i], object) || node.op == Expr::Op::field) continue;
                    escapes |=
                        node.op != Expr::Op::call || may_escape(*node.function, node.function->parameters[i], false);
                }
            });
        });
        return answers_[object] = escapes;
    }

private:
    std::map<const Variable*, bool> answers_;
};

bool only_returns(const Block& block, const Variable* object) {
    return std::all_of(block.begin(), block.end(), [&](const Stmt* statement) {
        const bool is_other = statement->op == Stmt::Op::return_value ? !is_local(statement->value, object)
                                                                      : assigned_variable(*statement) == object &&
                                                                            statement->value->op != Expr::Op::allocate;
        return !is_other && only_returns(statement->body, object) && only_returns(statement->orelse, object);
    });
}

/// C++ destroys an object whose constructor throws, whoever still refers to it.
bool can_be_constructor(Context& context, const Function& function) {
    if (function.home->layout->exception != nullptr) return false;
    const Stmt* allocation = own_allocation(function);
    if (allocation == nullptr) return false;
    const Variable* object = assigned_variable(*allocation);
    if (object == nullptr) return function.body.size() == 1;
    if (!only_returns(function.body, object)) return false;
    const Effects effects = context.effects.of_block(function.body);
    return (effects.raises.empty() && !effects.overflows) || !Escapes().may_escape(function, object, true);
}

/// False if it cannot tell, too.
bool differ_in_cpp(const Type& left, const Type& right) {
    if (is_nullable_object(left)) return differ_in_cpp(*left.arguments[1], right);
    if (is_nullable_object(right)) return differ_in_cpp(left, *right.arguments[1]);
    if (left.kind != right.kind) return true;
    if (left.kind == Type::Kind::object || left.kind == Type::Kind::enumeration) return &left != &right;
    if (left.cpp != right.cpp || left.arguments.size() != right.arguments.size()) return true;
    if (contains(left, left) || contains(right, right)) return false;
    return !std::equal(left.arguments.begin(), left.arguments.end(), right.arguments.begin(),
                       [](const Type* a, const Type* b) { return !differ_in_cpp(*a, *b); });
}

bool can_overload(const Function& left, const Function& right) {
    const auto passed = [](const Function& function) {
        std::vector<Variable*> parameters = function.parameters;
        std::erase_if(parameters, [](const Variable* parameter) { return is_one_valued(*parameter->type); });
        return parameters;
    };
    const std::vector<Variable*> first = passed(left);
    const std::vector<Variable*> second = passed(right);
    return !std::equal(first.begin(), first.end(), second.begin(), second.end(),
                       [](const Variable* a, const Variable* b) { return !differ_in_cpp(*a->type, *b->type); });
}

/// If a class has exported constructors, no other may compete with them for the calls of `dy::make`.
void choose_constructors(Context& context, const std::vector<Function*>& factories) {
    const auto is_exported = [](const Function* function) { return function->is_exported; };
    const auto needs_factory = [&](const Function* one) {
        return one->is_exported && !can_be_constructor(context, *one);
    };
    const bool has_exported = std::any_of(factories.begin(), factories.end(), is_exported);
    const bool keeps_factories = std::any_of(factories.begin(), factories.end(), needs_factory);
    std::vector<const Function*> chosen;
    for (Function* function : factories) {
        const auto is_distinct = [&](const Function* other) { return can_overload(*function, *other); };
        if (function->is_exported) {
            if (!keeps_factories) function->role = Role::constructor;
        } else if (!has_exported && can_be_constructor(context, *function) &&
                   std::all_of(chosen.begin(), chosen.end(), is_distinct)) {
            function->role = Role::constructor;
            chosen.push_back(function);
        } else {
            function->role = Role::free;
            function->home = nullptr;
        }
    }
}

}  // namespace

void choose_members(Context& context) {
    std::unordered_map<const Type*, std::vector<Function*>> factories;
    for (Function* function : context.program.functions) {
        if (function->role == Role::factory) {
            factories[function->home].push_back(function);
        } else if (!function->is_exported && can_be_member(*function)) {
            function->role = Role::member;
            function->home = function->parameters[0]->type;
        }
    }
    for (const auto& [type, functions] : factories) choose_constructors(context, functions);
}

}  // namespace dy2cpp::optimize
