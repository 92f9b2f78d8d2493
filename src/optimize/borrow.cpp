// Decides which values are reached through a reference, and which references must become copies.
//
//     row = grid[i]; f(row[0])                    ->    const auto& row = grid[i]; f(row[0])
//     clear_and_print(words, words[0])            ->    clear_and_print(words, copy(words[0]))
//
// A function may count on its reference parameters for as long as it runs: its callers see to that.
#include <algorithm>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

const Primitive copy_primitive{"$R($0)", "", Primitive::Access::pure, ""};

/// What a reference depends on: it may dangle or change once any of these is written.
struct Origin {
    Locations locations;
    std::vector<const Variable*> variables;

    Origin& operator|=(const Origin& other) {
        locations |= other.locations;
        variables.insert(variables.end(), other.variables.begin(), other.variables.end());
        return *this;
    }
};

/// A variable, global or field, or a part of one: certainly not a temporary.
bool is_place(const Expr& node) {
    if (node.op == Expr::Op::local || node.op == Expr::Op::global) return true;
    return (node.op == Expr::Op::field || is_projection(node)) && is_place(*node.operands[0]);
}

/// An item of a container that outlives the statement.
bool is_item_of_place(const Expr& node) {
    if (node.op != Expr::Op::primitive || node.primitive->access == Primitive::Access::writes) return false;
    if (node.operands.empty() || !contains(*node.operands[0]->type, *node.type)) return false;
    for (const Expr* operand : node.operands) {
        if (!is_place(*operand) && !is_arithmetic(*operand->type)) return false;
    }
    return true;
}

/// Assigning one of these drops parts of the old value before all of the new one is read.
bool is_assigned_in_parts(const Type& type) {
    return (type.kind == Type::Kind::tuple || type.kind == Type::Kind::alternatives) && !is_nullable_object(type);
}

class Borrower {
public:
    Borrower(Context& context, const Function& function) : context_(context), usage_(function) {
        for_each_statement(function.body, [&](const Stmt& statement) {
            const Locations writes = context.effects.of_statement(statement).writes;
            if (writes.any()) writers_.emplace_back(usage_.position(&statement), writes);
        });
    }

    void rewrite(Stmt& statement) {
        for_each_evaluated(statement, [&](Expr& node) { protect_operands(node); });
        if (statement.op != Stmt::Op::assign || is_trivial(*statement.value->type)) return;
        Variable* target = assigned_variable(statement);
        if (target != nullptr && usage_.definition(target) != nullptr) return try_to_borrow(*target, statement);
        if (is_assigned_in_parts(*statement.value->type) && origin(*statement.value).locations.any()) {
            statement.value = copy_of(statement.value);
        }
    }

private:
    Expr* copy_of(Expr* value) { return context_.make.apply(&copy_primitive, value->type, {value}); }

    Origin origin(const Expr& node) {
        Origin result;
        if (is_trivial(*node.type)) return result;
        switch (node.op) {
            case Expr::Op::local:
                if (const auto found = borrowed_.find(node.variable); found != borrowed_.end()) return found->second;
                result.variables.push_back(node.variable);
                return result;
            case Expr::Op::global:
            case Expr::Op::field: result.locations.set(context_.effects.location(slot_of(node))); break;
            case Expr::Op::primitive: return origin_of_primitive(node);
            case Expr::Op::convert:
                // A conversion makes a new value, unless the two types are one in C++.
                if (!is_projection(node) && !is_nullable_object(*node.type) && node.type->kind != Type::Kind::tuple) {
                    return result;
                }
                break;
            case Expr::Op::tuple_item:
            case Expr::Op::select: break;
            default: return result;
        }
        for (const Expr* operand : node.operands) result |= origin(*operand);
        return result;
    }

    Origin origin_of_primitive(const Expr& node) {
        Origin result;
        if (node.primitive == &copy_primitive) return result;
        const bool is_pure = node.primitive->access == Primitive::Access::pure;
        for (const Expr* operand : node.operands) {
            const Type& type = *operand->type;
            const bool is_opaque = !is_pure && operand == node.operands[0] && type.arguments.empty();
            const bool is_container = contains(type, *node.type);
            // Other containers are reached through views and cursors too, so only the type of the item identifies them.
            const bool is_list = type.cpp == "dy::list" && type.arguments[0] == node.type;
            if (is_opaque || is_list) {
                result.locations.set(context_.effects.interior(type));
            } else if (is_container && !is_pure) {
                result.locations.set(context_.effects.items(*node.type));
            }
            if (is_opaque || is_container || &type == node.type || node.primitive->pattern == "$0") {
                result |= origin(*operand);
            }
        }
        return result;
    }

    void protect_operands(Expr& node) {
        if (node.op != Expr::Op::call && node.op != Expr::Op::primitive) return;
        const Locations writes = context_.effects.of_callees(node).writes;
        if (writes.none()) return;
        for (std::size_t i = 0; i < node.operands.size(); ++i) {
            Expr*& operand = node.operands[i];
            if (node.op == Expr::Op::call && !node.function->parameters[i]->is_borrowed) continue;
            // A variable is borrowed only if it is safe wherever it is read.
            if (projected_variable(*operand) != nullptr) continue;
            if ((origin(*operand).locations & writes).any()) operand = copy_of(operand);
        }
    }

    const std::vector<int>& writers_of(std::size_t location) {
        const auto [entry, is_new] = writers_by_location_.try_emplace(location);
        if (is_new) {
            for (const auto& [position, writes] : writers_) {
                if (writes[location]) entry->second.push_back(position);
            }
        }
        return entry->second;
    }

    void try_to_borrow(Variable& variable, const Stmt& definition) {
        const Expr& value = *definition.value;
        const std::vector<int>& reads = usage_.of(&variable).reads;
        if (reads.empty() || context_.finalizers.may_run_for(*variable.type)) return;
        if (value.op == Expr::Op::local || (!is_place(value) && !is_item_of_place(value))) return;

        Origin source = origin(value);
        const int from = usage_.position(&definition);
        const int to = std::max(usage_.horizon(from, reads.back()), reads.back() + 1);
        for (const Variable* root : source.variables) {
            if (any_between(usage_.of(root).writes, from, to)) return;
        }
        for (std::size_t location = 0; location < source.locations.size(); ++location) {
            if (source.locations[location] && any_between(writers_of(location), from, to)) return;
        }
        variable.is_borrowed = true;
        borrowed_[&variable] = std::move(source);
    }

    Context& context_;
    const Usage usage_;
    std::vector<std::pair<int, Locations>> writers_;
    std::unordered_map<std::size_t, std::vector<int>> writers_by_location_;
    std::unordered_map<const Variable*, Origin> borrowed_;
};

}  // namespace

void borrow_parameters(Context& context) {
    for (const Function* function : context.program.functions) {
        for_each_expression(function->body, [](const Expr& node) {
            for (Variable* parameter : node.parameters) parameter->is_borrowed = !is_trivial(*parameter->type);
        });
        // A generator outlives its call.
        if (function->is_generator) continue;
        const Usage usage(*function);
        for (Variable* parameter : function->parameters) {
            parameter->is_borrowed = !is_trivial(*parameter->type) && usage.of(parameter).writes.size() == 1;
        }
    }
}

void borrow_values(Context& context, Function& function) {
    Borrower borrower(context, function);
    for_each_statement(function.body, [&](Stmt& statement) { borrower.rewrite(statement); });
}

}  // namespace dy2cpp::optimize
