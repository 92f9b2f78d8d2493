// Makes the creation of an object one expression, as it is in Python.
//
//     t = allocate Point; Point.__init__(t, x, y)    ->    t = make_Point(x, y)
#include <unordered_map>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// The allocation that `statement` initialises, if nothing else has seen the object yet.
Stmt* allocation_for(const Usage& usage, const Stmt& statement) {
    const Expr* call = statement.value;
    if (statement.op != Stmt::Op::evaluate || call->op != Expr::Op::call || call->operands.empty()) return nullptr;
    Stmt* allocation = usage.definition(call->operands[0]->variable);
    if (allocation == nullptr || allocation->value->op != Expr::Op::allocate) return nullptr;
    const std::vector<int>& reads = usage.of(call->operands[0]->variable).reads;
    const int here = usage.position(&statement);
    const bool is_first_use = reads[0] == here && (reads.size() == 1 || reads[1] > here);
    const bool is_initializer = call->type->kind == Type::Kind::none;
    return is_first_use && is_initializer && usage.in_same_block(usage.position(allocation), here) ? allocation
                                                                                                   : nullptr;
}

Function* make_constructor(Context& context, Function& initializer) {
    Factory& make = context.make;
    Function& constructor = context.program.storage.functions.emplace_back();
    constructor.result = initializer.parameters[0]->type;
    constructor.name = "make_" + constructor.result->layout->name;
    constructor.module = initializer.module;
    constructor.range = initializer.range;
    constructor.is_library = !constructor.result->layout->range.in_user_code();
    if (!constructor.is_library) {
        constructor.role = Function::Role::factory;
        constructor.home = constructor.result;
        if (initializer.is_library) constructor.range = constructor.result->layout->range;
    }

    Variable* object = make.variable("self", constructor.result);
    object->is_named = true;
    Expr* call = make.operation(Expr::Op::call, initializer.result, {make.local(object)});
    call->function = &initializer;
    for (std::size_t i = 1; i < initializer.parameters.size(); ++i) {
        Variable* parameter = make.copy(*initializer.parameters[i]);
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
        const Usage usage(*function);
        for_each_statement(function->body, [&](Stmt& statement) {
            Stmt* allocation = allocation_for(usage, statement);
            if (allocation == nullptr) return;
            Expr& call = *statement.value;
            Function*& constructor = constructors[call.function];
            if (constructor == nullptr) constructor = make_constructor(context, *call.function);
            call.function = constructor;
            call.type = constructor->result;
            call.operands.erase(call.operands.begin());
            statement.op = Stmt::Op::assign;
            statement.target = std::exchange(allocation->target, nullptr);
            allocation->op = Stmt::Op::evaluate;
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
