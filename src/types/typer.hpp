// One run over one specialisation: an abstract interpreter that writes flat IR as it goes.
// This is its state and its IR builder. The rules for each construct are free functions, declared in rules.hpp.
#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <utility>

#include "types/engine.hpp"
#include "types/environment.hpp"

namespace dy2cpp::types {

/// Thrown when control cannot go on: after a jump, a raise, or a value of type `never`.
/// Whatever opened the branch catches it.
struct PathEnded {};
/// Says the same as the result of an action that `follow` runs. Every call ends in a jump, and throwing is slow.
inline constexpr Value path_ended{};

/// Sets a variable for the rest of a scope.
template <class T>
class Override {
public:
    Override(T& place, std::type_identity_t<T> value) : place_(place), saved_(std::exchange(place, std::move(value))) {}
    ~Override() { place_ = std::move(saved_); }
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;

private:
    T& place_;
    T saved_;
};

/// A path that waits to meet others. The conversions that the meeting needs go into `end`.
struct Edge {
    ir::Stmt* end = nullptr;
    Environment environment;
    Value value;
};

struct Target {
    /// Null for the end of the function.
    ir::Stmt* statement = nullptr;
    bool repeats = false;

    bool operator==(const Target&) const = default;
};

struct Jump {
    Target target;
    Edge edge;
};

/// A loop source whose parts have been evaluated.
struct Cursor {
    enum class Form : std::uint8_t { indexed, fixed, counting, enumerate, zip, fused };

    Form form = Form::indexed;
    /// The cursor, the fixed tuple, the first count, the start of `enumerate`, or the generator expression.
    Value value = {};
    Value stop = {};
    int step = 1;
    std::vector<Cursor> parts = {};
    /// Testing for an item may consume one, so each item is fetched before the next source is asked.
    bool is_lazy = false;
};

/// What a type parameter of the library stands for: a type, or the contents of a container.
struct TypeVariable {
    const Type* type = nullptr;
    Cell* cell = nullptr;
};
using TypeVariables = std::map<std::string, TypeVariable>;

/// One call being typed: the specialisation's own, or an inlined one.
struct Frame {
    Function* function = nullptr;
    Site* site = nullptr;
    Target exit = {};
    Target break_target = {};
    Target continue_target = {};
    std::vector<Value> arguments = {};
    /// Set while the result annotation of a primitive is evaluated.
    const TypeVariables* type_variables = nullptr;
    /// The innermost class whose body is running.
    Class* cls = nullptr;
    /// What a bare `raise` raises.
    Value handled_exception = {};
    /// Takes the items of the innermost comprehension.
    std::function<void(const ast::Produce&)> produce = {};
    /// The outermost source of a generator expression is evaluated before its loop is entered.
    std::pair<const ast::Stmt*, Cursor> early_source = {};
};

/// A generator expression whose loop has not been placed yet, in the hope that its consumer can take it in.
struct DeferredGenerator {
    const ast::Comprehension* node = nullptr;
    Frame* frame = nullptr;
    Cursor source;
};
struct CannotFuse {
    const ir::Variable* generator;
};
/// A generator expression whose own code is being typed in place, and how many of `Typer::handled` are outside it.
struct FusedProducer {
    const ir::Variable* generator = nullptr;
    std::size_t outer_handlers = 0;
};

class Typer {
public:
    Typer(Engine& owner, Specialisation& subject);

    // Building blocks
    ir::Expr* expression(ir::Expr::Op op, const Type* type, std::vector<ir::Expr*> operands = {});
    ir::Stmt* statement(ir::Stmt::Op op, ir::Expr* value = nullptr);
    ir::Variable* variable(const Type* type, std::string name);
    ir::Expr* operand(Value value);
    ir::Expr* place(Value storage);
    void assign(ir::Expr* target, ir::Expr* value);
    /// Evaluates `value` here, into a temporary. Ends the path if `type` is `never`.
    Value emit(ir::Expr* value, const Type* type);
    Value apply(const ir::Primitive& primitive, const std::vector<Value>& operands, const Type* result);
    /// `target` must hold the value, or the value must be known to fit it.
    Value convert(Value value, const Type* target);
    Value make_tuple(const std::vector<Value>& items, Class* record = nullptr, std::vector<std::string> names = {});
    Value item(Value tuple, std::size_t index);
    std::vector<Value> items(Value tuple);
    /// What a tuple was made of, so that its items need not be read back; null if that is not known.
    const std::vector<Value>* known_items(Value tuple) const;
    void know_items(const ir::Variable* tuple, std::vector<Value> items);

    Value none() const { return {types.none()}; }
    Value boolean(bool value) { return {engine.constant_bool(value)}; }
    Value integer(std::int64_t value);
    Value real(double value);
    Value text(std::string value);
    const Type* bool_type() { return engine.builtin_type("bool"); }
    const Type* int_type() { return engine.builtin_type("int"); }
    const Type* str_type() { return engine.builtin_type("str"); }

    // Ways to end a path
    [[noreturn]] void unreachable();
    /// Raises at run time, and is no error.
    [[noreturn]] void raise(const std::string& exception, const std::string& message);
    /// Python is certain to raise here. It is an error unless callers handle it.
    [[noreturn]] void fail(const std::string& exception, const std::string& message, const std::string& help = "");
    [[noreturn]] void refuse(const std::string& message, const std::string& help = "");
    [[noreturn]] void report(Finding finding);
    void note_call(Specialisation* callee);

    /// Where something is allocated by the construct being typed; `tag` tells several apart.
    Site* here(const void* tag = nullptr) { return site->child(node)->child(tag); }
    Cell* cell_at(Site* where, std::size_t index);
    Module& module() const { return *frame->function->module; }

    /// How to take back a trial: its findings and jumps go, and so does the IR written to the current block.
    struct Checkpoint {
        ir::Block* block;
        std::size_t statements;
        std::size_t findings;
        std::size_t jumps;
        Environment environment;
    };
    Checkpoint checkpoint() const;
    void roll_back(const Checkpoint& point);

    Engine& engine;
    TypeTable& types;
    Specialisation& specialisation;

    ir::Block* block = nullptr;
    Environment environment;
    Frame* frame = nullptr;
    Site* site = nullptr;
    const ast::Node* node = nullptr;
    /// The innermost construct that the user wrote.
    SourceRange range;
    /// The innermost construct of all, for those who debug the library.
    SourceRange inner_range;

    std::vector<Finding> findings;
    std::vector<Jump> jumps;
    /// The classes that the enclosing handlers catch.
    std::vector<const Class*> handled;
    /// How many run-time branches and loops enclose this point.
    int condition_depth = 0;
    int inline_depth = 0;
    /// Goes up with every call, inlined ones included, so that a plain read or write can be told from a computed one.
    std::size_t call_count = 0;
    /// The last path ended because of an error rather than by design.
    bool ended_in_error = false;
    /// Only a type is wanted, so a generator expression may be looped over without being used up.
    bool is_trial = false;
    /// An operand has no type but a vacant None, or is part of such an operation.
    bool is_lenient = false;

    /// One variable for each type that a local takes, and its flag if it needs one.
    std::map<std::pair<const Local*, const Type*>, ir::Variable*> versions;
    std::unordered_map<const Local*, Value> flags;
    /// Inside `try`, the storage that the handlers will read, and every assignment made.
    Environment pinned;
    std::vector<std::pair<const Frame*, Binding>>* assignments = nullptr;
    /// What earlier passes over an enclosing loop learned about each loop's head.
    std::map<const Site*, Environment> loop_heads;
    std::unordered_map<const ir::Variable*, DeferredGenerator> deferred;
    /// The loops whose bodies are being typed inside a fused generator expression.
    std::vector<std::pair<const Frame*, const ast::Stmt*>> fused_consumers;
    FusedProducer fused_producer;
    /// A subexpression that has been evaluated already, so that its test can be tried on each member.
    std::pair<const ast::Expr*, Value> substitution;

private:
    std::unordered_map<const ir::Variable*, std::vector<Value>> known_items_;
};

/// Makes `node` the construct being typed, for the rest of a scope.
class At {
public:
    At(Typer& typer, const ast::Node& node)
        : node_(typer.node, &node),
          inner_(typer.inner_range, node.range),
          range_(typer.range, node.range.in_user_code() || !typer.range.in_user_code() ? node.range : typer.range) {}

private:
    Override<const ast::Node*> node_;
    Override<SourceRange> inner_;
    Override<SourceRange> range_;
};

}  // namespace dy2cpp::types
