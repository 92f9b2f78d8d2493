// What the shape pass knows about one value of the program.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ir/ir.hpp"
#include "symbolic/value.hpp"

namespace dy2cpp::symbolic::shapes {

struct Content;
/// Null if nothing is known. Parts may be unknown too, until `Symbols::complete` names them.
using Datum = std::shared_ptr<const Content>;
using Sizes = std::vector<Value>;

struct Scalar {
    Value value;
    /// The arrays whose sizes it was computed from, to be shown if it makes the library raise.
    std::vector<Datum> measured = {};
};

struct Text {
    std::string text;
    /// Otherwise it spells symbols where the program's has numbers, and serves only as a message.
    bool is_exact = true;
};

struct Array {
    enum class Order : std::uint8_t { unknown, c, fortran, strided };

    Sizes sizes = {};
    bool has_rank = true;
    Order order = Order::unknown;
    /// For `strided`. A stride is right only where it matters: the array is not empty and the size is not 1.
    Sizes strides = {};
    bool is_mask = false;
    /// The user's expression that gave it this shape.
    SourceRange origin = {};
    /// If the library made it from one array on the way to something else, the user's array.
    Datum source = {};
};

/// A tuple or record, or what a list holds, when every item is known apart.
struct Items {
    std::vector<Datum> items;
};

/// The same, when they are not.
struct Run {
    Value length;
    /// What all the items have in common.
    Datum every;
};

/// Some of the entries of a dict whose keys are strings.
struct Entries {
    std::map<std::string, Datum> known;
};

/// One object, list or dict. Its contents are in the `Heap`.
struct Reference {
    std::uint32_t id = 0;
    /// The pass did not see it being made, so it may be the same as any other of its type.
    bool may_alias = false;
    const ir::Type* type = nullptr;
};

/// The members that a value of alternatives may be.
struct Choice {
    std::vector<std::pair<const ir::Type*, Datum>> members;
};

struct Slice {
    Datum start;
    Datum stop;
    Datum step;
};

/// `opaque` stands for an operand that is unknown, but certainly no scalar.
enum class Marker : std::uint8_t { none, new_axis, ellipsis, opaque };

struct Content {
    std::variant<Scalar, Text, Array, Items, Run, Entries, Reference, Choice, Slice, Marker, const ir::Expr*,
                 const ir::ExceptionClass*>
        form;
};

template <class Form>
Datum make(Form form) {
    return std::make_shared<const Content>(Content{std::move(form)});
}

template <class Form>
const Form* as(const Datum& datum) {
    return datum ? std::get_if<Form>(&datum->form) : nullptr;
}

inline bool is(const Datum& datum, Marker marker) { return as<Marker>(datum) && *as<Marker>(datum) == marker; }
inline Datum scalar(Value value) { return value ? make(Scalar{value}) : nullptr; }
inline Value value_of(const Datum& datum) { return as<Scalar>(datum) ? as<Scalar>(datum)->value : Value{}; }

/// How the pass treats the values of a type.
enum class Category : std::uint8_t {
    boolean,
    integer,
    real,
    text,
    array,
    fixed_tuple,
    long_tuple,
    list,
    /// Only with strings for keys.
    dict,
    object,
    alternatives,
    generator,
    other,
};

Category category_of(const ir::Type& type);
/// A list or a dict, whose contents are one place in the heap.
bool is_container(const ir::Type& type);
/// Negative if only the run decides it.
std::int64_t rank_of(const ir::Type& array_type);

/// Gives one value that stands for two different ones, or none.
using Reconcile = std::function<Value(Value, Value)>;
/// What is true of both. It is `first` itself if that loses nothing.
Datum merge(const Datum& first, const Datum& second, const Reconcile& reconcile);
/// The parts that are the same in both.
Datum common(const Datum& first, const Datum& second);
Run as_run(Pool& pool, const Items& items);

/// Calls `visit` for the datum and for each one inside it.
void for_each_part(const Datum& datum, const std::function<void(const Datum&)>& visit);

}  // namespace dy2cpp::symbolic::shapes
