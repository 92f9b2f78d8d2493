#include "optimize/aliases.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "ir/members.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Anything on the heap that holds other values, cursors and generators included.
bool is_container(const Type& type) {
    return type.kind == Type::Kind::native && !type.arguments.empty() && !is_array(type) && type.cpp != "dy::tuple";
}

bool is_mutable(const Type& type) {
    if (type.kind == Type::Kind::object) return true;
    return type.kind == Type::Kind::native && !is_trivial(type) && type.cpp != "dy::str" && type.cpp != "dy::bytes" &&
           type.cpp != "dy::tuple";
}

bool holds_mutable(const Type& type) {
    const std::vector<const Type*> parts = contained_types(type);
    return std::any_of(parts.begin(), parts.end(), [](const Type* part) { return is_mutable(*part); });
}

/// An array that is not known to be new may be a view.
bool makes_new_array(const Primitive& primitive) {
    if (primitive.fusion != Primitive::Fusion::none) return true;
    if (primitive.pattern == "$0.copy()" || primitive.header == "dy/linalg.hpp") return true;
    const auto rule = primitive.meaning.find("shape");
    const std::string_view shape = rule != primitive.meaning.end() ? std::string_view(rule->second) : "";
    return shape.starts_with("new(") || shape.starts_with("matmul(") || shape.starts_with("reduce(");
}

}  // namespace

Aliases::Aliases(const std::vector<const Function*>& functions, std::unordered_map<const void*, Marks> sources)
    : marks_(std::move(sources)) {
    while (std::exchange(has_changed_, false)) {
        for (const Function* function : functions) {
            for_each_statement(function->body, [&](const Stmt& statement) { follow(*function, statement); });
        }
    }
}

Marks Aliases::marks_of(const void* holder) const {
    const auto found = marks_.find(holder);
    return found != marks_.end() ? found->second : Marks();
}

void Aliases::add(const void* holder, const Marks& marks) {
    if ((marks & ~marks_of(holder)).none()) return;
    marks_[holder] |= marks;
    has_changed_ = true;
}

Marks Aliases::reachable_from(const Type& type) const {
    Marks result;
    for (const Type* part : reachable_types({&type})) {
        result |= marks_of(part);
        if (part->kind != Type::Kind::object) continue;
        for (const Slot& field : part->layout->fields) result |= marks_of(&field);
    }
    return result;
}

void Aliases::follow(const Function& function, const Stmt& statement) {
    const Marks value = statement.value != nullptr ? follow(function, *statement.value) : Marks();
    if (statement.op == Stmt::Op::return_value) {
        add(function.is_generator ? static_cast<const void*>(function.result) : &function, value);
    }
    if (statement.op != Stmt::Op::assign && statement.op != Stmt::Op::unbind) return;
    const Expr& target = *statement.target;
    if (target.op == Expr::Op::local) return add(target.variable, value);
    if (target.op == Expr::Op::global) return add(target.global, value);
    written_ |= follow(function, *target.operands[0]);
    add(&slot_of(target), value);
}

Marks Aliases::follow(const Function& function, const Expr& node) {
    std::vector<Marks> operands;
    Marks result;
    for (const Expr* operand : node.operands) result |= operands.emplace_back(follow(function, *operand));
    switch (node.op) {
        case Expr::Op::local: return marks_of(node.variable);
        case Expr::Op::global: return marks_of(node.global);
        case Expr::Op::field: result |= marks_of(&slot_of(node)); break;
        case Expr::Op::yield: add(function.result, result); return marks_of(function.result);
        case Expr::Op::call:
            for (std::size_t i = 0; i < operands.size(); ++i) add(node.function->parameters[i], operands[i]);
            if (node.function->is_generator) add(node.type, result);
            result = marks_of(node.function);
            break;
        case Expr::Op::primitive: result = follow_primitive(node, operands); break;
        default: break;
    }
    return result.any() && (is_mutable(*node.type) || holds_mutable(*node.type)) ? result : Marks();
}

Marks Aliases::follow_primitive(const Expr& node, const std::vector<Marks>& operands) {
    const Primitive& primitive = *node.primitive;
    if (operands.empty()) return {};
    Marks all;
    Marks others;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const Marks marks = operands[i] | marks_of(node.operands[i]->type);
        all |= marks;
        if (i > 0) others |= marks;
    }
    const Type& subject = *node.operands[0]->type;
    // Making a cursor counts as a write only so that it keeps its place in the order.
    if (primitive.access == Primitive::Access::writes && !primitive.pattern.starts_with("$R")) {
        const bool is_kernel_of_arrays = is_array(subject) && primitive.fusion == Primitive::Fusion::none;
        written_ |= is_kernel_of_arrays || primitive.meaning.contains("calls_out") ? all : operands[0];
        if (is_container(subject) && holds_mutable(subject)) add(&subject, others);
    }
    if (all.none() || (is_array(*node.type) && makes_new_array(primitive))) return {};

    const auto holds_result = [&](const Expr* operand) { return contains(*operand->type, *node.type); };
    if (!is_container(*node.type) || primitive.pattern == "$0" ||
        std::any_of(node.operands.begin(), node.operands.end(), holds_result)) {
        return all;
    }
    // A copy, a slice or a cursor is new, but has the same items.
    if (holds_mutable(*node.type)) add(node.type, all);
    return {};
}

std::vector<const Function*> functions_under(const Program& program, std::vector<const Function*> roots) {
    std::unordered_set<const Function*> seen(roots.begin(), roots.end());
    std::unordered_set<const Type*> operand_types;
    const auto reach = [&](const Function* function) {
        if (function != nullptr && seen.insert(function).second) roots.push_back(function);
    };
    const bool has_keys = std::any_of(program.types.begin(), program.types.end(), [](const Type* type) {
        return type->kind == Type::Kind::object && type->layout->hash != nullptr;
    });
    for (std::size_t next = 0; next < roots.size(); ++next) {
        for_each_expression(roots[next]->body, [&](const Expr& node) {
            reach(node.function);
            if (!has_keys || !operand_types.insert(node.type).second) return;
            for (const Type* part : contained_types(*node.type)) {
                if (part->kind != Type::Kind::object) continue;
                reach(part->layout->hash);
                reach(part->layout->equals);
            }
        });
    }
    return roots;
}

}  // namespace dy2cpp::optimize
