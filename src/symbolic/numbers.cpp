// The operations on concrete numbers, with Python's results.
#include <algorithm>
#include <cmath>
#include <compare>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

using Result = std::optional<Number>;

Result finite(std::optional<Integer> number) { return number ? Result(*number) : std::nullopt; }

std::optional<Integer> power(Integer base, Integer exponent) {
    if (exponent < 0) return std::nullopt;
    if (base >= -1 && base <= 1) exponent = std::min(exponent, 2 + exponent % 2);
    std::optional<Integer> result = 1;
    for (; exponent > 0 && result; --exponent) result = exact_product(*result, base);
    return result;
}

bool converts_exactly(Integer number) { return Range{-(Integer{1} << 53), Integer{1} << 53}.contains(number); }

Result fold_integers(Op op, Integer a, Integer b) {
    switch (op) {
        case Op::add: return finite(exact_sum(a, b));
        case Op::product:
        case Op::multiply: return finite(exact_product(a, b));
        case Op::floor_divide: return b != 0 ? Result(floor_quotient(a, b)) : std::nullopt;
        case Op::modulo: return b != 0 ? Result(floor_remainder(a, b)) : std::nullopt;
        case Op::divide:
            if (b == 0 || !converts_exactly(a) || !converts_exactly(b)) return std::nullopt;
            return static_cast<double>(a) / static_cast<double>(b);
        case Op::power: return finite(power(a, b));
        case Op::shift_left: return power(2, b) ? finite(exact_product(a, *power(2, b))) : std::nullopt;
        case Op::bit_and: return a & b;
        case Op::bit_or: return a | b;
        case Op::bit_xor: return a ^ b;
        case Op::minimum: return std::min(a, b);
        case Op::maximum: return std::max(a, b);
        default: return std::nullopt;
    }
}

/// The remainder takes the sign of the divisor.
double real_remainder(double a, double b) {
    const double rest = std::fmod(a, b);
    if (rest == 0) return std::copysign(0.0, b);
    return (rest < 0) != (b < 0) ? rest + b : rest;
}

double real_quotient(double a, double b) {
    const double rest = std::fmod(a, b);
    const double nearly_whole = (a - rest) / b - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
    if (nearly_whole == 0) return std::copysign(0.0, a / b);
    const double whole = std::floor(nearly_whole);
    return nearly_whole - whole > 0.5 ? whole + 1 : whole;
}

Result fold_reals(Op op, double a, double b) {
    switch (op) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::multiply: return a * b;
        case Op::divide: return b != 0 ? Result(a / b) : std::nullopt;
        case Op::floor_divide: return b != 0 ? Result(real_quotient(a, b)) : std::nullopt;
        case Op::modulo: return b != 0 ? Result(real_remainder(a, b)) : std::nullopt;
        case Op::power: {
            const double result = std::pow(a, b);
            return std::isfinite(result) || !std::isfinite(a) || !std::isfinite(b) ? Result(result) : std::nullopt;
        }
        default: return std::nullopt;
    }
}

bool is_finite_integer(double whole) { return std::abs(whole) < static_cast<double>(infinity); }
Result to_integer(double whole) {
    return is_finite_integer(whole) ? Result(static_cast<Integer>(whole)) : std::nullopt;
}

Result fold_real(Op op, double x) {
    // The `math` module raises rather than make a NaN or an infinity.
    const auto checked = [x](double result) {
        const bool raises = std::isnan(result) ? !std::isnan(x) : std::isinf(result) && std::isfinite(x);
        return raises ? std::nullopt : Result(result);
    };
    switch (op) {
        case Op::negate: return -x;
        case Op::absolute: return std::abs(x);
        case Op::floor: return to_integer(std::floor(x));
        case Op::ceil: return to_integer(std::ceil(x));
        case Op::round: return to_integer(std::nearbyint(x));
        case Op::to_int: return to_integer(std::trunc(x));
        case Op::is_integer: return std::isfinite(x) && x == std::floor(x);
        case Op::sqrt: return checked(std::sqrt(x));
        case Op::sin: return checked(std::sin(x));
        case Op::cos: return checked(std::cos(x));
        case Op::tan: return checked(std::tan(x));
        case Op::asin: return checked(std::asin(x));
        case Op::acos: return checked(std::acos(x));
        case Op::atan: return checked(std::atan(x));
        case Op::sinh: return checked(std::sinh(x));
        case Op::cosh: return checked(std::cosh(x));
        case Op::tanh: return checked(std::tanh(x));
        default: return std::nullopt;
    }
}

/// An int and a float are compared exactly.
struct Order {
    std::partial_ordering operator()(Integer a, double b) const {
        if (!is_finite_integer(b)) return 0.0 <=> b;
        const auto whole = static_cast<Integer>(std::floor(b));
        return a != whole ? a <=> whole : std::floor(b) <=> b;
    }
    std::partial_ordering operator()(double a, Integer b) const { return 0 <=> (*this)(b, a); }
    std::partial_ordering operator()(double a, double b) const { return a <=> b; }
    template <class A, class B>
    std::partial_ordering operator()(A a, B b) const {
        return static_cast<Integer>(a) <=> static_cast<Integer>(b);
    }
};

Result fold_unary(Op op, const Number& operand) {
    if (const auto* real = std::get_if<double>(&operand)) return fold_real(op, *real);
    if (const auto* truth = std::get_if<bool>(&operand)) return !*truth;
    const Integer number = std::get<Integer>(operand);
    if (op == Op::to_float) return static_cast<double>(number);
    return op == Op::zero ? number == 0 : number >= 0;
}

Result fold_binary(Op op, const Number& left, const Number& right) {
    if (op == Op::less) return std::is_lt(std::visit(Order{}, left, right));
    if (op == Op::less_equal) return std::is_lteq(std::visit(Order{}, left, right));
    if (op == Op::equal) return std::is_eq(std::visit(Order{}, left, right));
    if (const auto* real = std::get_if<double>(&left)) return fold_reals(op, *real, std::get<double>(right));
    return fold_integers(op, std::get<Integer>(left), std::get<Integer>(right));
}

}  // namespace

std::optional<Number> fold(Op op, const std::vector<Number>& operands) {
    if (operands.size() == 1) return fold_unary(op, operands[0]);
    Result result = operands[0];
    for (std::size_t i = 1; i < operands.size() && result; ++i) result = fold_binary(op, *result, operands[i]);
    return result;
}

}  // namespace dy2cpp::symbolic
