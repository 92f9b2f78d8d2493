// The range of an operation's result, from the ranges of its operands.
#include <algorithm>
#include <cmath>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

constexpr double real_infinity = std::numeric_limits<double>::infinity();

Range negated(const Range& range) { return {-range.high, -range.low}; }

Range positive_quotient(const Range& dividend, const Range& divisor) {
    const auto bound = [](Integer number, Integer by) {
        return number == infinity || number == -infinity ? number : floor_quotient(number, by);
    };
    return {bound(dividend.low, dividend.low < 0 ? divisor.low : divisor.high),
            bound(dividend.high, dividend.high < 0 ? divisor.high : divisor.low)};
}

Range positive_remainder(const Range& dividend, const Range& divisor) {
    const Integer high = divisor.high == infinity ? infinity : divisor.high - 1;
    return {0, dividend.low >= 0 ? std::min(high, dividend.high) : high};
}

/// Applies a rule for positive divisors to each sign that the divisor may have.
Range division(Op op, const Range& dividend, const Range& divisor) {
    const auto rule = op == Op::modulo ? positive_remainder : positive_quotient;
    std::optional<Range> result;
    if (divisor.high > 0) result = rule(dividend, intersection(divisor, {1, infinity}));
    if (divisor.low < 0) {
        Range part = rule(negated(dividend), intersection(negated(divisor), {1, infinity}));
        if (op == Op::modulo) part = negated(part);
        result = hull(result.value_or(part), part);
    }
    return result.value_or(Range{});
}

/// For a base that is at least 1 and an exponent that is not negative.
Range power(const Range& base, const Range& exponent) {
    const auto bound = [](Integer number, Integer times, Integer otherwise) {
        return std::get<Integer>(fold(Op::power, {number, std::max<Integer>(times, 0)}).value_or(otherwise));
    };
    return {bound(base.low, exponent.low, infinity - 1), bound(base.high, exponent.high, infinity)};
}

Range bitwise(Op op, const Range& left, const Range& right) {
    const Range all = hull(left, right);
    Integer limit = 1;
    while (limit < infinity && (limit <= all.high || -limit > all.low)) limit *= 2;
    Range result{all.low >= 0 ? 0 : -limit, limit == infinity ? infinity : limit - 1};
    if (op != Op::bit_and) return result;
    if (left.low >= 0) result = intersection(result, {0, left.high});
    if (right.low >= 0) result = intersection(result, {0, right.high});
    return result;
}

Range product(const std::vector<Value>& factors, const std::vector<Range>& ranges) {
    Range result = Range::only(1);
    for (std::size_t i = 0; i < factors.size(); ++i) {
        const bool is_square = i + 1 < factors.size() && factors[i] == factors[i + 1];
        result = result * (is_square ? intersection(ranges[i] * ranges[i], {0, infinity}) : ranges[i]);
        if (is_square) ++i;
    }
    return result;
}

Range extreme(Op op, const std::vector<Range>& ranges) {
    const auto pick = [op](Integer a, Integer b) { return op == Op::minimum ? std::min(a, b) : std::max(a, b); };
    Range result = ranges[0];
    for (const Range& range : ranges) result = {pick(result.low, range.low), pick(result.high, range.high)};
    return result;
}

Range rounded(Op op, const RealRange& range) {
    return {std::get<Integer>(fold(op, {range.low}).value_or(-infinity)),
            std::get<Integer>(fold(op, {range.high}).value_or(infinity))};
}

bool is_finite(const RealRange& range) { return std::isfinite(range.low) && std::isfinite(range.high); }

/// Rounding is monotone, so the extremes of `+`, `-`, `*` and `/` are at the corners.
RealRange from_corners(Op op, const RealRange& left, const RealRange& right) {
    RealRange result{real_infinity, -real_infinity, left.has_nan || right.has_nan};
    for (const double a : {left.low, left.high}) {
        for (const double b : {right.low, right.high}) {
            const double corner = std::get<double>(*fold(op, {a, b}));
            if (std::isnan(corner)) return {};
            result.low = std::min(result.low, corner);
            result.high = std::max(result.high, corner);
        }
    }
    // Zero times infinity may lie between the corners.
    result.has_nan |= op == Op::multiply && !(is_finite(left) && is_finite(right));
    return result;
}

RealRange real_division(const std::vector<Value>& operands) {
    const RealRange divisor = operands[1].real_range();
    if (divisor.low <= 0 && divisor.high >= 0) return {};
    RealRange result = from_corners(Op::divide, operands[0].real_range(), divisor);
    if (operands[0].type() == Type::integer) {
        // Ints are divided exactly and then rounded, which can differ a little from dividing them as floats.
        constexpr double slack = 1e-15;
        result.low *= result.low < 0 ? 1 + slack : 1 - slack;
        result.high *= result.high < 0 ? 1 - slack : 1 + slack;
        if (!is_finite(divisor)) return {-real_infinity, real_infinity, false};
    }
    return result;
}

}  // namespace

Range range_of_operation(Op op, const std::vector<Value>& operands, const std::vector<Range>& ranges) {
    switch (op) {
        case Op::add: return ranges[0] + ranges[1];
        case Op::multiply:
        case Op::product: return product(operands, ranges);
        case Op::floor_divide:
        case Op::modulo: return division(op, ranges[0], ranges[1]);
        case Op::power: return ranges[0].low >= 1 ? power(ranges[0], ranges[1]) : Range{};
        case Op::shift_left: return ranges[0] * power(Range::only(2), ranges[1]);
        case Op::bit_and:
        case Op::bit_or:
        case Op::bit_xor: return bitwise(op, ranges[0], ranges[1]);
        case Op::minimum:
        case Op::maximum: return extreme(op, ranges);
        case Op::select: return hull(ranges[1], ranges[2]);
        case Op::floor:
        case Op::ceil:
        case Op::round:
        case Op::to_int: return rounded(op, operands[0].real_range());
        default: return {};
    }
}

RealRange real_range_of_operation(Op op, const std::vector<Value>& operands) {
    const RealRange x = operands[0].real_range();
    switch (op) {
        case Op::to_float: return x;
        case Op::negate: return {-x.high, -x.low, x.has_nan};
        case Op::absolute: return {std::max({x.low, -x.high, 0.0}), std::max(x.high, -x.low), x.has_nan};
        case Op::multiply:
            if (operands[0] != operands[1]) return from_corners(op, x, operands[1].real_range());
            return {0, std::max(x.low * x.low, x.high * x.high), x.has_nan};
        case Op::add:
        case Op::subtract: return from_corners(op, x, operands[1].real_range());
        case Op::divide: return real_division(operands);
        case Op::sqrt: return {std::sqrt(std::max(x.low, 0.0)), std::sqrt(std::max(x.high, 0.0)), x.has_nan};
        case Op::sin:
        case Op::cos:
        case Op::tanh: return {-1, 1, x.has_nan};
        case Op::asin:
        case Op::atan: return {-1.5708, 1.5708, x.has_nan};
        case Op::acos: return {0, 3.1416, x.has_nan};
        case Op::cosh: return {1, real_infinity, x.has_nan};
        case Op::select: {
            const RealRange a = operands[1].real_range();
            const RealRange b = operands[2].real_range();
            return {std::min(a.low, b.low), std::max(a.high, b.high), a.has_nan || b.has_nan};
        }
        default: return {};
    }
}

RealRange to_real_range(const Range& range) {
    return {range.low == -infinity ? -real_infinity : static_cast<double>(range.low),
            range.high == infinity ? real_infinity : static_cast<double>(range.high), false};
}

}  // namespace dy2cpp::symbolic
