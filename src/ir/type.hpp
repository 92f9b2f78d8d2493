// Concrete types. They are unique: two types are the same exactly when their pointers are equal.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagnostics/source.hpp"

namespace dy2cpp::ir {

struct Expr;
struct Type;
struct Function;

/// A place that outlives a call: a module variable, a class attribute or a field.
struct Slot {
    std::string name;
    const Type* type = nullptr;
    /// Whether a flag beside it says if it has been assigned. Set by the pass that removes boundness checks.
    bool needs_flag = false;
};

/// An exception class that the user defined, or one of the runtime's.
struct ExceptionClass {
    std::string name;
    const ExceptionClass* base = nullptr;
    /// The runtime's C++ class is `dy::<name>`, and its descriptor `dy::<name>::type`.
    bool is_builtin = false;
    /// Of the user's class statement.
    SourceRange range = {};
    std::string docstring = {};
};

/// The fields of a heap object: an instance of a class, or a closure. One class may have several layouts.
struct Layout {
    std::string name;
    SourceRange range;
    std::string docstring;
    std::vector<Slot> fields;
    /// If set, the struct derives from `dy::exception_object` rather than `dy::object`.
    const ExceptionClass* exception = nullptr;
    /// For use as a key: `hash(self) -> int` and `equals(self, same type) -> bool`. Both null means identity.
    Function* hash = nullptr;
    Function* equals = nullptr;
    /// For an exception whose class defines `__str__`: `text(self) -> str`.
    Function* text = nullptr;
};

struct Type {
    enum class Kind : std::uint8_t {
        never,         ///< No value has it: `dy::never`, an empty struct. A function returning it only raises.
        none,          ///< `dy::none_t`
        unit,          ///< Known at translation time (a module, class or plain function): `dy::unit<id>`
        native,        ///< `cpp<arguments...>`, declared by the library
        number,        ///< `id`, as a template argument of a native type
        tuple,         ///< `std::tuple<arguments...>`; also a record, whose `field_names` are set
        object,        ///< `dy::ref<layout>`
        enumeration,   ///< `enum class name : std::int64_t`, whose enumerators are `field_names` with `values`
        alternatives,  ///< One of `arguments`: `std::optional`, a nullable `dy::ref` or `std::variant`
        kernel,        ///< A C++ lambda; it appears only as an argument of a primitive
    };

    Kind kind = Kind::never;
    /// As Python would write it, such as `list[int]`.
    std::string spelling;
    /// The class, function or module alone, such as `list`.
    std::string name;
    std::string cpp;
    /// Beyond `dy/core.hpp`; may be empty.
    std::string header;
    /// A native type's arguments may lead back to the type itself, as in a dict whose values are such dicts.
    std::vector<const Type*> arguments;
    std::vector<std::string> field_names;
    std::vector<std::int64_t> values;
    Layout* layout = nullptr;
    std::int64_t id = 0;  ///< Also the bits that the members of a `Flag` enumeration have among them.
    /// Alternatives hold at most one member of each family, in the order of their families; `none` comes first.
    /// A conversion takes a member to the one of the same family. Plain tuples of every length are one family.
    std::int64_t family = 0;
    /// Of the class statement of an enumeration or a record.
    SourceRange range = {};
    std::string docstring = {};
    /// For the last fields of a record of the user's, as far back as their defaults are constants.
    std::vector<const Expr*> defaults = {};
};

}  // namespace dy2cpp::ir
