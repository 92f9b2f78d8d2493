// The syntax tree of Python 3.12, plus the few nodes that only transforms create.
// Nodes belong to their module's arena and point at each other freely. An optional child is null when absent.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/source.hpp"

namespace dy2cpp::ast {

struct Symbol;
struct Scope;

// clang-format off
enum class Kind : std::uint8_t {
    // Expressions
    Constant, Name, Attribute, Subscript, Slice, Starred, Tuple, List, Set, Dict, Unary, Binary, Boolean, Compare,
    Conditional, Call, Lambda, Walrus, Comprehension, FormattedString, FormattedValue, Yield, YieldFrom, Await,
    Helper,
    // Statements
    ExpressionStatement, Assign, AugmentedAssign, AnnotatedAssign, Delete, Pass, Break, Continue, Return, Raise,
    Assert, If, While, For, Try, With, Match, FunctionDef, ClassDef, Import, ImportFrom, Global, Nonlocal, TypeAlias,
    IndexedWhile, Exit, Produce,
    // Patterns
    ValuePattern, CapturePattern, StarPattern, SequencePattern, MappingPattern, ClassPattern, OrPattern,
};

enum class UnaryOperator : std::uint8_t { plus, minus, invert, logical_not };
enum class BinaryOperator : std::uint8_t {
    add, subtract, multiply, matmul, divide, floor_divide, modulo, power, shift_left, shift_right, bit_or, bit_xor,
    bit_and,
};
enum class CompareOperator : std::uint8_t {
    equal, not_equal, less, less_equal, greater, greater_equal, is, is_not, in, not_in,
};
// clang-format on

struct Node {
    explicit Node(Kind node_kind) : kind(node_kind) {}
    virtual ~Node() = default;

    Kind kind;
    SourceRange range;
};

struct Expr : Node {
    using Node::Node;
};
struct Stmt : Node {
    using Node::Node;
};
struct Pattern : Node {
    using Node::Node;
};
using Block = std::vector<Stmt*>;

template <Kind K, class Base>
struct NodeOf : Base {
    static constexpr Kind static_kind = K;
    NodeOf() : Base(K) {}
};

/// Checked downcasts: null if `node` is null or of another kind.
template <class T>
T* as(Node* node) {
    return node != nullptr && node->kind == T::static_kind ? static_cast<T*>(node) : nullptr;
}
template <class T>
const T* as(const Node* node) {
    return node != nullptr && node->kind == T::static_kind ? static_cast<const T*>(node) : nullptr;
}

// ---------------------------------------------------------------------------------------------------- expressions

struct Constant : NodeOf<Kind::Constant, Expr> {
    enum class Type : std::uint8_t { none, ellipsis, boolean, integer, big_integer, real, imaginary, string, bytes };

    Type type = Type::none;
    std::int64_t integer = 0;  ///< boolean, integer
    double real = 0;           ///< real, imaginary
    /// string: UTF-8, with lone surrogates encoded like other code points. bytes: the bytes.
    /// big_integer: the literal with its base prefix, without underscores.
    std::string text;
};

/// Every use and every binding of a variable, whatever statement makes it.
struct Name : NodeOf<Kind::Name, Expr> {
    std::string id;
    Symbol* symbol = nullptr;
};

struct Attribute : NodeOf<Kind::Attribute, Expr> {
    Expr* object = nullptr;
    std::string name;
};
struct Subscript : NodeOf<Kind::Subscript, Expr> {
    Expr* object = nullptr;
    Expr* index = nullptr;
};
struct Slice : NodeOf<Kind::Slice, Expr> {
    Expr* start = nullptr;
    Expr* stop = nullptr;
    Expr* step = nullptr;
};
struct Starred : NodeOf<Kind::Starred, Expr> {
    Expr* value = nullptr;
};
struct Tuple : NodeOf<Kind::Tuple, Expr> {
    std::vector<Expr*> items;
};
struct List : NodeOf<Kind::List, Expr> {
    std::vector<Expr*> items;
};
struct Set : NodeOf<Kind::Set, Expr> {
    std::vector<Expr*> items;
};
struct Dict : NodeOf<Kind::Dict, Expr> {
    struct Entry {
        Expr* key = nullptr;  ///< null for `**value`
        Expr* value = nullptr;
    };
    std::vector<Entry> entries;
};
struct Unary : NodeOf<Kind::Unary, Expr> {
    UnaryOperator op = UnaryOperator::plus;
    Expr* operand = nullptr;
};
struct Binary : NodeOf<Kind::Binary, Expr> {
    BinaryOperator op = BinaryOperator::add;
    Expr* left = nullptr;
    Expr* right = nullptr;
};
struct Boolean : NodeOf<Kind::Boolean, Expr> {
    bool is_and = false;
    std::vector<Expr*> operands;
};
/// `operands[0] ops[0] operands[1] ops[1] ...`
struct Compare : NodeOf<Kind::Compare, Expr> {
    std::vector<CompareOperator> ops;
    std::vector<Expr*> operands;
};
struct Conditional : NodeOf<Kind::Conditional, Expr> {
    Expr* condition = nullptr;
    Expr* if_true = nullptr;
    Expr* if_false = nullptr;
};

struct Keyword {
    std::string name;  ///< empty for `**value`
    Expr* value = nullptr;
};
struct Call : NodeOf<Kind::Call, Expr> {
    Expr* callee = nullptr;
    std::vector<Expr*> arguments;
    std::vector<Keyword> keywords;
};

struct Parameter {
    enum class Passing : std::uint8_t { positional_only, normal, star, keyword_only, double_star };

    Passing passing = Passing::normal;
    Name* name = nullptr;
    Expr* annotation = nullptr;
    Expr* default_value = nullptr;
};
struct Lambda : NodeOf<Kind::Lambda, Expr> {
    std::vector<Parameter> parameters;
    Expr* body = nullptr;
    Scope* scope = nullptr;
};
struct Walrus : NodeOf<Kind::Walrus, Expr> {
    Name* target = nullptr;
    Expr* value = nullptr;
};

struct Comprehension : NodeOf<Kind::Comprehension, Expr> {
    enum class Result : std::uint8_t { list, set, dict, generator };
    struct Clause {
        Expr* target = nullptr;
        Expr* iterable = nullptr;
        std::vector<Expr*> conditions;
        bool is_async = false;
    };

    Result result = Result::list;
    Expr* key = nullptr;  ///< dict only
    Expr* value = nullptr;
    std::vector<Clause> clauses;
    /// Replaces `key`, `value` and `clauses` once lowered: nested IndexedWhile and If around one Produce.
    /// The outermost loop's source still belongs to the enclosing scope. Async comprehensions are not lowered.
    Stmt* loop = nullptr;
    Scope* scope = nullptr;
};

/// An f-string. Each part is a string Constant or a FormattedValue; `{x=}` is already expanded.
struct FormattedString : NodeOf<Kind::FormattedString, Expr> {
    std::vector<Expr*> parts;
};
struct FormattedValue : NodeOf<Kind::FormattedValue, Expr> {
    Expr* value = nullptr;
    char conversion = 0;  ///< 0, 's', 'r' or 'a'
    FormattedString* spec = nullptr;
};
struct Yield : NodeOf<Kind::Yield, Expr> {
    Expr* value = nullptr;
};
struct YieldFrom : NodeOf<Kind::YieldFrom, Expr> {
    Expr* value = nullptr;
};
struct Await : NodeOf<Kind::Await, Expr> {
    Expr* value = nullptr;
};

/// A function or built-in that a transform needs and that no user name can shadow. The Python printer defines it in
/// a prelude; type inference finds it in the library's `lowering` module, or else among the built-ins.
struct Helper : NodeOf<Kind::Helper, Expr> {
    std::string name;
};

// ----------------------------------------------------------------------------------------------------- statements

struct ExpressionStatement : NodeOf<Kind::ExpressionStatement, Stmt> {
    Expr* value = nullptr;
};
struct Assign : NodeOf<Kind::Assign, Stmt> {
    std::vector<Expr*> targets;
    Expr* value = nullptr;
};
struct AugmentedAssign : NodeOf<Kind::AugmentedAssign, Stmt> {
    Expr* target = nullptr;
    BinaryOperator op = BinaryOperator::add;
    Expr* value = nullptr;
};
struct AnnotatedAssign : NodeOf<Kind::AnnotatedAssign, Stmt> {
    Expr* target = nullptr;
    Expr* annotation = nullptr;
    Expr* value = nullptr;
    bool is_simple = true;  ///< the target is a name without parentheses
};
struct Delete : NodeOf<Kind::Delete, Stmt> {
    std::vector<Expr*> targets;
};
struct Pass : NodeOf<Kind::Pass, Stmt> {};
struct Break : NodeOf<Kind::Break, Stmt> {};
struct Continue : NodeOf<Kind::Continue, Stmt> {};
struct Return : NodeOf<Kind::Return, Stmt> {
    Expr* value = nullptr;
    bool is_implicit = false;  ///< stands for falling off the end
};
struct Raise : NodeOf<Kind::Raise, Stmt> {
    Expr* exception = nullptr;
    Expr* cause = nullptr;
};
struct Assert : NodeOf<Kind::Assert, Stmt> {
    Expr* condition = nullptr;
    Expr* message = nullptr;
};
struct If : NodeOf<Kind::If, Stmt> {
    Expr* condition = nullptr;
    Block body;
    Block orelse;
};
struct While : NodeOf<Kind::While, Stmt> {
    Expr* condition = nullptr;
    Block body;
    Block orelse;
};
struct For : NodeOf<Kind::For, Stmt> {
    Expr* target = nullptr;
    Expr* iterable = nullptr;
    Block body;
    Block orelse;
    bool is_async = false;
};
struct Try : NodeOf<Kind::Try, Stmt> {
    struct Handler {
        SourceRange range;
        Expr* type = nullptr;
        Name* name = nullptr;
        Block body;
    };

    Block body;
    std::vector<Handler> handlers;
    Block orelse;
    Block finally;
    bool is_star = false;  ///< `except*`
};
struct With : NodeOf<Kind::With, Stmt> {
    struct Item {
        Expr* manager = nullptr;
        Expr* target = nullptr;
    };

    std::vector<Item> items;
    Block body;
    bool is_async = false;
};
struct Match : NodeOf<Kind::Match, Stmt> {
    struct Case {
        Pattern* pattern = nullptr;
        Expr* guard = nullptr;
        Block body;
    };

    Expr* subject = nullptr;
    std::vector<Case> cases;
};

struct TypeParameter {
    int stars = 0;  ///< `T`, `*Ts` or `**P`
    Name* name = nullptr;
    Expr* bound = nullptr;
};
struct FunctionDef : NodeOf<Kind::FunctionDef, Stmt> {
    Name* name = nullptr;
    std::vector<Expr*> decorators;
    std::vector<TypeParameter> type_parameters;
    std::vector<Parameter> parameters;
    Expr* returns = nullptr;
    Block body;
    bool is_async = false;
    Scope* scope = nullptr;
};
struct ClassDef : NodeOf<Kind::ClassDef, Stmt> {
    Name* name = nullptr;
    std::vector<Expr*> decorators;
    std::vector<TypeParameter> type_parameters;
    std::vector<Expr*> bases;
    std::vector<Keyword> keywords;
    Block body;
    Scope* scope = nullptr;
};

struct Alias {
    SourceRange range;
    std::string name;        ///< dotted, or `*`
    Name* target = nullptr;  ///< what it binds: `a` for `import a.b`; null for `*`
    bool is_renamed = false;
};
struct Import : NodeOf<Kind::Import, Stmt> {
    std::vector<Alias> aliases;
};
struct ImportFrom : NodeOf<Kind::ImportFrom, Stmt> {
    int level = 0;  ///< leading dots
    std::string module;
    std::vector<Alias> aliases;
};
struct Global : NodeOf<Kind::Global, Stmt> {
    std::vector<Name*> names;
};
struct Nonlocal : NodeOf<Kind::Nonlocal, Stmt> {
    std::vector<Name*> names;
};
struct TypeAlias : NodeOf<Kind::TypeAlias, Stmt> {
    Name* name = nullptr;
    std::vector<TypeParameter> type_parameters;
    Expr* value = nullptr;
};

/// What a loop runs over, with calls to the unshadowed built-ins taken apart.
/// Evaluation order is `sources`, then `arguments`, each from left to right.
struct LoopSource {
    enum class Form : std::uint8_t {
        iterable,   ///< arguments: the iterable
        range,      ///< arguments: the one to three of the call
        enumerate,  ///< one source; arguments: the start, if given
        zip,        ///< one source or more; arguments: `strict`, if given
        reversed,   ///< one source, whose form is iterable or range
    };

    Form form = Form::iterable;
    SourceRange range;
    std::vector<LoopSource> sources;
    std::vector<Expr*> arguments;
};

/// A lowered `for`: `while has(source, index): target = source[index]; index += 1; body`.
/// It keeps its parts so that later stages can unroll it and count its turns; only printers spell it out.
struct IndexedWhile : NodeOf<Kind::IndexedWhile, Stmt> {
    LoopSource source;
    Expr* target = nullptr;
    Block body;
    Block orelse;
};

/// A `return` that is not in final position. It ends its path for every analysis; only printers spell it out.
struct Exit : NodeOf<Kind::Exit, Stmt> {
    Expr* value = nullptr;
};

/// Hands one item to the enclosing lowered comprehension.
struct Produce : NodeOf<Kind::Produce, Stmt> {
    Expr* key = nullptr;
    Expr* value = nullptr;
};

// ------------------------------------------------------------------------------------------------------- patterns

/// A literal or dotted name. `None`, `True` and `False` compare by identity.
struct ValuePattern : NodeOf<Kind::ValuePattern, Pattern> {
    Expr* value = nullptr;
};
/// `name`, `_` or `pattern as name`
struct CapturePattern : NodeOf<Kind::CapturePattern, Pattern> {
    Pattern* pattern = nullptr;
    Name* name = nullptr;
};
struct StarPattern : NodeOf<Kind::StarPattern, Pattern> {
    Name* name = nullptr;
};
struct SequencePattern : NodeOf<Kind::SequencePattern, Pattern> {
    std::vector<Pattern*> items;
};
struct MappingPattern : NodeOf<Kind::MappingPattern, Pattern> {
    std::vector<Expr*> keys;
    std::vector<Pattern*> values;
    Name* rest = nullptr;
};
struct ClassPattern : NodeOf<Kind::ClassPattern, Pattern> {
    Expr* type = nullptr;
    std::vector<Pattern*> positional;
    std::vector<std::string> keyword_names;
    std::vector<Pattern*> keyword_patterns;
};
struct OrPattern : NodeOf<Kind::OrPattern, Pattern> {
    std::vector<Pattern*> alternatives;
};

// --------------------------------------------------------------------------------------------------------- scopes

/// A variable. A name that nothing binds is a module symbol with no bindings: a built-in, or from `import *`.
struct Symbol {
    std::string name;
    Scope* scope = nullptr;
    /// Every node that binds or deletes it, dead code and inner scopes included.
    std::vector<const Name*> bindings;
    /// Made by a transform; printers choose a spelling that collides with nothing.
    bool is_generated = false;
    /// Mentioned in a function, lambda or generator expression nested in its scope.
    bool is_captured = false;
    /// Bound from such a nested scope: by `global`, `nonlocal`, or `:=` in a generator expression.
    bool is_rebound_inside = false;
};

struct Scope {
    enum class Form : std::uint8_t { module, function, class_body, comprehension, type_parameters };

    Form form = Form::module;
    Scope* parent = nullptr;
    const Node* owner = nullptr;  ///< null for the module
    std::vector<Symbol*> symbols;
    /// Variables of enclosing function and comprehension scopes that this scope, or one inside it, mentions outside
    /// annotations. For a comprehension the outermost iterable does not count.
    std::vector<Symbol*> free;
    bool is_generator = false;
};

/// One parsed file. It owns its source, nodes, scopes and symbols.
class Module {
public:
    template <class T>
    T* make(SourceRange range) {
        auto node = std::make_unique<T>();
        node->range = range;
        T* result = node.get();
        nodes_.push_back(std::move(node));
        return result;
    }
    Scope* make_scope(Scope::Form form, Scope* parent, const Node* owner);
    Symbol* make_symbol(Scope* home, std::string name);

    std::shared_ptr<const SourceFile> source;
    Block body;
    Scope* scope = nullptr;

private:
    std::vector<std::unique_ptr<Node>> nodes_;
    std::vector<std::unique_ptr<Scope>> scopes_;
    std::vector<std::unique_ptr<Symbol>> symbols_;
};

/// The text of the string that opens `body`, if one does.
std::optional<std::string> docstring(const Block& body);

}  // namespace dy2cpp::ast
