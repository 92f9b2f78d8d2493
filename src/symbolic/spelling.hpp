// How Python writes each operation. The printer and the parser of formulas share it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

/// Loosest first.
enum class Precedence : std::uint8_t {
    choice,
    logical_or,
    logical_and,
    logical_not,
    comparison,
    bit_or,
    bit_xor,
    bit_and,
    shift,
    sum,
    product,
    sign,
    power,
    call,
};

inline Precedence tighter(Precedence level) { return static_cast<Precedence>(static_cast<int>(level) + 1); }

struct Spelling {
    Op op;
    std::string_view text;
    Precedence precedence = Precedence::call;
};

inline constexpr auto spellings = std::to_array<Spelling>({
    {Op::logical_or, "or", Precedence::logical_or},
    {Op::logical_and, "and", Precedence::logical_and},
    {Op::logical_not, "not", Precedence::logical_not},
    {Op::less, "<", Precedence::comparison},
    {Op::less_equal, "<=", Precedence::comparison},
    {Op::greater, ">", Precedence::comparison},
    {Op::greater_equal, ">=", Precedence::comparison},
    {Op::equal, "==", Precedence::comparison},
    {Op::not_equal, "!=", Precedence::comparison},
    {Op::bit_or, "|", Precedence::bit_or},
    {Op::bit_xor, "^", Precedence::bit_xor},
    {Op::bit_and, "&", Precedence::bit_and},
    {Op::shift_left, "<<", Precedence::shift},
    {Op::shift_right, ">>", Precedence::shift},
    {Op::add, "+", Precedence::sum},
    {Op::subtract, "-", Precedence::sum},
    {Op::multiply, "*", Precedence::product},
    {Op::product, "*", Precedence::product},
    {Op::divide, "/", Precedence::product},
    {Op::floor_divide, "//", Precedence::product},
    {Op::modulo, "%", Precedence::product},
    {Op::negate, "-", Precedence::sign},
    {Op::power, "**", Precedence::power},
    {Op::minimum, "min"},
    {Op::maximum, "max"},
    {Op::truth, "bool"},
    {Op::absolute, "abs"},
    {Op::floor, "floor"},
    {Op::ceil, "ceil"},
    {Op::round, "round"},
    {Op::to_int, "int"},
    {Op::to_float, "float"},
    {Op::is_integer, "is_integer"},
    {Op::sqrt, "sqrt"},
    {Op::sin, "sin"},
    {Op::cos, "cos"},
    {Op::tan, "tan"},
    {Op::asin, "asin"},
    {Op::acos, "acos"},
    {Op::atan, "atan"},
    {Op::sinh, "sinh"},
    {Op::cosh, "cosh"},
    {Op::tanh, "tanh"},
});

}  // namespace dy2cpp::symbolic
