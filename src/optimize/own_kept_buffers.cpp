// An array from C++ may borrow its memory. One that outlives the call gets memory of its own first.
//
//     entry remember(x): history.append(x)    ->    x = owned(x); history.append(x)
//     entry first_row(a): return a[0]         ->    return owned(a[0])
//
// If the function may also write to it, the copy is written back as the call ends. A closure that C++ is given to call
// is treated as an entry point too.
#include <algorithm>
#include <functional>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/aliases.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

const Primitive owned_primitive{"dy::owned($0)", "dy/array/owned.hpp", Primitive::Access::reads, ""};
const Primitive stand_in_primitive{"dy::stand_in($0)", "dy/array/owned.hpp", Primitive::Access::writes, ""};
const Primitive copy_of_primitive{"$0.copy()", "dy/array/owned.hpp", Primitive::Access::reads, ""};
const Primitive write_back_primitive{"$0.write_back()", "dy/array/owned.hpp", Primitive::Access::writes, ""};

/// The runtime can find the arrays in such a value.
bool holds_arrays(const Type& type, bool follows_containers, int depth = 0) {
    constexpr int max_depth = 8;
    if (is_array(type)) return true;
    const bool is_value =
        type.kind == Type::Kind::tuple || type.kind == Type::Kind::alternatives || type.cpp == "dy::tuple";
    const bool is_followed = follows_containers && (type.cpp == "dy::list" || type.cpp == "dy::dict");
    if ((!is_value && !is_followed) || contains(type, type) || depth > max_depth) return false;
    return std::any_of(type.arguments.begin(), type.arguments.end(),
                       [&](const Type* part) { return holds_arrays(*part, follows_containers, depth + 1); });
}

bool is_cpp_function(const Type* type) { return type->cpp == "dy::function"; }

/// The returns in a kernel are its own, so kernels are not entered.
void before_each_return(Block& block, const std::function<Stmt*(Stmt&)>& make_statement) {
    for (Stmt* statement : block) {
        before_each_return(statement->body, make_statement);
        before_each_return(statement->orelse, make_statement);
    }
    if (block.empty() || block.back()->op != Stmt::Op::return_value) return;
    block.insert(block.end() - 1, make_statement(*block.back()));
}

/// Code that C++ calls: an exported function, or a kernel within it that becomes a `dy::function`.
struct Entry {
    const Function& function;
    const std::vector<Variable*>& parameters;
    Block& body;
    const Type* result;
};

class BufferOwner {
public:
    BufferOwner(Context& context, Entry entry) : context_(context), make_(context.make), entry_(entry) {}

    void run() {
        std::unordered_map<const void*, Marks> sources;
        for (std::size_t i = 0; i < entry_.parameters.size(); ++i) {
            if (holds_arrays(*entry_.parameters[i]->type, true)) sources[entry_.parameters[i]] = mark(i);
        }
        if (sources.empty()) return;
        const Aliases aliases(functions_under(context_.program, {&entry_.function}), sources);

        Marks kept = aliases.reachable_from(*entry_.result);
        // The type of a function does not say what it has captured.
        if (is_cpp_function(entry_.result) || std::ranges::any_of(contained_types(*entry_.result), is_cpp_function))
            kept.set();
        for (const Variable* parameter : entry_.parameters) {
            // A list of arrays holds them whether or not the function does anything.
            const auto own = sources.find(parameter);
            kept |= aliases.reachable_from(*parameter->type) & ~(own != sources.end() ? own->second : Marks());
        }
        for (const Global* global : context_.program.globals) {
            kept |= aliases.stored_in(*global) | aliases.reachable_from(*global->type);
        }
        if ((aliases.returned_by(entry_.function) & ~kept).any() && holds_arrays(*entry_.result, true)) own_results();
        for (std::size_t i = entry_.parameters.size(); i-- > 0;) {
            if (!sources.contains(entry_.parameters[i]) || (kept & mark(i)).none()) continue;
            own_parameter(*entry_.parameters[i], (aliases.written() & mark(i)).any());
        }
    }

private:
    Expr* apply(const Primitive& primitive, const Type* type, Expr* operand) {
        return make_.apply(&primitive, type, {operand});
    }

    void own_results() {
        before_each_return(entry_.body, [&](Stmt& exit) {
            Variable* result = make_.temporary("", entry_.result);
            Expr* value = std::exchange(exit.value, make_.local(result));
            return make_.assignment(exit.range, result, apply(owned_primitive, entry_.result, value));
        });
    }

    void own_parameter(Variable& parameter, bool is_written) {
        Variable* copy = make_.temporary("kept_" + parameter.name, parameter.type);
        copy->shape = parameter.shape;
        for_each_expression(entry_.body, [&](Expr& node) {
            if (node.variable == &parameter) node.variable = copy;
        });
        Block start;
        if (is_written) {
            const Type* stand_in_type = make_.runtime_type("stand_in", stand_in_primitive.header, parameter.type);
            Variable* stand_in = make_.temporary(parameter.name + "_stand_in", stand_in_type);
            start = {make_.assignment({}, stand_in, apply(stand_in_primitive, stand_in->type, make_.local(&parameter))),
                     make_.assignment({}, copy, apply(copy_of_primitive, copy->type, make_.local(stand_in)))};
            // Its destructor writes back if the function raises; this keeps it alive until then.
            before_each_return(entry_.body, [&](const Stmt& exit) {
                Expr* call = apply(write_back_primitive, context_.program.none_type, make_.local(stand_in));
                return make_.statement(Stmt::Op::evaluate, exit.range, call);
            });
        } else {
            start = {make_.assignment({}, copy, apply(owned_primitive, copy->type, make_.local(&parameter)))};
        }
        entry_.body.insert(entry_.body.begin(), start.begin(), start.end());
    }

    Context& context_;
    Factory& make_;
    Entry entry_;
};

}  // namespace

void own_kept_buffers(Context& context) {
    for (Function* function : context.program.functions) {
        if (!function->is_exported) continue;
        BufferOwner(context, {*function, function->parameters, function->body, function->result}).run();
        std::vector<Entry> closures;
        for_each_expression(function->body, [&](const Expr& node) {
            if (!is_cpp_function(node.type) || node.operands.empty() || node.operands[0]->op != Expr::Op::kernel)
                return;
            closures.push_back(
                {*function, node.operands[0]->parameters, node.operands[0]->body, node.type->arguments[0]});
        });
        for (const Entry& closure : closures) BufferOwner(context, closure).run();
    }
}

}  // namespace dy2cpp::optimize
