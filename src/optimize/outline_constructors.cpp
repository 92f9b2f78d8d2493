// Makes the creation of an object one expression, as it is in Python.
//
//     t = allocate Point; Point.__init__(t, x, y)    ->    t = make_Point(x, y)
#include <algorithm>
#include <unordered_map>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

bool is_construction(const Stmt& first, const Stmt& second) {
    const Variable* object = assigned_variable(first);
    if (object == nullptr || !object->is_temporary || first.value->op != Expr::Op::allocate) return false;
    if (second.op != Stmt::Op::evaluate || second.value->op != Expr::Op::call) return false;
    const std::vector<Expr*>& arguments = second.value->operands;
    return second.value->type->kind == Type::Kind::none && !arguments.empty() && is_local(arguments[0], object) &&
           std::none_of(arguments.begin() + 1, arguments.end(),
                        [&](Expr* argument) { return mentions(argument, object); });
}

Function* make_constructor(Context& context, Function& initializer) {
    Factory& make = context.make;
    Function& constructor = context.program.storage.functions.emplace_back();
    constructor.result = initializer.parameters[0]->type;
    constructor.name = "make_" + constructor.result->layout->name;
    constructor.module = initializer.module;
    constructor.range = initializer.range;
    constructor.is_library = !constructor.result->layout->range.in_user_code();

    Variable* object = make.variable("self", constructor.result);
    object->is_named = true;
    Expr* call = make.operation(Expr::Op::call, initializer.result, {make.local(object)});
    call->function = &initializer;
    for (std::size_t i = 1; i < initializer.parameters.size(); ++i) {
        Variable* parameter = &context.program.storage.variables.emplace_back(*initializer.parameters[i]);
        constructor.parameters.push_back(parameter);
        call->operands.push_back(is_one_valued(*parameter->type) ? make.constant(parameter->type)
                                                                 : make.local(parameter));
    }
    // With no range, a failure is reported at the line of the caller.
    constructor.body = {make.assignment({}, object, make.operation(Expr::Op::allocate, constructor.result)),
                        make.statement(Stmt::Op::evaluate, {}, call),
                        make.statement(Stmt::Op::return_value, {}, make.local(object))};
    return &constructor;
}

}  // namespace

void outline_constructors(Context& context) {
    std::unordered_map<const Function*, Function*> constructors;
    for (Function* function : context.program.functions) {
        for_each_block(function->body, [&](Block& block) {
            Block kept;
            for (Stmt* statement : block) {
                if (kept.empty() || !is_construction(*kept.back(), *statement)) {
                    kept.push_back(statement);
                    continue;
                }
                Expr* call = statement->value;
                Function*& constructor = constructors[call->function];
                if (constructor == nullptr) constructor = make_constructor(context, *call->function);
                call->function = constructor;
                call->type = constructor->result;
                call->operands.erase(call->operands.begin());
                kept.back()->value = call;
            }
            block = std::move(kept);
        });
    }

    std::vector<Function*> functions;
    for (Function* function : context.program.functions) {
        functions.push_back(function);
        if (const auto found = constructors.find(function); found != constructors.end()) {
            functions.push_back(found->second);
        }
    }
    context.program.functions = std::move(functions);
}

}  // namespace dy2cpp::optimize
