// The expressions in which a primitive declares its meaning: Python's, over its operands.
//
//     0 <= $1 < len($0)        and(<=(0, $1), <($1, len($0)))
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ir/ir.hpp"
#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

struct Formula {
    enum class Kind : std::uint8_t {
        constant,       ///< `number`
        operand,        ///< `$1`: `index`
        operands_from,  ///< `$1*`: `index`
        type_argument,  ///< `$T0`: `index`
        name,           ///< `name`, such as `result`
        operation,      ///< `op` of `arguments`: an operator, or a function that `Op` has, such as `min` or `int`
        call,           ///< any other function: `name`, `arguments`
        tuple,          ///< `(a, b)`: `arguments`
        subscript,      ///< `a[b]`: `arguments`
    };

    Kind kind = Kind::constant;
    Number number;
    std::size_t index = 0;
    std::string name;
    Op op = Op::constant;
    std::vector<Formula> arguments;
};

/// The tree lives as long as the thread. Text that is no formula is a fault in the library, and an internal error.
const Formula& parse_formula(const std::string& text);
/// What the primitive declares with this keyword; otherwise null.
const Formula* declared(const ir::Primitive& primitive, const std::string& keyword);

/// Computes constants and operations, and leaves every other node to `resolve`. An empty value from that means that
/// nothing is known, and makes the whole result empty.
Value evaluate(Pool& pool, const Formula& formula, const std::function<Value(const Formula&)>& resolve);

}  // namespace dy2cpp::symbolic
