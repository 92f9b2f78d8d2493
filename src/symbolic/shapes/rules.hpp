// The functions that a primitive's formulas may call. docs/shape-pass.md lists them.
//
//     @reads("dy::matmul($a, $b)", raises="array", shape="matmul($a, $b)")
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "symbolic/formula.hpp"
#include "symbolic/layout.hpp"
#include "symbolic/shapes/state.hpp"

namespace dy2cpp::symbolic::shapes {

/// Thrown where an operation is certain to raise.
struct Failure {
    /// Empty if the shapes are not to blame, which leaves the failure to the run.
    std::string message = {};
    std::vector<Datum> arrays = {};
    /// The classes, any of which it may raise. NumPy and torch share primitives, and differ here.
    std::vector<std::string> exceptions = {"ValueError", "RuntimeError"};
};

using Arguments = std::vector<Datum>;

/// One use of a primitive.
struct Application {
    Symbols& symbols;
    Footprints& footprints;
    State& state;
    const ir::Expr& call;
    const Arguments& operands;
    /// The message of a failure is being computed, so texts may spell symbols.
    bool is_describing = false;
    /// No check so far is left to the run.
    bool is_proved = true;
    /// How many were put to the facts.
    std::size_t questions = 0;

    Datum evaluate(const Formula& formula);

    Value number(std::int64_t value) { return symbols.pool.integer(value); }
    Value simplified(Value value);
    bool proves(Value condition);
    /// False if the condition cannot hold. Otherwise it is a fact from here on.
    bool require(Value condition);
    /// What a list or dict holds; any other datum as it is.
    Datum contents(const Datum& datum);
    /// An int, or a sequence of them of known length.
    std::optional<Sizes> sizes(const Datum& datum);
    std::optional<std::vector<std::int64_t>> constants(const Datum& datum);
    /// Constants that are distinct axes of an array of this rank, counted from the start.
    std::optional<std::vector<std::size_t>> axes(const Datum& datum, std::size_t rank);

    std::string spell(Value value) const { return symbols.spell(value, state.facts); }
    std::string spell(const Sizes& sizes) const { return symbols.spell(sizes, state.facts); }
    std::string spell(const Datum& array) const;
};

using Rule = Datum (*)(Application&, const Arguments&);
using RuleTable = std::unordered_map<std::string_view, Rule>;

void add_array_rules(RuleTable& table);
void add_index_rules(RuleTable& table);
void add_joining_rules(RuleTable& table);
void add_layer_rules(RuleTable& table);
void add_layout_rules(RuleTable& table);
void add_product_rules(RuleTable& table);
void add_sequence_rules(RuleTable& table);
void add_view_rules(RuleTable& table);

/// The array, if it is one and its rank is known.
const Array* ranked(const Datum& datum);
Datum unranked();
/// An array that has just been allocated. With one axis, it is contiguous whatever the order.
Datum allocated(Sizes sizes, Array::Order order);
std::optional<Layout> layout_of(Pool& pool, const Array& array);
/// A view with this layout. Without strides, only its sizes are known.
Datum view_of(Pool& pool, Layout layout);

/// Widens `shape` so that `other` broadcasts to it. False if it cannot.
bool broadcast_sizes(Application& application, Sizes& shape, const Sizes& other);
/// Whether an array can be stretched to `target`. Extra leading axes of size 1 are allowed.
bool fits_into(Application& application, const Sizes& sizes, const Sizes& target);

}  // namespace dy2cpp::symbolic::shapes
