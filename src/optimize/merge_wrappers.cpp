// An entry point or a constructor starts as a wrapper around the user's function. Where it can, it becomes one with it.
//
//     entry total(xs): t = total(xs); return as_float(t)    ->    the body of total, returning as_float(...)
//     entry area(r): return area(r)                         ->    area itself, exported
#include <algorithm>
#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;
using Role = Function::Role;

namespace {

std::unordered_map<const Function*, int> count_calls(const Program& program) {
    std::unordered_map<const Function*, int> counts;
    for (const Function* function : program.functions) {
        for_each_expression(function->body, [&](const Expr& node) { ++counts[node.function]; });
    }
    for (const Type* type : program.types) {
        if (type->kind != Type::Kind::object) continue;
        ++counts[type->layout->hash];
        ++counts[type->layout->equals];
        ++counts[type->layout->text];
    }
    return counts;
}

/// Whether `callee` is the function that `wrapper` stands for, rather than a decorator or a default's factory.
bool is_wrapped_by(const Function& callee, const Function& wrapper) {
    if (wrapper.role != Role::factory) return !callee.is_library && callee.range == wrapper.range;
    if (callee.role == Role::factory) return callee.home == wrapper.home;
    return callee.name == "__init__" && !callee.parameters.empty() && callee.parameters[0]->type == wrapper.home;
}

/// Kernels have returns of their own, and are not entered.
void replace_returns(Block& block, const std::function<Block(Stmt&)>& replacement) {
    Block result;
    for (Stmt* statement : block) {
        replace_returns(statement->body, replacement);
        replace_returns(statement->orelse, replacement);
        const Block statements = statement->op == Stmt::Op::return_value ? replacement(*statement) : Block{statement};
        result.insert(result.end(), statements.begin(), statements.end());
    }
    block = std::move(result);
}

void rename(const Block& block, const Variable* old, Variable* replacement) {
    for_each_expression(block, [&](Expr& node) {
        if (node.variable == old) node.variable = replacement;
    });
}

/// The callee works on the wrapper's own variables where it can, so that their names stay.
void bind_parameters(Context& context, const Stmt& site, const Block& rest, Block& before) {
    Function& callee = *site.value->function;
    const Usage usage(callee);
    for (std::size_t i = 0; i < callee.parameters.size(); ++i) {
        Variable* parameter = callee.parameters[i];
        Expr* operand = site.value->operands[i];
        Variable* argument = operand->op == Expr::Op::local ? operand->variable : nullptr;
        const bool is_needed_later = any_expression(rest, [&](const Expr& node) { return node.variable == argument; });
        const bool is_written = usage.of(parameter).writes.size() > 1;
        if (argument != nullptr && (!is_written || (!is_needed_later && !argument->is_temporary))) {
            rename(callee.body, parameter, argument);
        } else {
            before.push_back(context.make.assignment(site.range, parameter, operand));
        }
    }
}

/// What followed the call is copied to each of the callee's returns.
void absorb(Context& context, Function& wrapper, Block::iterator place) {
    const Stmt& site = **place;
    Function& callee = *site.value->function;
    Block rest(place + 1, wrapper.body.end());
    Block body(wrapper.body.begin(), place);
    bind_parameters(context, site, rest, body);

    Variable* result = assigned_variable(site);
    const bool only_returns = rest.size() == 1 && result != nullptr && is_local(rest[0]->value, result) &&
                              rest[0]->op == Stmt::Op::return_value;
    const bool falls_off_end = !ends_in_jump(callee.body);
    if (!ends_in_jump(rest)) {
        rest.push_back(context.make.statement(Stmt::Op::return_value, {}, context.make.constant(wrapper.result)));
    }
    if (falls_off_end && is_one_valued(*callee.result)) {
        callee.body.push_back(context.make.statement(Stmt::Op::return_value, {}, context.make.constant(callee.result)));
    }
    replace_returns(callee.body, [&](Stmt& exit) {
        if (only_returns) return Block{&exit};
        std::vector<Variable*> renewed(result != nullptr ? 1 : 0, result);
        Block copy = context.make.copy_body(rest, renewed);
        if (result != nullptr) copy.insert(copy.begin(), context.make.assignment({}, renewed[0], exit.value));
        for (Stmt* statement : copy) statement->range = exit.range;
        return copy;
    });
    body.insert(body.end(), callee.body.begin(), callee.body.end());
    wrapper.body = std::move(body);
    if (wrapper.docstring.empty()) wrapper.docstring = callee.docstring;
    std::erase(context.program.functions, &callee);
}

/// The function that does all of the entry point's work, with the same parameters; otherwise null.
Function* forwarded_to(const Function& entry) {
    if (entry.body.empty() || entry.body.size() > 2) return nullptr;
    const Stmt& first = *entry.body[0];
    const bool is_all = first.op == Stmt::Op::return_value ||
                        (first.op == Stmt::Op::evaluate && is_one_valued(*entry.result) && entry.body.size() == 1);
    if (!is_all || first.value->op != Expr::Op::call || first.value->function->result != entry.result) return nullptr;
    const auto is_passed = [](const Expr* operand, const Variable* parameter) {
        return is_local(operand, parameter) && !is_one_valued(*parameter->type);
    };
    const std::vector<Expr*>& operands = first.value->operands;
    const bool is_forward =
        std::equal(operands.begin(), operands.end(), entry.parameters.begin(), entry.parameters.end(), is_passed);
    return is_forward ? first.value->function : nullptr;
}

std::unordered_set<const Function*> called_in_loops(const Program& program) {
    std::unordered_set<const Function*> called;
    const auto note = [&](const Expr& node) { called.insert(node.function); };
    for (const Function* function : program.functions) {
        if (function->is_recursive) called.insert(function);
        for_each_statement(function->body, [&](const Stmt& statement) {
            if (statement.op == Stmt::Op::loop) for_each_expression(statement.body, note);
            for_each_kernel(statement, [&](const Expr& kernel) { for_each_expression(kernel.body, note); });
        });
    }
    return called;
}

}  // namespace

void absorb_wrapped_functions(Context& context) {
    std::unordered_map<const Function*, int> calls = count_calls(context.program);
    // Constructors take in `__init__` first, so that an entry point can take in the whole.
    std::vector<Function*> wrappers = context.program.functions;
    std::erase_if(wrappers, [](const Function* one) { return !one->is_exported && one->role != Role::factory; });
    std::stable_partition(wrappers.begin(), wrappers.end(), [](const Function* one) { return !one->is_exported; });
    for (Function* wrapper : wrappers) {
        const auto place = std::find_if(wrapper->body.begin(), wrapper->body.end(), [&](const Stmt* statement) {
            const bool is_plain = statement->op == Stmt::Op::evaluate || assigned_variable(*statement) != nullptr;
            const Function* callee = is_plain ? statement->value->function : nullptr;
            return callee != nullptr && calls[callee] == 1 && !callee->is_generator && is_wrapped_by(*callee, *wrapper);
        });
        if (place != wrapper->body.end()) absorb(context, *wrapper, place);
    }
}

void drop_forwarding_entries(Context& context) {
    Program& program = context.program;
    const bool starts_module = !program.has_main && !program.top_level->body.empty();
    const std::unordered_set<const Function*> hot = called_in_loops(program);
    for (Function* entry : program.functions) {
        Function* callee = entry->is_exported ? forwarded_to(*entry) : nullptr;
        if (callee == nullptr || callee->is_exported || !is_wrapped_by(*callee, *entry)) continue;
        // A generator must own its `self`, and does nothing when it is called.
        if (callee->is_generator && (entry->role != Role::free || starts_module)) continue;
        // The test of whether the top level has run is cheap, but not free.
        const bool tests_module = starts_module && (entry->role == Role::free || entry->role == Role::static_member);
        if (tests_module && hot.contains(callee)) continue;
        entry->is_exported = false;
        callee->is_exported = true;
        callee->name = entry->name;
        callee->owner = entry->owner;
        callee->is_method = entry->is_method;
        callee->role = entry->role;
        callee->home = entry->home;
        callee->defaults = entry->defaults;
    }
}

}  // namespace dy2cpp::optimize
