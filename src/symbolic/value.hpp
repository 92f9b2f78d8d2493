// Symbolic ints, floats and bools with Python's semantics, in canonical form.
//
//     Pool pool;
//     const Value n = pool.symbol("n", Range::size());
//     (n + 1) * (n + 1) - n * (n + 2)        is the constant 1
//     floor_divide(2 * n + 3, 2)             is n + 1
//     less(n, n + 1)                         is True
//
// Ints are unbounded. An expression says what the result is if Python does not raise, so `0 * (1 // n)` is 0.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "symbolic/range.hpp"

namespace dy2cpp::symbolic {

enum class Type : std::uint8_t { boolean, integer, real };

/// A concrete value. The alternatives are in the order of `Type`.
using Number = std::variant<bool, Integer, double>;

enum class Op : std::uint8_t {
    // Made by `Pool`.
    constant,
    symbol,
    // Canonical forms, which `apply` makes and does not take.
    sum,           ///< an int: `offset()` plus each operand times its coefficient
    product,       ///< of two or more ints that are neither sums nor products
    non_negative,  ///< whether an int is at least 0
    zero,          ///< whether an int is 0
    // Two operands.
    add,
    subtract,
    multiply,
    divide,
    floor_divide,
    modulo,
    power,  ///< of two ints, it is an int only if the exponent is known not to be negative; otherwise a float
    shift_left,
    shift_right,
    bit_and,
    bit_or,
    bit_xor,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
    // One or more operands. `logical_and` and `logical_or` take the truth of each, and give a bool.
    minimum,
    maximum,
    logical_and,
    logical_or,
    // Condition, value if true, value if false. An int beside a float becomes a float, as in `minimum` and `maximum`.
    select,
    // One operand.
    logical_not,
    truth,
    negate,
    absolute,
    floor,
    ceil,
    round,
    to_int,
    to_float,
    is_integer,
    sqrt,
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    sinh,
    cosh,
    tanh,
};

class Pool;
struct Node;

/// A cheap handle, valid while its pool lives. `==` asks whether two expressions are the same; `equal` makes the
/// symbolic comparison.
class Value {
public:
    Value() = default;
    explicit Value(const Node* node) : node_(node) {}

    /// False for a default-constructed handle, on which nothing else may be called.
    explicit operator bool() const { return node_ != nullptr; }
    bool operator==(const Value&) const = default;

    Pool& pool() const;
    /// Grows in the order of creation, so it gives a reproducible order.
    std::size_t id() const;
    Op op() const;
    Type type() const;
    const std::vector<Value>& operands() const;
    /// Of a `sum`: one for each operand, and the constant term.
    const std::vector<Integer>& coefficients() const;
    Integer offset() const;
    /// Of a symbol.
    const std::string& name() const;

    std::optional<Number> constant() const;
    /// The constant, if this is an int or bool that fits.
    std::optional<std::int64_t> as_int() const;
    std::optional<bool> as_bool() const;
    /// The value in an example run, if each symbol has a hint. It may choose a fast path, and is never assumed.
    std::optional<Number> hint() const;
    /// What follows from the symbols' own ranges; `Environment::range` also uses facts. For an int or a bool.
    Range range() const;
    RealRange real_range() const;
    /// Each once, oldest first.
    const std::vector<Value>& symbols() const;
    /// Whether it has a symbol made by `Pool::fresh`.
    bool depends_on_data() const;
    /// The number of nodes when written as a tree. An expression that would grow too large becomes a fresh symbol.
    std::size_t size() const;

private:
    const Node* node_ = nullptr;
};

/// Owns expressions, and keeps one copy of each.
class Pool {
public:
    Pool();
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool();

    Value constant(Number number);
    Value integer(Integer number) { return constant(number); }
    Value real(double number) { return constant(number); }
    Value boolean(bool truth) { return constant(truth); }

    /// Each call makes a new symbol, whatever its name.
    Value symbol(std::string name, Range range, std::optional<Integer> hint = {});
    Value real_symbol(std::string name, RealRange range = {}, std::optional<double> hint = {});
    Value boolean_symbol(std::string name, std::optional<bool> hint = {});
    /// A symbol for what only the data decides, such as the length of `x[mask]`. `range` is for an int.
    Value fresh(std::string name, Type type, Range range = {});

    /// The one node equal to `node`, which is in canonical form. For the engine's own files.
    Value intern(Node node);

private:
    struct Storage;
    std::unique_ptr<Storage> storage_;
};

/// The canonical form of an operation. A bool counts as an int, and an int beside a float is converted.
Value apply(Op op, std::vector<Value> operands);

/// A second operand: a value, or an int.
class Operand {
public:
    Operand(Value value) : value_(value) {}            // NOLINT(google-explicit-constructor)
    Operand(std::int64_t number) : number_(number) {}  // NOLINT(google-explicit-constructor)
    Value beside(Value other) const { return value_ ? value_ : other.pool().integer(number_); }

private:
    Value value_;
    std::int64_t number_ = 0;
};

inline Value apply(Op op, Value left, Operand right) { return apply(op, {left, right.beside(left)}); }
inline Value operator+(Value left, Operand right) { return apply(Op::add, left, right); }
inline Value operator-(Value left, Operand right) { return apply(Op::subtract, left, right); }
inline Value operator*(Value left, Operand right) { return apply(Op::multiply, left, right); }
inline Value operator*(std::int64_t left, Value right) { return right * left; }
inline Value operator-(Value operand) { return apply(Op::negate, {operand}); }
inline Value negation(Value operand) { return apply(Op::logical_not, {operand}); }
inline Value floor_divide(Value left, Operand right) { return apply(Op::floor_divide, left, right); }
inline Value modulo(Value left, Operand right) { return apply(Op::modulo, left, right); }
inline Value minimum(Value left, Operand right) { return apply(Op::minimum, left, right); }
inline Value maximum(Value left, Operand right) { return apply(Op::maximum, left, right); }
inline Value less(Value left, Operand right) { return apply(Op::less, left, right); }
inline Value less_equal(Value left, Operand right) { return apply(Op::less_equal, left, right); }
inline Value greater(Value left, Operand right) { return apply(Op::greater, left, right); }
inline Value greater_equal(Value left, Operand right) { return apply(Op::greater_equal, left, right); }
inline Value equal(Value left, Operand right) { return apply(Op::equal, left, right); }
inline Value not_equal(Value left, Operand right) { return apply(Op::not_equal, left, right); }
inline Value both(Value left, Value right) { return apply(Op::logical_and, {left, right}); }
inline Value either(Value left, Value right) { return apply(Op::logical_or, {left, right}); }
inline Value select(Value condition, Value if_true, Value if_false) {
    return apply(Op::select, {condition, if_true, if_false});
}

/// Rebuilds `value` from the leaves up. `change` gets each rebuilt part, and returns it or what replaces it.
Value rewrite(Value value, const std::function<Value(Value)>& change);
Value substitute(Value value, Value symbol, Value replacement);
bool mentions(Value value, Value part);

/// Nothing where Python raises, a symbol has no value, or an int is not finite.
std::optional<Number> evaluate(Value value, const std::function<std::optional<Number>(Value)>& symbol_value);
/// As Python source, such as `n // 2 + 1`.
std::string to_string(Value value);

}  // namespace dy2cpp::symbolic

template <>
struct std::hash<dy2cpp::symbolic::Value> {
    std::size_t operator()(dy2cpp::symbolic::Value value) const { return value.id(); }
};
