// Writes an expression as Python.
#include <algorithm>
#include <charconv>

#include "symbolic/polynomial.hpp"
#include "symbolic/spelling.hpp"

namespace dy2cpp::symbolic {
namespace {

struct Text {
    std::string source;
    Precedence precedence = Precedence::call;

    std::string within(Precedence needed) const { return precedence < needed ? "(" + source + ")" : source; }
};

Text print(Value value);

Text print_constant(const Number& number) {
    if (const auto* truth = std::get_if<bool>(&number)) return {*truth ? "True" : "False"};
    std::string digits(32, '\0');
    if (const auto* real = std::get_if<double>(&number)) {
        digits.resize(
            static_cast<std::size_t>(std::to_chars(digits.data(), &digits.back(), *real).ptr - digits.data()));
        if (digits.find_first_of(".en") == std::string::npos) digits += ".0";
    } else {
        digits = to_string(std::get<Integer>(number));
    }
    return {digits, digits[0] == '-' ? Precedence::sign : Precedence::call};
}

Text print_term(Value monomial, Integer coefficient) {
    if (coefficient == 1) return print(monomial);
    const std::string factors =
        print(monomial).within(monomial.op() == Op::product ? Precedence::product : Precedence::sign);
    return {(coefficient == -1 ? "-" : to_string(coefficient) + " * ") + factors, Precedence::product};
}

/// What is added comes before what is taken away.
Text print_sum(Polynomial sum) {
    std::stable_partition(sum.terms.begin(), sum.terms.end(), [](const Term& term) { return term.coefficient > 0; });
    Text result;
    if (sum.terms.empty() || (sum.terms[0].coefficient < 0 && sum.offset > 0)) {
        result = print_constant(sum.offset);
        sum.offset = 0;
    }
    const auto append = [&](bool is_negative, const Text& part) {
        result = {result.within(Precedence::sum) + (is_negative ? " - " : " + ") + part.within(Precedence::product),
                  Precedence::sum};
    };
    for (const auto& [monomial, coefficient] : sum.terms) {
        if (result.source.empty()) {
            result = print_term(monomial, coefficient);
        } else {
            append(coefficient < 0, print_term(monomial, coefficient < 0 ? -coefficient : coefficient));
        }
    }
    if (sum.offset != 0) append(sum.offset < 0, {to_string(sum.offset < 0 ? -sum.offset : sum.offset)});
    return result;
}

/// `n - i - 1 >= 0` is written `n > i`.
Text print_comparison(Value difference, std::string relation) {
    const Polynomial all = Polynomial::of(difference);
    Polynomial left;
    Polynomial right{{}, -all.offset};
    for (const auto& [monomial, coefficient] : all.terms)
        (coefficient > 0 ? left : right).terms.push_back({monomial, coefficient > 0 ? coefficient : -coefficient});
    if (left.terms.empty()) {
        left = {right.terms, 0};
        right = {{}, all.offset};
        relation = "<=";
    } else if (relation == ">=" && right.offset == 1 && !right.terms.empty()) {
        right.offset = 0;
        relation = ">";
    }
    return {
        print_sum(left).within(Precedence::bit_or) + " " + relation + " " + print_sum(right).within(Precedence::bit_or),
        Precedence::comparison};
}

Text print_operation(Op op, const std::vector<Value>& operands) {
    const Spelling& spelling = *std::ranges::find(spellings, op, &Spelling::op);
    const Precedence level = spelling.precedence;
    const std::string text(spelling.text);
    if (op == Op::negate) return {text + print(operands[0]).within(level), level};
    if (op == Op::logical_not) return {text + " " + print(operands[0]).within(level), level};
    const bool is_call = level == Precedence::call;
    std::string source;
    for (const Value operand : operands) {
        const bool binds_left = source.empty() && op != Op::power;
        if (!source.empty()) source += is_call ? ", " : " " + text + " ";
        source += print(operand).within(is_call ? Precedence::choice : binds_left ? level : tighter(level));
    }
    return {is_call ? text + "(" + source + ")" : source, level};
}

Text print(Value value) {
    const std::vector<Value>& operands = value.operands();
    switch (value.op()) {
        case Op::constant: return print_constant(*value.constant());
        case Op::symbol: return {value.name()};
        case Op::sum: return print_sum(Polynomial::of(value));
        case Op::non_negative: return print_comparison(operands[0], ">=");
        case Op::zero: return print_comparison(operands[0], "==");
        case Op::select:
            return {print(operands[1]).within(Precedence::logical_or) + " if " +
                        print(operands[0]).within(Precedence::logical_or) + " else " + print(operands[2]).source,
                    Precedence::choice};
        default: break;
    }
    if (value.op() == Op::logical_not && operands[0].op() == Op::zero)
        return print_comparison(operands[0].operands()[0], "!=");
    return print_operation(value.op(), operands);
}

}  // namespace

std::string to_string(Value value) { return print(value).source; }

}  // namespace dy2cpp::symbolic
