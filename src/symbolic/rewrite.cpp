// Walks over whole expressions: substitution and evaluation.
#include <algorithm>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

Value rebuild(Value original, std::vector<Value> operands) {
    Pool& pool = original.pool();
    switch (original.op()) {
        case Op::sum: {
            Value total = pool.integer(original.offset());
            for (std::size_t i = 0; i < operands.size(); ++i)
                total = total + operands[i] * pool.integer(original.coefficients()[i]);
            return total;
        }
        case Op::product: {
            Value total = pool.integer(1);
            for (const Value factor : operands) total = total * factor;
            return total;
        }
        case Op::non_negative: return greater_equal(operands[0], 0);
        case Op::zero: return equal(operands[0], 0);
        // An int stays one, even if its new exponent is not seen to be positive.
        case Op::power:
            if (original.type() == Type::integer) operands[1] = maximum(operands[1], 0);
            [[fallthrough]];
        default: return apply(original.op(), std::move(operands));
    }
}

using Result = std::optional<Number>;
using Valuation = std::function<Result(Value)>;

/// The operands are in no particular order, so one that fails counts only if no other settles the result.
Result evaluate_connective(Value value, const Valuation& symbol_value) {
    const bool neutral = value.op() == Op::logical_and;
    Result result = neutral;
    for (const Value operand : value.operands()) {
        const Result truth = evaluate(operand, symbol_value);
        if (truth && std::get<bool>(*truth) != neutral) return truth;
        if (!truth) result = std::nullopt;
    }
    return result;
}

Result add_terms(Value sum, const std::vector<Number>& monomials) {
    std::optional<Integer> total = sum.offset();
    for (std::size_t i = 0; i < monomials.size() && total; ++i) {
        const std::optional<Integer> term = exact_product(std::get<Integer>(monomials[i]), sum.coefficients()[i]);
        total = term ? exact_sum(*total, *term) : std::nullopt;
    }
    return total ? Result(*total) : std::nullopt;
}

}  // namespace

Value rewrite(Value value, const std::function<Value(Value)>& change) {
    std::vector<Value> operands = value.operands();
    for (Value& operand : operands) operand = rewrite(operand, change);
    return change(operands == value.operands() ? value : rebuild(value, std::move(operands)));
}

Value substitute(Value value, Value symbol, Value replacement) {
    if (!mentions(value, symbol)) return value;
    return rewrite(value, [&](Value part) { return part == symbol ? replacement : part; });
}

bool mentions(Value value, Value part) {
    if (part.op() == Op::symbol) return std::ranges::binary_search(value.symbols(), part, is_older);
    return value == part ||
           std::ranges::any_of(value.operands(), [&](Value operand) { return mentions(operand, part); });
}

std::optional<Number> evaluate(Value value, const Valuation& symbol_value) {
    switch (value.op()) {
        case Op::constant: return value.constant();
        case Op::symbol: return symbol_value(value);
        case Op::logical_and:
        case Op::logical_or: return evaluate_connective(value, symbol_value);
        case Op::select: {
            const Result truth = evaluate(value.operands()[0], symbol_value);
            return truth ? evaluate(value.operands()[std::get<bool>(*truth) ? 1 : 2], symbol_value) : std::nullopt;
        }
        default: break;
    }
    std::vector<Number> numbers;
    for (const Value operand : value.operands()) {
        const Result number = evaluate(operand, symbol_value);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return value.op() == Op::sum ? add_terms(value, numbers) : fold(value.op(), numbers);
}

}  // namespace dy2cpp::symbolic
