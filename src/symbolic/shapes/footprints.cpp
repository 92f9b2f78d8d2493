#include "symbolic/shapes/footprints.hpp"

#include <algorithm>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "symbolic/shapes/datum.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// Kernels are not entered, since their returns are their own.
void add_exits(const ir::Block& block, std::unordered_set<const ir::Stmt*>& inside,
               std::vector<const ir::Stmt*>& exits) {
    for (const ir::Stmt* statement : block) {
        const bool leaves = statement->destination != nullptr ? !inside.contains(statement->destination)
                                                              : statement->op == ir::Stmt::Op::return_value;
        const auto goes_there = [&](const ir::Stmt* other) {
            return other->op == statement->op && other->destination == statement->destination;
        };
        if (leaves && std::ranges::none_of(exits, goes_there)) exits.push_back(statement);
        if (ir::is_compound(*statement)) inside.insert(statement);
        add_exits(statement->body, inside, exits);
        add_exits(statement->orelse, inside, exits);
    }
}

}  // namespace

Footprints::Footprints(const ir::Program& program) {
    for (const ir::Function* function : program.functions) {
        if (function->is_generator) generators_[function->result].push_back(function);
    }
    for (const ir::Function* function : program.functions) functions_[function] = scan(function->body);
    for (bool grew = true; grew;) {
        grew = false;
        // Callees mostly come after their callers.
        for (auto function = program.functions.rbegin(); function != program.functions.rend(); ++function)
            grew |= add_callees(functions_[*function]);
    }
    find_hooks(program);
}

void Footprints::find_hooks(const ir::Program& program) {
    const auto make_volatile = [&](const ir::Function& function) {
        volatile_.insert(of(function).written.begin(), of(function).written.end());
    };
    for (const ir::Layout& layout : program.storage.layouts) {
        for (const ir::Function* function : {layout.hash, layout.equals}) {
            if (function == nullptr) continue;
            hooks_.push_back(function);
            make_volatile(*function);
        }
    }
    for (const ir::Function* function : program.functions) {
        if (function->is_generator && ir::has_attempt(function->body)) make_volatile(*function);
    }
    // An initializer changes nothing but what it makes.
    for (const ir::Global* global : program.globals) {
        if (global->initializer != nullptr) hooks_.push_back(global->initializer);
    }
}

const Footprint& Footprints::of(const ir::Block& block) {
    const auto [found, is_new] = blocks_.try_emplace(&block);
    if (is_new) {
        found->second = scan(block);
        add_callees(found->second);
    }
    return found->second;
}

std::vector<const ir::Function*> Footprints::resumed_by(const ir::Expr& primitive) const {
    std::vector<const ir::Function*> resumed;
    if (generators_.empty() || primitive.primitive->access == ir::Primitive::Access::pure) return resumed;
    for (const ir::Expr* operand : primitive.operands) {
        const auto found = generators_.find(operand->type);
        if (found != generators_.end()) resumed.insert(resumed.end(), found->second.begin(), found->second.end());
    }
    return resumed;
}

void Footprints::add_reachable(const ir::Type& type, std::set<Place>& places) {
    std::vector<const ir::Type*> left{&type};
    for (std::unordered_set<const ir::Type*> seen; !left.empty();) {
        const ir::Type& next = *left.back();
        left.pop_back();
        if (!seen.insert(&next).second) continue;
        if (is_container(next)) places.insert(place_of(next));
        if (const auto found = generators_.find(&next); found != generators_.end()) {
            for (const ir::Function* each : found->second)
                places.insert(of(*each).written.begin(), of(*each).written.end());
        }
        left.insert(left.end(), next.arguments.begin(), next.arguments.end());
        if (next.layout == nullptr) continue;
        for (const ir::Slot& field : next.layout->fields) {
            places.insert(place_of(field));
            left.push_back(field.type);
        }
    }
}

Place Footprints::number(const void* place) {
    return numbers_.try_emplace(place, static_cast<Place>(numbers_.size())).first->second;
}

Footprint Footprints::scan(const ir::Block& block) {
    Footprint footprint;
    std::unordered_set<const ir::Stmt*> inside;
    add_exits(block, inside, footprint.exits);
    ir::for_each_statement(block, [&](const ir::Stmt& statement) {
        for (const ir::Variable* variable : {ir::assigned_variable(statement), statement.counter, statement.caught}) {
            if (variable != nullptr) footprint.assigned.push_back(variable);
        }
        const bool is_write = statement.op == ir::Stmt::Op::assign || statement.op == ir::Stmt::Op::unbind;
        if (is_write && statement.target->op != ir::Expr::Op::local) {
            footprint.written.insert(place_of(ir::slot_of(*statement.target)));
            footprint.has_slots = true;
        }
        ir::for_each_node(statement.value, [&](const ir::Expr& node) { scan(node, footprint); });
    });
    return footprint;
}

void Footprints::scan(const ir::Expr& expression, Footprint& footprint) {
    footprint.has_arrays |= category_of(*expression.type) == Category::array;
    footprint.has_slots |= expression.op == ir::Expr::Op::field || expression.op == ir::Expr::Op::global;
    footprint.has_yield |= expression.op == ir::Expr::Op::yield;
    if (expression.op == ir::Expr::Op::call) footprint.callees.push_back(expression.function);
    if (expression.op != ir::Expr::Op::primitive) return;
    for (const ir::Function* generator : resumed_by(expression)) footprint.callees.push_back(generator);
    for (const ir::Expr* operand : expression.operands) {
        const Category category = category_of(*operand->type);
        footprint.has_sequences |= category == Category::list || category == Category::long_tuple;
        if (is_container(*operand->type) && expression.primitive->access == ir::Primitive::Access::writes)
            footprint.written.insert(place_of(*operand->type));
    }
}

bool Footprints::add_callees(Footprint& footprint) const {
    const auto extent = [&] { return footprint.written.size() + footprint.has_arrays + footprint.has_slots; };
    const std::size_t before = extent();
    for (const ir::Function* callee : footprint.callees) {
        const Footprint& inner = of(*callee);
        if (&inner != &footprint) footprint.written.insert(inner.written.begin(), inner.written.end());
        footprint.has_arrays |= inner.has_arrays;
        footprint.has_slots |= inner.has_slots;
    }
    return extent() != before;
}

}  // namespace dy2cpp::symbolic::shapes
