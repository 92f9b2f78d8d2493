#include "emit/classes.hpp"

#include <algorithm>

#include "ir/members.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;
using Role = Function::Role;

namespace {

/// The others are declared in headers that a generated header does not include.
bool is_core_exception(const ExceptionClass& builtin) {
    return builtin.range.file->path().starts_with("dylib/builtins/");
}

}  // namespace

bool is_public(const Slot& field) { return !field.name.starts_with('_') && !field.name.ends_with("__"); }

bool constructs(const Function& function) {
    return function.role == Role::constructor || function.role == Role::factory;
}

Classes::Classes(const Program& program)
    : has_interface_(!program.has_main || std::ranges::any_of(program.functions, &Function::is_exported)) {
    for (const Type* type : program.exported_types) add_to_interface(type);
    for (const Function* function : program.functions) {
        scan(*function);
        if (function->home != nullptr) members_[function->home].push_back(function);
        if (!function->is_exported) continue;
        if (function->home != nullptr) add_to_interface(function->home);
        for (const Variable* parameter : function->parameters) add_to_interface(parameter->type);
        add_to_interface(function->result);
    }
    for (auto& [type, functions] : members_) {
        std::ranges::stable_sort(functions, {}, [](const Function* member) {
            const bool is_inherited = !constructs(*member) && member->owner != member->home->name;
            return std::tuple(!constructs(*member), is_inherited, member->range.begin);
        });
    }

    std::vector<const Type*> held;
    for (const Global* global : program.globals) {
        if (global->is_immortal) held.push_back(global->type);
    }
    held = reachable_types(held);
    immortal_.insert(held.begin(), held.end());
}

void Classes::scan(const Function& function) {
    const Stmt* allocation = function.role == Role::constructor ? own_allocation(function) : nullptr;
    for_each_expression(function.body, [&](const Expr& node) {
        if (node.op == Expr::Op::call && node.function->home != function.home) used_outside_.insert(node.function);
        if (node.op == Expr::Op::field && node.operands[0]->type != function.home) used_outside_.insert(&slot_of(node));
        if (node.op == Expr::Op::field && node.operands[0]->type == function.home) used_inside_.insert(&slot_of(node));
        if (node.op != Expr::Op::allocate || (allocation != nullptr && allocation->value == &node)) return;
        made_blank_.insert(node.type);
        const ExceptionClass* exception = node.type->layout->exception;
        if (exception != nullptr && is_catchable(*exception)) add_to_interface(node.type);
    });
}

void Classes::add_to_interface(const Type* type) {
    if (!interface_set_.insert(type).second) return;
    interface_types_.push_back(type);
    for (const Type* argument : type->arguments) add_to_interface(argument);
    if (type->kind != Type::Kind::object) return;
    for (const Slot& field : type->layout->fields) {
        if (is_public(field)) add_to_interface(field.type);
    }
}

const std::vector<const Function*>& Classes::members(const Type& type) const {
    static const std::vector<const Function*> none;
    const auto found = members_.find(&type);
    return found != members_.end() ? found->second : none;
}

bool Classes::needs_blank(const Type& type) const {
    return std::ranges::any_of(members(type), [](const Function* one) { return constructs(*one) || one->is_exported; });
}

bool Classes::is_plain_number(const Type& type, const Slot& field) const {
    const auto is_number = [](const Type* member) { return is_arithmetic(*member) && member->cpp != "bool"; };
    return is_in_interface(type) && is_public(field) && field.type->kind == Type::Kind::alternatives &&
           std::ranges::all_of(field.type->arguments, is_number);
}

bool Classes::is_catchable(const ExceptionClass& exception) const {
    const ExceptionClass* builtin = &exception;
    while (!builtin->is_builtin) builtin = builtin->base;
    return has_interface_ && exception.range.in_user_code() && is_core_exception(*builtin);
}

}  // namespace dy2cpp::emit
