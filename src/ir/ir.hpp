// The typed, structured form of a program.
//
// Inference produces it flat: every operand is a constant or a temporary, so the statements alone fix the order of
// evaluation. `optimize` nests expressions again wherever that order cannot be observed.
//
//     total += weight(x) * 2        t1 = total; t2 = x; t3 = weight(t2); t4 = dy::mul(t3, 2);
//                                   t5 = dy::add(t1, t4); total = t5
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "diagnostics/source.hpp"
#include "ir/type.hpp"

namespace dy2cpp::ir {

struct Expr;
struct Stmt;
using Block = std::vector<Stmt*>;

/// What holds for an array in every run. Set by `symbolic::infer_shapes`; by default it says nothing.
struct KnownShape {
    static constexpr std::int64_t varies = -1;
    /// One for each axis, or none if not even the rank is known.
    std::vector<std::int64_t> sizes = {};
};

/// The sizes that a signature gives to an array, as in `float64[n, 3]`.
struct DeclaredShape {
    /// The parameter's name; empty for the result.
    std::string parameter;
    /// For an array inside tuples, its position in each, outermost first. Lists and optionals do not count.
    std::vector<std::size_t> items = {};
    /// The text for each axis: `3`, `n`, `2 * n + 1`, or `:` for any size.
    std::vector<std::string> sizes = {};
    SourceRange range = {};
    /// It is from an export comment or flag, and then overrides the annotations.
    bool is_from_export = false;
};

struct Variable {
    /// The user's name, or a hint for naming a generated variable. Not unique; may be empty for a temporary.
    std::string name;
    const Type* type = nullptr;
    /// Assigned by exactly one statement, which comes before every use.
    bool is_temporary = false;
    /// Written by the user, so worth keeping even where a copy could be propagated.
    bool is_named = false;
    /// A const reference to a value that stays put while it is in use. Set by `optimize`.
    bool is_borrowed = false;
    /// Of every array that it holds.
    KnownShape shape = {};
    /// Its one assignment is of a constant expression. Set by `optimize`.
    bool is_constant = false;
};

struct Global : Slot {
    std::string module;
    SourceRange range;
    /// Library state: computed by this function at first use, and always bound.
    Function* initializer = nullptr;
    /// The only value that it ever has, in which case no statement assigns it. Set by `optimize`.
    Expr* constant = nullptr;
    /// What it holds once it is initialised is never counted or freed, so threads may share it. Set by `optimize`.
    bool is_immortal = false;
};

/// An operation of the runtime, declared in the library.
struct Primitive {
    enum class Access : std::uint8_t { pure, reads, writes };
    /// For array loops, whose operands end with a kernel followed by one input for each parameter of the kernel.
    /// A `map` yields the array of the kernel's results; it can be spliced into any input of a `map` or `consumer`.
    enum class Fusion : std::uint8_t { none, map, consumer };

    /// C++ with `$0`, `$1`... for operands, `$2*` for all operands from the third on, `$R` for the result type and
    /// `$T0`, `$T1`... for type arguments. It is `$0 <operator> $1`, `<operator>$0`, `$0` or a postfix expression.
    /// An operand appears at most once. An empty `$2*` takes the comma before it away.
    std::string pattern;
    std::string header;
    Access access = Access::writes;
    /// Empty if it never raises; "any" if it may. Any other tag names one failure that looks the same wherever it
    /// happens, so that operations with equal tags can be reordered. The tag "overflow" stops the program and
    /// can be reordered with every other failure.
    std::string raises;
    Fusion fusion = Fusion::none;
    /// Bit `i` says that operand `i` has one fixed C++ type, so an int constant may be written `3`. Otherwise C++ may
    /// deduce a type from it, and it is written `std::int64_t{3}`.
    std::uint64_t plain_operands = 0;

    /// A cheaper pattern that cannot raise, and does the same wherever the formula `condition` holds.
    struct Shortcut {
        std::string condition;
        std::string pattern;
    };
    /// Formulas over the operands, by keyword: `value`, `checks`, `shape`... See `symbolic/formula.hpp`.
    std::map<std::string, std::string> meaning = {};
    /// The best comes first.
    std::vector<Shortcut> shortcuts = {};
};

/// bool, int (also an enumerator's value), float, or the contents of a str or bytes. Nothing, for a type with one
/// value.
using Literal = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

/// How the user wrote a number, or a tuple of them, that inference has folded.
struct Spelling {
    enum class Form : std::uint8_t {
        literal,
        local,      ///< `name`, assigned at `range`; parts: its definition
        global,     ///< `global`
        operation,  ///< `name` is a C++ operator; parts: its one or two operands
        tuple,      ///< parts: the items, null for those that are not spelled
    };

    Form form = Form::literal;
    Literal value = {};
    std::vector<const Spelling*> parts = {};
    std::string name = {};
    SourceRange range = {};
    Global* global = nullptr;

    /// Whether it is that number. An int also stands for the float that it converts to exactly.
    bool stands_for(const Literal& literal) const;
};

struct Expr {
    enum class Op : std::uint8_t {
        constant,         ///< `literal`, and perhaps its `spelling`
        local,            ///< `variable`
        global,           ///< `global`
        field,            ///< operands: object; `name`
        is_bound,         ///< operands: a global or field expression, which is not read
        call,             ///< `function`; operands: one for each parameter, of exactly its type
        primitive,        ///< `primitive`, `type_arguments`; operands: arguments
        allocate,         ///< a new object with no field bound
        make_tuple,       ///< operands: items
        tuple_item,       ///< operands: tuple; `index`
        convert,          ///< operands: value. See below.
        holds,            ///< operands: a value of alternatives; whether it is member `index`
        logical_not,      ///< operands: bool
        logical_and,      ///< operands: two bools; short-circuits. Made by `optimize` only, like the next two.
        logical_or,       ///<
        select,           ///< operands: condition, value if true, value if false
        exception_class,  ///< the `dy::exception_type` of `exception`
        yield,            ///< operands: the value; the result is what was sent
        kernel,           ///< a lambda: `parameters`, and a `body` that ends in `return_value` on every path
    };
    // `convert` never fails. It goes: from a member to alternatives; from alternatives to other alternatives or to a
    // member, where inference has shown that the value fits; between tuples of one length, item by item; from a tuple
    // or a `dy::tuple<T>` to a `dy::tuple<U>`; from a `dy::tuple<T>` back to a tuple whose length it is known to have;
    // between arithmetic and enumeration types, as a `static_cast`; between `dy::exception` and an exception object;
    // and from `never` to anything, in code that cannot run. Members and items convert in turn by the same rules.

    Op op = Op::constant;
    const Type* type = nullptr;
    std::vector<Expr*> operands;
    Literal literal;
    const Spelling* spelling = nullptr;
    Variable* variable = nullptr;
    Global* global = nullptr;
    Function* function = nullptr;
    const Primitive* primitive = nullptr;
    const ExceptionClass* exception = nullptr;
    std::vector<const Type*> type_arguments;
    std::string name;
    std::size_t index = 0;
    std::vector<Variable*> parameters;
    Block body;
    /// Of an array that it yields. For a `local`, the variable has it.
    KnownShape shape;
    /// For a `map` or `consumer`: its array inputs, and an array that it assigns to, are proved to have one shape.
    bool has_equal_shapes = false;
    /// For a primitive with a shape rule: the rule is proved to find no mismatch.
    bool has_fitting_shapes = false;
};

struct Stmt {
    enum class Op : std::uint8_t {
        evaluate,       ///< `value`
        assign,         ///< `target` (a local, global or field) = `value`, of the same type. It binds the place.
        unbind,         ///< `target`, a global or field, is no longer bound
        require_bound,  ///< unless `target`, a global or field, is bound, raises `exception` with `message`
        branch,         ///< if `value`: `body`, else `orelse`
        loop,           ///< repeats `body` until a jump leaves it; see `counter` and `carried`
        block,          ///< runs `body` once, in a scope of its own; a target for `leave`
        leave,          ///< jumps to the end of `destination`, an enclosing loop or block
        repeat,         ///< starts the next turn of `destination`, an enclosing loop
        return_value,   ///< `value`, of the result type of the function, generator or kernel
        raise,          ///< `value`, a `dy::exception`; or a new `exception` with the str `value`, or with `message`
        attempt,        ///< runs `body`; if that raises an `exception`, binds `caught` and runs `orelse`
        unreachable,    ///< follows an expression of type `never`, or stands where inference proved no path leads
    };

    Op op = Op::evaluate;
    /// In library code that was inlined, this is the user's call.
    SourceRange range;
    Expr* target = nullptr;
    Expr* value = nullptr;
    Block body;
    Block orelse;
    Stmt* destination = nullptr;
    /// For `attempt`, and `raise` with a message, always one of the runtime's classes.
    const ExceptionClass* exception = nullptr;
    std::string message;
    Variable* caught = nullptr;
    /// A loop's int variable: set to `value` on entry, changed by `step` after every turn, never assigned otherwise.
    Variable* counter = nullptr;
    int step = 0;
    /// The counter takes each item of `value` instead, a sequence that the body cannot resize. Set by `optimize`.
    bool is_over_items = false;
    /// Variables whose value may pass from one turn of a loop to the next, so that they are declared outside it.
    /// Set by `optimize`, like `can_raise`.
    std::vector<Variable*> carried;
    /// Whether the statement itself may raise, apart from those nested in it.
    bool can_raise = false;
    /// A block that must stay, because its variables are to be released at its end.
    bool is_scope = false;
    /// A loop with all its checks, which runs only if the guard of the fast copy beside it fails.
    bool is_fallback = false;
};

/// One specialisation of a Python function, or the top level of a module.
struct Function {
    /// How C++ declares it. A `member` has `self` as its first parameter. A `constructor` starts by allocating the
    /// object that it returns; a `factory` stands in for one where that is not so, or would not be safe.
    enum class Role : std::uint8_t { free, member, static_member, constructor, factory };

    std::string name;
    std::string module;
    /// The class that it is a method of, or the function that it is nested in.
    std::string owner;
    SourceRange range;
    std::string docstring;
    /// A closure's first parameter is the object that holds what it captured.
    std::vector<Variable*> parameters;
    /// For a generator, `dy::generator<Yielded, Sent, Returned>`.
    const Type* result = nullptr;
    Block body;
    /// The first parameter is `self` or a closure.
    bool is_method = false;
    bool is_generator = false;
    bool is_library = false;
    /// Declared in the generated header, for C++ callers.
    bool is_exported = false;
    /// It may be running several times at once. Set by `optimize`.
    bool is_recursive = false;
    /// From annotations and export signatures. They bind only callers in C++.
    std::vector<DeclaredShape> declared_shapes;
    /// Inference sets these for exported functions, and `optimize` for the rest. `home` is null for a free function.
    Role role = Role::free;
    const Type* home = nullptr;
    /// If exported: constants for its last parameters, which C++ callers may leave out.
    std::vector<Expr*> defaults;
    /// If exported: the globals that it uses and that calls may change. Set by `optimize`.
    std::vector<const Global*> mutable_state;
};

struct Program {
    /// The main module's name, which becomes the namespace.
    std::string name;
    std::string docstring;
    /// Callees may come after their callers.
    std::vector<Function*> functions;
    std::vector<Global*> globals;
    std::vector<const Type*> types;
    std::vector<const ExceptionClass*> exception_classes;
    /// The public enumerations and exception classes, which the header declares even if no function names them.
    std::vector<const Type*> exported_types;
    std::vector<const ExceptionClass*> exported_exceptions;
    /// The main module's top level; it calls those of the modules that it imports. It runs once, before any exported
    /// function, and is all that an executable runs.
    Function* top_level = nullptr;
    /// The `if __name__ == "__main__":` part is included in `top_level`, which `main` should call.
    bool has_main = false;
    const Type* bool_type = nullptr;
    const Type* int_type = nullptr;
    const Type* none_type = nullptr;

    /// Owns every node above. No expression or statement is shared between two parents.
    struct Storage {
        std::deque<Expr> expressions;
        std::deque<Stmt> statements;
        std::deque<Variable> variables;
        std::deque<Function> functions;
        std::deque<Global> globals;
        std::deque<Type> types;
        std::deque<Layout> layouts;
        std::deque<Primitive> primitives;
        std::deque<Spelling> spellings;
        std::deque<ExceptionClass> exception_classes;
    } storage;
};

}  // namespace dy2cpp::ir
