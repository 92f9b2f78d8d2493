// Python does not use the C library's gamma functions but a Lanczos approximation, whose last digits differ.
#include <cmath>
#include <iterator>
#include <numbers>

#include "dy/math.hpp"

namespace dy::math {
namespace {

using std::numbers::pi;

// The 13-term approximation for doubles, as a ratio of polynomials with the constant terms first.
constexpr double lanczos_g = 6.024680040776729583740234375;
constexpr double numerator[] = {23531376880.410759688572, 42919803642.649098768957, 35711959237.355668049440,
                                17921034426.037209699919, 6039542586.3520280050642, 1439720407.3117216736632,
                                248874557.86205415651146, 31426415.585400194380614, 2876370.6289353724412254,
                                186056.26539522349504029, 8071.6720023658162106380, 210.82427775157934587250,
                                2.5066282746310002701649};
constexpr double denominator[] = {0,       39916800, 120543840, 150917976, 105258076, 45995730, 13339535,
                                  2637558, 357423,   32670,     1925,      66,        1};

double lanczos_sum(double x) {
    constexpr std::size_t terms = std::size(numerator);
    double above = 0, below = 0;
    for (std::size_t i = 0; i < terms; ++i) {
        // Large arguments use powers of 1 / x, which cannot overflow.
        above = x < 5 ? above * x + numerator[terms - 1 - i] : above / x + numerator[i];
        below = x < 5 ? below * x + denominator[terms - 1 - i] : below / x + denominator[i];
    }
    return above / below;
}

// sin(pi * x) for a positive x, which is reduced before it is multiplied.
double sin_pi(double x) {
    const double turn = std::fmod(x, 2.0);
    switch (static_cast<int>(std::round(2 * turn))) {
        case 0: return std::sin(pi * turn);
        case 1: return std::cos(pi * (turn - 0.5));
        case 2: return std::sin(pi * (1 - turn));
        case 3: return -std::cos(pi * (turn - 1.5));
        default: return std::sin(pi * (turn - 2));
    }
}

double in_range(double result) {
    if (std::isinf(result)) detail::throw_range_error();
    return result;
}

double approximate_gamma(double x) {
    constexpr double shift = lanczos_g - 0.5;
    const double size = std::fabs(x), base = size + shift;
    const double base_error = size > shift ? (base - size) - shift : (base - shift) - size;
    const double correction = base_error * lanczos_g / base;
    // A large power is applied in two halves, so that it does not overflow before the result does.
    const int factors = size < 140 ? 1 : 2;
    const double factor = std::pow(base, (size - 0.5) / factors);
    double result =
        x < 0 ? -pi / sin_pi(size) / size * std::exp(base) / lanczos_sum(size) : lanczos_sum(size) / std::exp(base);
    result += (x < 0 ? -correction : correction) * result;
    for (int i = 0; i < factors; ++i) result = x < 0 ? result / factor : result * factor;
    return result;
}

}  // namespace

double gamma(double x) {
    if (std::isnan(x) || x == HUGE_VAL) return x;
    if (x == std::floor(x) && x <= 0) detail::throw_domain_error();
    if (x == std::floor(x) && x <= 23) {
        double product = 1;  // Exact up to 22!.
        for (int factor = 2; factor < x; ++factor) product *= factor;
        return product;
    }
    if (std::fabs(x) < 1e-20) return in_range(1 / x);
    if (x < -200) return 0.0 / -sin_pi(-x);
    return in_range(x > 200 ? HUGE_VAL : approximate_gamma(x));
}

double lgamma(double x) {
    const double size = std::fabs(x);
    if (!std::isfinite(x)) return size;
    if (x == std::floor(x) && x <= 0) detail::throw_domain_error();
    if (x == 1 || x == 2) return 0;
    if (size < 1e-20) return -std::log(size);
    double result = std::log(lanczos_sum(size)) - lanczos_g;
    result += (size - 0.5) * (std::log(size + lanczos_g - 0.5) - 1);
    if (x < 0) result = std::log(pi) - std::log(std::fabs(sin_pi(size))) - std::log(size) - result;
    return in_range(result);
}

}  // namespace dy::math
