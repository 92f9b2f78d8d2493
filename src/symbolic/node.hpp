// What the engine's own files share: the node behind a `Value`, and the rules for each kind of operation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "symbolic/value.hpp"

namespace dy2cpp::symbolic {

struct Node {
    Op op = Op::constant;
    Type type = Type::integer;
    std::vector<Value> operands = {};
    std::vector<Integer> coefficients = {};
    /// A constant, the offset of a sum, or the hint of a symbol.
    std::optional<Number> number = {};
    std::string name = {};

    // The pool derives these, except for a symbol.
    Range range = {};
    RealRange real_range = {};
    bool depends_on_data = false;
    std::vector<Value> symbols = {};
    std::size_t size = 1;
    std::size_t id = 0;
    Pool* pool = nullptr;
};

inline bool is_older(Value left, Value right) { return left.id() < right.id(); }
/// The constant, if `value` is an int constant.
std::optional<Integer> integer_constant(Value value);
/// The node as it is given, or the constant that its operands or its range make it.
Value make_node(Op op, Type type, std::vector<Value> operands);

// numbers.cpp
/// Python's result for operands that are already converted as `apply` converts them. Nothing if it raises or is too
/// large.
std::optional<Number> fold(Op op, const std::vector<Number>& operands);

// intervals.cpp
/// The range of an int operation whose operands lie in `ranges`. Not for a sum.
Range range_of_operation(Op op, const std::vector<Value>& operands, const std::vector<Range>& ranges);
RealRange real_range_of_operation(Op op, const std::vector<Value>& operands);
RealRange to_real_range(const Range& range);

// integers.cpp, conditions.cpp
Value apply_to_integers(Op op, std::vector<Value> operands);
Value compare(Op op, Value left, Value right);
Value truth_of(Value value);
Value negation_of(Value condition);
/// `op` is `logical_and` or `logical_or`.
Value connect(Op op, const std::vector<Value>& conditions);

}  // namespace dy2cpp::symbolic
