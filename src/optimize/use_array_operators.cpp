// Writes an array loop of one arithmetic operation as that operation. The runtime's operator is the same loop.
//
//     map((x, y) => x - y, a, b)           ->    a - b
//     assign(a, (x) => x * 0.5, a)         ->    a *= 0.5
#include <algorithm>
#include <array>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

struct Operator {
    std::string_view pattern;
    const char* symbol;
    const char* name;
};

constexpr std::array<Operator, 4> operators{
    {{"$0 + $1", "+", "add"}, {"$0 - $1", "-", "sub"}, {"$0 * $1", "*", "mul"}, {"$0 / $1", "/", "div"}}};

/// As the runtime works it out. An array's arguments are its element and its rank, which is negative if unknown.
bool is_broadcast_of(const Type& result, const std::vector<Expr*>& operands) {
    std::int64_t rank = 0;
    for (const Expr* operand : operands) {
        if (is_arithmetic(*operand->type)) continue;
        const std::int64_t own = operand->type->arguments[1]->id;
        rank = std::min(rank, own) < 0 ? std::min(rank, own) : std::max(rank, own);
    }
    return result.arguments[1]->id == rank;
}

/// The inputs and constants that `operation` combines. Empty unless it reads each input once.
std::vector<Expr*> operands_of(const Expr& loop, std::size_t kernel, const Expr& operation) {
    const std::vector<Variable*>& parameters = loop.operands[kernel]->parameters;
    std::vector<Expr*> operands;
    std::vector<bool> is_read(parameters.size());
    for (Expr* operand : operation.operands) {
        if (operand->type->cpp != operation.type->cpp) return {};
        const auto input =
            static_cast<std::size_t>(std::ranges::find(parameters, operand->variable) - parameters.begin());
        if (operand->op == Expr::Op::local && input < parameters.size() && !is_read[input]) {
            is_read[input] = true;
            operands.push_back(loop.operands[kernel + 1 + input]);
        } else if (operand->op == Expr::Op::constant) {
            operands.push_back(operand);
        }
    }
    const auto is_array = [](const Expr* operand) { return !is_arithmetic(*operand->type); };
    const bool is_whole = operands.size() == 2 && std::ranges::count(is_read, false) == 0;
    return is_whole && std::ranges::any_of(operands, is_array) ? operands : std::vector<Expr*>();
}

void rewrite(Program& program, Expr& loop) {
    const std::optional<std::size_t> kernel = kernel_index(&loop);
    if (!kernel || !loop.primitive->meaning.contains("arithmetic")) return;
    const Block& body = loop.operands[*kernel]->body;
    if (body.size() != 1 || body[0]->op != Stmt::Op::return_value || body[0]->value->op != Expr::Op::primitive) return;
    const Expr& operation = *body[0]->value;
    const auto* found = std::ranges::find(operators, operation.primitive->pattern, &Operator::pattern);
    if (found == operators.end() || (operation.type->cpp != "double" && operation.type->cpp != "float")) return;
    std::vector<Expr*> operands = operands_of(loop, *kernel, operation);
    if (operands.empty()) return;
    const bool is_update = !is_map(&loop);
    if (is_update ? loop.operands[0]->op != Expr::Op::local || !is_local(operands[0], loop.operands[0]->variable)
                  : !is_broadcast_of(*loop.type, operands)) {
        return;
    }

    // The library names a header, and then the namespace of functions that stand in for operators, if any.
    const std::string& declared = loop.primitive->meaning.at("arithmetic");
    const std::size_t space = std::min(declared.find(' '), declared.size());
    Primitive& primitive = program.storage.primitives.emplace_back();
    primitive.header = declared.substr(0, space);
    primitive.pattern = space == declared.size()
                            ? std::string("$0 ") + found->symbol + (is_update ? "= $1" : " $1")
                            : declared.substr(space + 1) + "::" + found->name + (is_update ? "_($0, $1)" : "($0, $1)");
    primitive.access = loop.primitive->access;
    primitive.raises = loop.primitive->raises;
    loop.primitive = &primitive;
    loop.operands = std::move(operands);
}

}  // namespace

void use_array_operators(Context& context, Function& function) {
    for_each_expression(function.body, [&](Expr& node) { rewrite(context.program, node); });
}

}  // namespace dy2cpp::optimize
