// Sums that carry their rounding errors along.
#include <cfloat>
#include <cmath>
#include <vector>

#include "dy/math.hpp"

namespace dy {
namespace {

/// A result and its rounding error, which add up to the exact value.
struct exact {
    double value;
    double error;
};

exact exact_sum(double a, double b) {
    const double sum = a + b, from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

exact exact_product(double a, double b) { return {a * b, std::fma(a, b, -(a * b))}; }

// Shewchuk's expansions: `parts` do not overlap, and are in rising order of size.
void add_to_expansion(std::vector<double>& parts, double value) {
    std::size_t kept = 0;
    for (const double part : parts) {
        const exact sum = exact_sum(value, part);
        if (sum.error != 0) parts[kept++] = sum.error;
        value = sum.value;
    }
    if (!std::isfinite(value)) raise(OverflowError::type, "intermediate overflow in fsum");
    parts.resize(kept);
    if (value != 0) parts.push_back(value);
}

double round_expansion(std::vector<double>& parts) {
    exact total{0, 0};
    for (; !parts.empty() && total.error == 0; parts.pop_back()) total = exact_sum(total.value, parts.back());
    if (parts.empty() || (total.error < 0) != (parts.back() < 0)) return total.value;
    // What looked like a tie is decided by the parts that are left.
    const double neighbour = total.value + 2 * total.error;
    return neighbour - total.value == 2 * total.error ? neighbour : total.value;
}

// `largest` is normal, and the largest size of a coordinate once that is divided by `unit`.
double scaled_norm(const double* first, const double* last, double largest, double unit) {
    const double scale = std::ldexp(1.0, -std::ilogb(largest) - 1);
    // Starting from 1 keeps the total larger than each square.
    double total = 1, product_errors = 0, sum_errors = 0;
    const auto add_product = [&](double a, double b) {
        const exact product = exact_product(a, b), sum = exact_sum(total, product.value);
        total = sum.value;
        product_errors += product.error;
        sum_errors += sum.error;
    };
    for (; first != last; ++first) add_product(*first / unit * scale, *first / unit * scale);
    const double root = std::sqrt(total - 1 + (product_errors + sum_errors));
    add_product(-root, root);
    return (root + (total - 1 + (product_errors + sum_errors)) / (2 * root)) / scale;
}

}  // namespace

double detail::euclidean_norm(const double* first, const double* last) {
    double largest = 0;
    bool has_nan = false;
    for (const double* x = first; x != last; ++x) {
        if (std::fabs(*x) > largest) largest = std::fabs(*x);
        has_nan |= std::isnan(*x);
    }
    if (has_nan && !std::isinf(largest)) return std::nan("");
    if (std::isinf(largest) || largest == 0 || last - first == 1) return largest;
    const double unit = largest < 0x1p-1024 ? DBL_MIN : 1;
    return unit * scaled_norm(first, last, largest / unit, unit);
}

double math::fsum(const list<double>& values) {
    std::vector<double> parts;
    double infinities = 0, specials = 0;
    for (const double value : values) {
        if (std::isfinite(value)) {
            add_to_expansion(parts, value);
            continue;
        }
        if (std::isinf(value)) infinities += value;
        specials += value;
        parts.clear();
    }
    if (std::isnan(infinities)) raise(ValueError::type, "-inf + inf in fsum");
    return specials != 0 ? specials : round_expansion(parts);
}

double math::sumprod(const list<double>& p, const list<double>& q) {
    double high = 0, low = 0, tiny = 0;
    std::int64_t i = 0;
    for (; i < p.size(); ++i) {
        const exact product = exact_product(p[i], q[i]), sum = exact_sum(high, product.value);
        if (!std::isfinite(sum.value)) break;
        const exact first = exact_sum(low, product.error), second = exact_sum(first.value, sum.error);
        high = sum.value;
        low = second.value;
        tiny = tiny + first.error + second.error;
    }
    const exact rounded = exact_sum(low, high);
    double total = tiny + rounded.error + rounded.value;
    for (; i < p.size(); ++i) total += p[i] * q[i];
    return total;
}

}  // namespace dy
