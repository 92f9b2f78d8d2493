// The primitives of int, bool, float and math.
#include "constants/table.hpp"
#include "dy/floating.hpp"
#include "dy/integer.hpp"
#include "dy/math.hpp"

namespace dy2cpp::constants {
namespace {

void add_integer_operators(Table& table) {
    const std::map<std::string, Int (*)(Int, Int)> binary{
        {"dy::add($, $)", dy::add},
        {"dy::subtract($, $)", dy::subtract},
        {"dy::multiply($, $)", dy::multiply},
        {"dy::floor_div($, $)", dy::floor_div},
        {"dy::mod($, $)", dy::mod},
        {"dy::shift_left($, $)", dy::shift_left},
        {"dy::shift_right($, $)", dy::shift_right},
        {"dy::wrapping_add($, $)", dy::wrapping_add},
        {"dy::wrapping_sub($, $)", dy::wrapping_sub},
        {"dy::wrapping_mul($, $)", dy::wrapping_mul},
        {"dy::wrapping_shift_left($, $)", dy::wrapping_shift_left},
        {"dy::wrapping_pow($, $)", dy::wrapping_pow},
        {"$ & $", [](Int a, Int b) { return a & b; }},
        {"$ | $", [](Int a, Int b) { return a | b; }},
        {"$ ^ $", [](Int a, Int b) { return a ^ b; }},
    };
    for (const auto& [operation, function] : binary) table.add<Int, Int>(operation, function);
    table.add<Int, Int>("dy::power($, $)", [](Int base, Int exponent) {
        require(exponent >= 0);
        return dy::power(base, exponent);
    });
    table.add<Int, Int, Int>("dy::power_mod($, $, $)", dy::power_mod);
    table.add<Int, Int>("dy::true_div($, $)", dy::true_div);
    table.add<Int, Int>("dy::divmod($, $)", dy::divmod);
    table.add<Int>("dy::negate($)", dy::negate);
    table.add<Int>("~$", [](Int a) { return ~a; });
    table.add<bool, bool>("dy::both($, $)", dy::both);
    table.add<bool, bool>("dy::either($, $)", dy::either);
}

void add_integer_methods(Table& table) {
    table.add<Int>("dy::int_abs($)", dy::int_abs);
    table.add<Int>("dy::int_hash($)", dy::int_hash);
    table.add<Int>("dy::bit_length($)", dy::bit_length);
    table.add<Int>("dy::bit_count($)", dy::bit_count);
    table.add<Int, Int>("dy::round_int($, $)", dy::round_int);
    table.add<Int>("static_cast<std::int64_t>($)", [](Int a) { return a; });
    table.add<Int>("static_cast<double>($)", [](Int a) { return static_cast<double>(a); });
    table.add<dy::bytes, dy::str, bool>("dy::int_from_bytes($, $, $)", dy::int_from_bytes);
    table.add<Int, Int, dy::str, bool>("dy::int_to_bytes($, $, $, $)", [](Int a, Int length, const auto&... rest) {
        return dy::int_to_bytes(a, modest(length), rest...);
    });
}

void add_float_operators(Table& table) {
    const std::map<std::string, double (*)(double, double)> binary{
        {"$ + $", [](double a, double b) { return a + b; }},
        {"$ - $", [](double a, double b) { return a - b; }},
        {"$ * $", [](double a, double b) { return a * b; }},
        {"$ / $", dy::divide},
        {"dy::divide($, $)", dy::divide},
        {"dy::float_floor_div($, $)", dy::float_floor_div},
        {"dy::float_mod($, $)", dy::float_mod},
        {"dy::float_power($, $)", dy::float_power},
    };
    for (const auto& [operation, function] : binary) table.add<double, double>(operation, function);
    table.add<double, double>("dy::float_divmod($, $)", dy::float_divmod);
    table.add<double, Int>("dy::compare($, $)", dy::compare);
    table.add<double>("-$", std::negate());
}

void add_float_methods(Table& table) {
    table.add<double>("dy::float_abs($)", dy::float_abs);
    table.add<double>("dy::float_hash($)", dy::float_hash);
    table.add<double>("dy::truncate($)", dy::truncate);
    table.add<double>("dy::floor_to_int($)", dy::floor_to_int);
    table.add<double>("dy::ceil_to_int($)", dy::ceil_to_int);
    table.add<double>("dy::round_to_int($)", dy::round_to_int);
    table.add<double, Int>("dy::round_float($, $)", dy::round_float);
    table.add<double>("dy::is_integer($)", dy::is_integer);
    table.add<double>("dy::integer_ratio($)", dy::integer_ratio);
    table.add<double>("dy::float_to_hex($)", dy::float_to_hex);
    table.add<dy::str>("dy::float_from_hex($)", dy::float_from_hex);
}

template <class Text>
void add_parsing(Table& table) {
    const auto parse_int = [](const auto&... operands) { return dy::parse_int(operands...); };
    table.add<Text>("dy::parse_int($)", parse_int);
    table.add<Text, Int>("dy::parse_int($)", parse_int);
    table.add<Text>("dy::parse_float($)", [](const Text& text) { return dy::parse_float(text); });
}

/// Only the functions that have one right answer. The others round as the C library of the target does.
void add_exact_math(Table& table) {
    table.add<double>("dy::math::sqrt($)", dy::math::sqrt);
    table.add<double>("dy::math::ulp($)", dy::math::ulp);
    table.add<double>("dy::math::isnan($)", dy::math::isnan);
    table.add<double>("dy::math::isinf($)", dy::math::isinf);
    table.add<double>("dy::math::isfinite($)", dy::math::isfinite);
    table.add<double>("dy::math::frexp($)", dy::math::frexp);
    table.add<double>("dy::math::modf($)", dy::math::modf);
    table.add<double, double>("dy::math::copysign($, $)", dy::math::copysign);
    table.add<double, double>("dy::math::fmod($, $)", dy::math::fmod);
    table.add<double, double>("dy::math::remainder($, $)", dy::math::remainder);
    table.add<double, Int>("dy::math::ldexp($, $)", dy::math::ldexp);
    table.add<double, double, Int>("dy::math::nextafter($, $, $)", dy::math::nextafter);
    table.add<Int>("dy::math::isqrt($)", dy::math::isqrt);
    table.add<Int>("dy::math::factorial($)", dy::math::factorial);
    table.add<Int, Int>("dy::math::gcd($, $)", dy::math::gcd);
    table.add<Int, Int>("dy::math::lcm($, $)", dy::math::lcm);
    table.add<Int, Int>("dy::math::comb($, $)", dy::math::comb);
    table.add<Int, Int>("dy::math::perm($, $)", dy::math::perm);
}

}  // namespace

void add_numbers(Table& table) {
    add_integer_operators(table);
    add_integer_methods(table);
    add_float_operators(table);
    add_float_methods(table);
    add_parsing<dy::str>(table);
    add_parsing<dy::bytes>(table);
    add_exact_math(table);
}

}  // namespace dy2cpp::constants
