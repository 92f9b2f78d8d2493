// The typing rules, by the file that holds them. Each writes IR at the typer's current point, and may end the path.
#pragma once

#include "types/typer.hpp"

namespace dy2cpp::types {

using ExprOp = ir::Expr::Op;
using StmtOp = ir::Stmt::Op;
using Action = std::function<Value()>;

// ------------------------------------------------------------------------------------------------------- flow.cpp

/// Says which bindings are still needed where paths meet.
using Keep = std::function<bool(const Binding&)>;

/// Runs `action` in `block`. Returns the path's open end, unless it ended.
std::optional<Edge> follow(Typer& t, ir::Block& block, Environment environment, const Action& action);
[[noreturn]] void jump(Typer& t, Target target, Value value);
/// The same, but it returns `path_ended`.
[[nodiscard]] Value end_with_jump(Typer& t, Target target, Value value);
/// Takes the jumps to `target`. Once they have been conformed, `close_jumps` must send them on their way.
std::vector<Edge> take_jumps(Typer& t, Target target);
void close_jumps(Typer& t, const std::vector<Edge>& edges, Target target);
Environment joined(Typer& t, const std::vector<const Environment*>& environments, const Keep& keep);
/// Moves the edge's variables to where `environment` has them.
void conform(Typer& t, Edge& edge, const Environment& environment);
/// Goes on from where the edges meet, with the join of their values.
Value merge(Typer& t, std::vector<Edge>& edges, const Keep& keep = {});
/// Merges the paths that fall off the end of `statement`'s body with those that leave it.
Value merge_exits(Typer& t, ir::Stmt* statement, std::optional<Edge> fall_through, const Keep& keep = {});
/// The open ends of a branch on a bool that is not constant.
std::vector<Edge> branch_on(Typer& t, Value truth, const Action& if_true, const Action& if_false);
Value choose(Typer& t, Value truth, const Action& if_true, const Action& if_false, const Keep& keep = {});
/// Applies `action` to each member of a union in turn. It fails only if it fails for all of them.
Value dispatch(Typer& t, Value value, const std::function<Value(Value)>& action);
/// Marks the findings since `first` as concerning only some of the possible cases.
void tolerate(Typer& t, std::size_t first);
/// The type of `action`, without running it.
const Type* try_out(Typer& t, const Action& action);
Keep live_after(const Typer& t, const ast::Stmt& statement);
Keep live_at_head(const Typer& t, const ast::Stmt& statement);

// ------------------------------------------------------------------------------------------------- conditions.cpp

struct Condition {
    Value value;
    Value truth;
    /// The current environment, narrowed by each outcome.
    Environment if_true;
    Environment if_false;
};

Value truth(Typer& t, Value value);
Value negate(Typer& t, Value truth);
Condition test(Typer& t, const ast::Expr& expression);
Value choose(Typer& t, const Condition& condition, const Action& if_true, const Action& if_false,
             const Keep& keep = {});
Value evaluate_boolean(Typer& t, const ast::Boolean& node, std::size_t first = 0);

// -------------------------------------------------------------------------------------------------- variables.cpp

Local& local_for(Typer& t, const ast::Symbol& symbol);
ir::Variable* version_of(Typer& t, const Local& local, const Type* type);
Value read_binding(Typer& t, const Binding& binding);
/// Prepares the flags and boxes of a scope's variables.
void enter_scope(Typer& t, const ast::Scope& scope);
void leave_scope(Typer& t, const ast::Scope& scope);
void bind_parameter(Typer& t, const ast::Symbol& symbol, Value value);
Value load_name(Typer& t, const ast::Name& name);
void store_name(Typer& t, const ast::Name& name, Value value);
void delete_name(Typer& t, const ast::Name& name);
bool is_box(Typer& t, const Type* type);
/// Marks something that the specialisation's earlier statements should have known, and has it typed again.
void learn(Typer& t, bool& fact);

// ---------------------------------------------------------------------------------------------------- globals.cpp

bool is_global(Typer& t, const ast::Symbol& symbol);
ir::Expr* global_place(Typer& t, const Slot& slot);
Value is_bound(Typer& t, ir::Expr* place);
void require_bound(Typer& t, ir::Expr* place, const std::string& exception, const std::string& message);
Value load_slot(Typer& t, const Slot& slot);
void store_slot(Typer& t, const Slot& slot, Value value);
Value load_global(Typer& t, const ast::Name& name);
/// Null if the module has no such name, so far.
const Slot* module_slot(Typer& t, Module& module, const std::string& name);
/// `did you mean ...?`, or nothing.
std::string suggestion(const std::string& name, const std::vector<std::string>& candidates);
std::vector<std::string> names_in(const Namespace& space);

// ---------------------------------------------------------------------------------------------------- imports.cpp

/// The variable that says that a module's top level has started to run.
inline const std::string started_flag = "imported__";

void execute_import(Typer& t, const ast::Import& node);
void execute_import_from(Typer& t, const ast::ImportFrom& node);
/// Reports the failed import that `value` stands for, if it does.
void require_present(Typer& t, Value value);
Value module_attribute(Typer& t, Module& module, const std::string& name);
/// What `from module import name` gives.
Value imported_value(Typer& t, Module& module, const ast::Alias& alias);
/// The library's modules show what they define, but not what they import for their own use.
bool is_public(Module& module, const std::string& name);

// ----------------------------------------------------------------------------------------------- star_imports.cpp

void execute_star_import(Typer& t, const ast::ImportFrom& node, Module* source);
/// Where a name that some `import *` of a user's module brings is to be found, or null.
const Slot* star_imported(Typer& t, Module& module, const std::string& name);

// ------------------------------------------------------------------------------- expressions.cpp and displays.cpp

Value evaluate(Typer& t, const ast::Expr& expression);
Value evaluate_or_none(Typer& t, const ast::Expr* expression);
/// A new, empty built-in container; `tag` tells apart those that one construct makes.
Value new_container(Typer& t, const std::string& cls, const void* tag = nullptr);
Value make_list(Typer& t, const std::vector<Value>& items, const void* tag = nullptr);
Value evaluate_sequence(Typer& t, const std::vector<ast::Expr*>& items, ast::Kind kind);
Value evaluate_dict(Typer& t, const ast::Dict& node);
Value evaluate_formatted(Typer& t, const ast::FormattedString& node);
/// Grows the cell to hold the value, and converts the value to what the cell holds.
Value stored(Typer& t, Cell* cell, Value value);

// ------------------------------------------------------------------------ operators.cpp, wide.cpp and folding.cpp

Value binary(Typer& t, ast::BinaryOperator op, Value left, Value right, bool in_place = false);
Value evaluate_binary(Typer& t, const ast::Binary& node);
Value unary(Typer& t, ast::UnaryOperator op, Value operand);
Value compare(Typer& t, ast::CompareOperator op, Value left, Value right);
Value evaluate_compare(Typer& t, const ast::Compare& node);
Value identical(Typer& t, Value left, Value right);
Value subscript(Typer& t, Value object, Value index);
bool is_binary_method(const std::string& name);
/// The result of a built-in function or method that can be worked out at translation time.
std::optional<Value> fold(Typer& t, const Function& function, const std::vector<Value>& arguments);
std::optional<Value> fold_tuple_method(Typer& t, const std::string& name, const std::vector<Value>& arguments);
/// A constant bool or int.
std::optional<std::int64_t> constant_index(const Type* type);
/// Whether two values are equal, if both are constants.
std::optional<bool> constants_equal(const Type* left, const Type* right);

// ------------------------------------------------------------------------------------ calls.cpp and arguments.cpp

struct Arguments {
    std::vector<Value> positional = {};
    std::vector<std::pair<std::string, Value>> keywords = {};
    /// Further positional arguments, as a tuple of run-time length, and further keywords, as a dict.
    Value more_positional = {};
    Value more_keywords = {};

    Arguments with_first(Value first) const;
};

/// One entry for each parameter; a missing one takes its default.
struct BoundArguments {
    std::vector<std::optional<Value>> values;
    std::vector<Value> extra_positional;
    std::vector<std::pair<std::string, Value>> extra_keywords;
    std::string error;
};

Value evaluate_call(Typer& t, const ast::Call& node);
Arguments evaluate_arguments(Typer& t, const ast::Call& node, bool may_defer = false, const Function* callee = nullptr,
                             bool is_bound = false);
Value call(Typer& t, Value callee, const Arguments& arguments);
Value call_builtin(Typer& t, const std::string& name, std::vector<Value> arguments);
Value call_lowering(Typer& t, const std::string& name, std::vector<Value> arguments);
/// Calls a method of the value's class, as operators do. The value must have it.
Value call_method(Typer& t, Value self, const std::string& name, std::vector<Value> arguments = {});
Value call_function(Typer& t, Value callee, const Arguments& arguments);
BoundArguments bind_arguments(const std::string& name, const std::vector<ast::Parameter>& parameters,
                              const Arguments& arguments);
/// Calls `action` once for each length that `more_positional` may have, as far as `parameters` can tell them apart.
Value spread_positional(Typer& t, const std::vector<const std::vector<ast::Parameter>*>& signatures,
                        const Arguments& arguments, const std::function<Value(const Arguments&)>& action);
/// A value for every parameter, with `*args` and `**kwargs` packed.
std::vector<Value> complete_arguments(Typer& t, const std::string& name, const std::vector<ast::Parameter>& parameters,
                                      const Arguments& arguments, const BoundArguments& bound,
                                      const std::function<std::optional<Value>(const ast::Parameter&)>& default_of);

// ----------------------------------------------------------------------------------- functions.cpp and closures.cpp

Value call_specialised(Typer& t, Value callee, Function& function, std::vector<Value> arguments);
Value call_inline(Typer& t, Value callee, Function& function, const std::vector<Value>& arguments);
/// Returns `path_ended`.
Value execute_return(Typer& t, const ast::Expr* value, bool is_implicit);
Value evaluate_yield(Typer& t, Value value);
/// The function value for a def, lambda or generator expression.
Value make_function(Typer& t, const ast::Node& node);
void execute_def(Typer& t, const ast::FunctionDef& node);
Value apply_decorators(Typer& t, const std::vector<ast::Expr*>& nodes, const Action& define);
void bind_captures(Typer& t, Value callee);
std::optional<Value> default_value(Typer& t, Value callee, Function& function, const ast::Parameter& parameter);
std::optional<Value> function_attribute(Typer& t, Value function, const std::string& name);
bool is_function(const Type* type);
/// Call this where a program could tell two values of the type apart by their identity.
void note_identity_use(Typer& t, const Type* type);

// -------------------------------------------------------------------------------- signatures.cpp and primitives.cpp

enum class Fit : std::uint8_t { no, partly, yes };

/// The parameters of the function's class, as `self` has them.
TypeVariables class_variables(const Function& function, const Type* self);
Fit match_annotation(Typer& t, Module& module, const ast::Expr* annotation, const Type* type, TypeVariables& variables);
Value call_primitive(Typer& t, Function& function, const std::vector<Value>& arguments, TypeVariables variables);
/// The value of a type parameter of the library function being typed.
Value type_parameter_value(Typer& t, const std::string& name);
/// Types as values, and back. A plain native class stands for its instances, and a constant int for itself.
Value type_as_value(Typer& t, const Type* type);
const Type* value_as_type(Typer& t, Value value);
/// A key to look for, as the kind of key that is stored: an IntEnum member among ints, or an int among such members.
Value as_lookup_key(Typer& t, Value key, const Type* stored_keys);
void require_hashable(Typer& t, const Type* key, const Type* stored_keys = nullptr);

// ------------------------------------------------------------------------ attributes.cpp and attribute_writes.cpp

Class* class_of(Typer& t, const Type* type);
/// A tuple or named tuple of known length, as opposed to another record.
bool is_fixed_tuple(Typer& t, const Type* type);
/// Whether calling the attribute is a plain method call, with nothing to evaluate beforehand.
bool is_plain_method(Typer& t, const Type* type, const std::string& name);
/// The first class of the MRO, after `after`, that has the attribute.
std::pair<Class*, const Slot*> find_in_class(Typer& t, Class& cls, const std::string& name,
                                             const Class* after = nullptr);
/// A method as operators find it, on the class only; for a class, its `__class_x__`. Null if it has none.
const Slot* find_special(Typer& t, const Type* type, const std::string& name);
/// A descriptor of the class that has `method`, and so comes before the instance's fields.
std::optional<Value> data_descriptor(Typer& t, Class& cls, const std::string& name, const char* method);
/// A method such as `__setattr__`, if the value is an instance of a class that has one.
const Slot* user_hook(Typer& t, const Type* type, const char* name);
/// What `__init__` stores on a member of an enumeration is kept on the class, under this name.
std::string member_slot(const Type* member, const std::string& name);
Value bind_descriptor(Typer& t, Value attribute, Value instance, Value cls);
Value bound_method(Typer& t, Value function, Value self);
Value get_attribute(Typer& t, Value object, const std::string& name);
/// Whether the user's code produces the attribute, and so decides whether it is there.
bool is_computed_attribute(Typer& t, const Type* type, const std::string& name);
Value has_attribute(Typer& t, Value object, const std::string& name);
void set_attribute(Typer& t, Value object, const std::string& name, Value value);
/// As `object.__setattr__` does.
void set_plain_attribute(Typer& t, Value object, const std::string& name, Value value);
void delete_attribute(Typer& t, Value object, const std::string& name);

// ----------------------------------------------------------------------------------------- missing_attributes.cpp

/// Whether Python's own class has the attribute, for a native value whose class is on record.
std::optional<bool> recorded_presence(Typer& t, const Type* type, const std::string& name);
/// What `hasattr` says of a name that lookup did not find: Python may have what the library leaves out.
bool is_left_out(Typer& t, const Type* type, const std::string& name);
[[noreturn]] void fail_missing_attribute(Typer& t, Value object, const std::string& name);

// ---------------------------------------------------------------------------------------------------- objects.cpp

/// The field in which an instance keeps the value of its native base class.
inline const std::string native_field = "base__";

Value construct(Typer& t, Class& cls, const Arguments& arguments);
Value allocate(Typer& t, Class& cls);
ir::Expr* field_place(Typer& t, Value object, const std::string& name);
const Type* field_type(Typer& t, Value object, const std::string& name);
Value load_field(Typer& t, Value object, const std::string& name);
void store_field(Typer& t, Value object, const std::string& name, Value value);
/// The native value inside an instance of a class derived from a native one, or else the value itself.
Value native_part(Typer& t, Value value);
Value is_instance(Typer& t, Value value, Value classes);

// -------------------------------------------------------------------------------------- classes.cpp and enums.cpp

void execute_class(Typer& t, const ast::ClassDef& node);
void define_attribute(Typer& t, Class& cls, const std::string& name, Value value);
/// Whether a dataclass's `__init__` sets the field, so that the class attribute of its name is never seen.
bool is_set_by_generated_init(Typer& t, Class& cls, const std::string& name);
/// A named tuple class, as `collections.namedtuple` makes.
Value make_record_class(Typer& t, const std::string& name, std::vector<std::string> fields, Class* base);
using ClassBody = std::vector<std::pair<std::string, Value>>;
/// Turns the plain values of an enumeration's body into its members.
void define_members(Typer& t, Class& cls, ClassBody& body);
/// What `auto()` gives in the body of an enumeration, after the given values.
const Type* automatic_value(Typer& t, const Class& cls, const std::string& name, const TypeList& earlier);

// -------------------------------------------------------------------------------------------------- intrinsics.cpp

Value call_intrinsic(Typer& t, const std::string& name, const Arguments& arguments);
/// For the intrinsics that look at how their arguments are written.
std::optional<Value> call_special_form(Typer& t, const std::string& name, const ast::Call& node);
std::string constant_text(Typer& t, Value value, const std::string& what);

// ---------------------------------------------------------------------------- statements.cpp and assignments.cpp

/// Returns None, or `path_ended` where `execute` would throw at a jump.
[[nodiscard]] Value run_block(Typer& t, const ast::Block& block);
void execute(Typer& t, const ast::Block& block);
void execute(Typer& t, const ast::Stmt& statement);
void assign_to(Typer& t, const ast::Expr& target, Value value);
void execute_augmented(Typer& t, const ast::AugmentedAssign& node);
void delete_target(Typer& t, const ast::Expr& target);

// ----------------------------------------------------------------- loops.cpp, cursors.cpp and comprehensions.cpp

void execute_while(Typer& t, const ast::While& node);
void execute_for(Typer& t, const ast::IndexedWhile& node);
Cursor open_cursor(Typer& t, const ast::LoopSource& source, bool may_count);
Cursor cursor_over(Typer& t, Value iterable);
/// The source as one object, for when a loop cannot take it apart.
Value source_object(Typer& t, const ast::LoopSource& source);
/// The item at `index`, or a jump to `exhausted`.
Value next_item(Typer& t, const Cursor& cursor, Value index, Target exhausted);
/// The number of turns, if the loop is to be unrolled.
std::optional<std::size_t> unrolled_length(const Cursor& cursor);
/// A fixed tuple, a constant range, or `enumerate`, `zip` or `reversed` of those, as a fixed tuple.
Value static_sequence(Typer& t, const ast::Expr& expression);
Value evaluate_comprehension(Typer& t, const ast::Comprehension& node);
Value defer_generator(Typer& t, const ast::Comprehension& node);
/// Call this where a `StopIteration` may be raised. A generator must turn it into a `RuntimeError`, so is not fused.
void note_stop_iteration(Typer& t);
/// Runs a generator expression's loop, handing each item to `consume`.
void run_generator(Typer& t, const ast::Comprehension& node, const Cursor& source,
                   const std::function<void(Value)>& consume);

// -------------------------------------------------------------------------------------------------- exceptions.cpp

void execute_try(Typer& t, const ast::Try& node);
void execute_raise(Typer& t, const ast::Raise& node);
/// A class that derives from BaseException, as a run-time value.
Value exception_type(Typer& t, Value cls);
Value call_exception_helper(Typer& t, const std::string& name, std::vector<Value> arguments);

// ------------------------------------------------------------------------------------------------- annotations.cpp

/// Refuses a returned value that contradicts the function's declared result.
void check_declared_result(Typer& t, Value value);

}  // namespace dy2cpp::types
