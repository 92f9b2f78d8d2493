#include "emit/classes.hpp"

#include <algorithm>
#include <set>
#include <span>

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

/// A struct's default arguments and its inline functions cannot use a struct that is defined after it. So the overloads
/// of a name stay free functions if they have such a default, or may need inline functions to choose between them.
bool can_be_value_method(const Function& function, const std::vector<const Function*>& functions) {
    const auto is_other_record = [&](const Type* type) {
        return type != function.parameters[0]->type && type->kind == Type::Kind::tuple && !type->field_names.empty();
    };
    std::set<std::size_t> counts;
    return std::ranges::all_of(functions, [&](const Function* other) {
        if (other->name != function.name) return true;
        for (const Variable* parameter : std::span(other->parameters).last(other->defaults.size())) {
            if (std::ranges::any_of(contained_types(*parameter->type), is_other_record)) return false;
        }
        return counts.insert(other->parameters.size()).second;
    });
}

const std::vector<const Function*>& listed_for(const auto& lists, const Type& type) {
    static const std::vector<const Function*> none;
    const auto found = lists.find(&type);
    return found != lists.end() ? found->second : none;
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

    find_value_methods(program);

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

void Classes::find_value_methods(const Program& program) {
    std::unordered_map<const Type*, std::vector<const Function*>> methods;
    for (const Function* function : program.functions) {
        if (!function->is_exported || !function->is_method || function->home != nullptr) continue;
        const Type* self = function->parameters[0]->type;
        if (is_record_struct(*self) || self->kind == Type::Kind::alternatives) methods[self].push_back(function);
    }
    for (auto& [type, functions] : methods) {
        std::ranges::stable_sort(functions, {}, [](const Function* one) { return one->range.begin; });
        for (const Function* function : functions) {
            if (can_be_value_method(*function, functions)) value_methods_[type].push_back(function);
        }
    }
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

const std::vector<const Function*>& Classes::members(const Type& type) const { return listed_for(members_, type); }

bool Classes::is_record_struct(const Type& type) const {
    return type.kind == Type::Kind::tuple && !type.field_names.empty() &&
           (type.range.in_user_code() || is_in_interface(type));
}

const std::vector<const Function*>& Classes::value_methods(const Type& type) const {
    return listed_for(value_methods_, type);
}

bool Classes::is_value_method(const Function& function) const {
    return function.is_exported && !function.parameters.empty() &&
           std::ranges::count(value_methods(*function.parameters[0]->type), &function) > 0;
}

const Type* Classes::union_with_methods(const Type& type) const {
    if (type.kind != Type::Kind::alternatives) return nullptr;
    const auto classes = std::span(type.arguments).subspan(type.arguments[0]->kind == Type::Kind::none ? 1 : 0);
    for (const auto& [other, methods] : value_methods_) {
        if (other->kind == type.kind && std::ranges::is_permutation(classes, other->arguments)) return other;
    }
    return nullptr;
}

bool Classes::needs_blank(const Type& type) const {
    return std::ranges::any_of(members(type), [](const Function* one) { return constructs(*one) || one->is_exported; });
}

bool Classes::is_plain_number(const Type& type) const {
    const auto is_number = [](const Type* member) { return is_arithmetic(*member) && member->cpp != "bool"; };
    return type.kind == Type::Kind::alternatives && is_in_interface(type) &&
           std::ranges::all_of(type.arguments, is_number);
}

bool Classes::is_catchable(const ExceptionClass& exception) const {
    const ExceptionClass* builtin = &exception;
    while (!builtin->is_builtin) builtin = builtin->base;
    return has_interface_ && exception.range.in_user_code() && is_core_exception(*builtin);
}

}  // namespace dy2cpp::emit
