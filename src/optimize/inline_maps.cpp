// Copies a small function that returns an elementwise result into a caller that can fuse it.
//
//     t1 = square(a); t2 = map(k, t1)    ->    x = a; t1 = map(multiply, x, x); t2 = map(k, t1)
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

constexpr std::size_t max_statements = 64;

bool only_returns_a_map(const Function& function) {
    const Block& body = function.body;
    if (function.is_recursive || function.is_generator || body.size() < 2 || body.size() > max_statements) return false;
    const Stmt& producer = *body[body.size() - 2];
    return body.back()->op == Stmt::Op::return_value && is_map(producer.value) &&
           is_local(body.back()->value, assigned_variable(producer)) &&
           std::none_of(body.begin(), body.end(), [](const Stmt* statement) { return is_compound(*statement); });
}

bool feeds_an_array_loop(const Usage& usage, const Stmt& statement) {
    const Variable* result = assigned_variable(statement);
    if (result == nullptr || usage.of(result).reads.size() != 1) return false;
    return kernel_index(usage.statement_at(usage.of(result).reads[0])->value).has_value();
}

void append_inlined(Factory& make, Stmt& statement, Block& out) {
    const Expr& call = *statement.value;
    std::vector<Variable*> parameters = call.function->parameters;
    Block body = make.copy_body(call.function->body, parameters);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        parameters[i]->is_named = false;
        out.push_back(make.assignment(statement.range, parameters[i], call.operands[i]));
    }
    if (call.function->is_library) {
        for_each_statement(body, [&](Stmt& inlined) { inlined.range = statement.range; });
    }
    statement.value = body.back()->value;
    out.insert(out.end(), body.begin(), body.end() - 1);
}

}  // namespace

bool inline_maps(Context& context, Function& function) {
    const Usage usage(function);
    bool changed = false;
    for_each_block(function.body, [&](Block& block) {
        Block result;
        for (Stmt* statement : block) {
            const Expr* value = statement->value;
            if (value != nullptr && value->op == Expr::Op::call && only_returns_a_map(*value->function) &&
                feeds_an_array_loop(usage, *statement)) {
                append_inlined(context.make, *statement, result);
                changed = true;
            }
            result.push_back(statement);
        }
        block = std::move(result);
    });
    return changed;
}

}  // namespace dy2cpp::optimize
