// The modules, classes and functions of a program, and the specialisations of its functions.
#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "syntax/ast.hpp"
#include "syntax/flow.hpp"
#include "types/type.hpp"

namespace dy2cpp::types {

/// Names of fields and globals. Several share a bit, which only makes answers more cautious.
using NameSet = std::bitset<256>;

/// A module variable or a class attribute.
struct Slot {
    Cell* cell = nullptr;
    /// Null for a library name that needs no storage.
    ir::Global* global = nullptr;
    /// Computes a library value at first use.
    Specialisation* initializer = nullptr;
    /// Set by the library or by a class body, so it is there whenever it can be named.
    bool is_always_bound = false;
};

struct Namespace {
    std::string name;
    bool is_library = false;
    std::map<std::string, Slot> slots;
    /// Library only: the statements that bind each name, resolved at first use.
    std::map<std::string, std::vector<const ast::Stmt*>> definitions;
};

struct Module : Namespace {
    const ast::Module* tree = nullptr;
    bool is_package = false;
    bool is_main = false;
    std::string header;
    /// Set on the stand-in for something that could not be imported; it is reported when the value is used.
    std::optional<Diagnostic> absence;
    std::vector<const ast::ImportFrom*> star_imports;
    /// The variables that some statement sets an attribute on; found at first use.
    std::optional<std::set<const ast::Symbol*>> given_attributes;
    /// The unconditional top-level import that runs the module, unless another may come first.
    const ast::Stmt* first_import = nullptr;
    bool is_imported_conditionally = false;
};

struct EnumEntry {
    std::string name;
    const Type* member = nullptr;
    const Type* value = nullptr;
    bool is_alias = false;
};

struct Class : Namespace {
    enum class Form : std::uint8_t { plain, native, record, enumeration };

    Form form = Form::plain;
    /// As `repr` shows it, such as `__main__.Point`.
    std::string full_name;
    std::string module_name;
    /// Its statement may run more than once, so only what is known at translation time can be stored on it.
    bool is_local = false;
    Module* module = nullptr;
    const ast::ClassDef* node = nullptr;
    std::vector<Class*> bases;
    bool has_subclasses = false;
    /// Starts with the class itself.
    std::vector<Class*> mro;

    std::string cpp;
    std::vector<std::string> type_parameters;
    bool has_static_arguments = false;
    /// Types that differ only in their last static argument, a rank, join to one whose rank is unknown.
    bool widens_rank = false;
    /// The native class that a plain class or an enumeration derives from.
    Class* native_base = nullptr;

    /// The names annotated in the body; a record's fields.
    std::vector<std::string> annotated;
    /// The signature of a record's constructor, made at first use.
    std::vector<ast::Parameter> field_parameters;
    std::deque<ast::Name> field_nodes;
    /// Records whose items differ in family stay apart in a union, as bound methods must.
    bool keeps_items_apart = false;
    /// Every `self.name` that a method assigns, reachable or not, in source order.
    std::vector<std::string> assigned;
    std::optional<std::vector<std::string>> slot_names;
    bool is_protocol = false;
    bool checks_abstract_methods = false;
    std::vector<EnumEntry> entries;

    const ir::ExceptionClass* exception = nullptr;
    /// All instances of an exception class share one object, because any handler may receive them.
    Object* exception_object = nullptr;

    bool derives_from(const Class* other) const;
};

struct EntryPoint;

/// A run of plain text in a primitive's pattern, and the `$name` that follows it, if any.
struct PatternPiece {
    std::string text;
    std::string name;
};

/// A primitive whose `$name`s have become numbers.
struct NumberedPrimitive {
    const ir::Primitive* primitive = nullptr;
    /// What `$T0`, `$T1`... stand for.
    std::vector<std::string> type_parameters;
};

struct Function {
    std::string name;
    Module* module = nullptr;
    /// A FunctionDef, a Lambda, a generator Comprehension, the Assign of a library value, or null for a top level.
    const ast::Node* node = nullptr;
    const ast::Scope* scope = nullptr;
    std::vector<ast::Parameter> parameters;
    /// The class whose body holds it, directly or through other functions.
    Class* owner = nullptr;
    bool is_method = false;
    /// Computed defaults of a function defined once; those of other functions are fields of the closure.
    std::map<std::string, Slot> defaults;
    /// For a def or lambda that may run twice: not empty once the program compares or hashes its values.
    Cell* is_compared = nullptr;

    /// All the defs of an overloaded name, on the first of them.
    std::vector<Function*> overloads;
    bool is_inline = false;
    bool splits_unions = false;
    bool consumes_generator = false;
    std::vector<std::string> display_parameters;
    /// The positions of the parameters that `@inspects` names.
    std::vector<std::size_t> inspected_parameters;
    /// Its pattern still names parameters.
    std::optional<ir::Primitive> primitive;
    std::vector<PatternPiece> pattern_pieces;
    /// By `ir::Primitive::plain_operands`, the only thing in which calls differ.
    std::map<std::uint64_t, NumberedPrimitive> numbered;
    /// Set on the function that C++ calls, which has no Python body: see entry_point.hpp.
    const EntryPoint* entry_point = nullptr;

    std::unique_ptr<syntax::Liveness> liveness;
    std::vector<Specialisation*> specialisations;
    std::map<std::pair<TypeList, const void*>, Specialisation*> index;
    /// Those whose key in `index` is out of date, because cells of their arguments have merged.
    std::vector<Specialisation*> moved;

    bool is_library() const { return module->is_library; }
    bool is_generator() const;
    SourceRange range() const;
};

/// A Python variable in one call, inlined or not. It outlives the runs of its specialisation.
struct Local {
    const ast::Symbol* symbol = nullptr;
    std::size_t id = 0;
    /// Some read may find it unassigned, so a flag goes with it.
    bool needs_flag = false;
    /// A closure shares it, so it lives on the heap.
    bool is_boxed = false;
};

/// A point in a specialisation, after inlining and unrolling. What is allocated there keeps its cells from run to run.
struct Site {
    std::map<std::pair<const void*, std::int64_t>, std::unique_ptr<Site>> children;
    std::map<const ast::Symbol*, Local> locals;
    std::vector<Cell*> cells;
    Object* object = nullptr;
    Class* cls = nullptr;

    Site* child(const void* key, std::int64_t number = 0);
};

/// What typing a specialisation came across. Whether it is an error depends on the callers, so that is decided last.
struct Finding {
    enum class Form : std::uint8_t {
        call,     ///< of `callee`
        failure,  ///< Python is certain to raise `exception` here
        refusal,  ///< not supported
        absence,  ///< a refusal because something could not be imported
    };

    Form form = Form::call;
    Diagnostic diagnostic = {};
    Specialisation* callee = nullptr;
    const Class* exception = nullptr;
    /// The classes that enclosing handlers catch.
    std::vector<const Class*> handled = {};
    /// It concerns only some members of a union, so failures here and below are raised at run time.
    bool is_tolerated = false;
};

struct Specialisation : Reader {
    /// Counts up in the order of creation.
    std::size_t id = 0;
    Function* function = nullptr;
    /// The function value first, then one for each parameter.
    TypeList arguments;
    /// Set if it serves one call only, so that the containers it returns are not shared with other calls.
    const Site* call_site = nullptr;
    const Site* first_call_site = nullptr;
    Cell* result = nullptr;
    Site root;
    ir::Function* code = nullptr;
    std::vector<Finding> findings;
    /// What it, or something that it calls, may assign. The readers of `result` hear when this grows.
    NameSet writes;
    /// It, or something that it calls, is refused.
    bool is_refused = false;
    /// A `StopIteration` may come out of it. The readers of `result` hear when this is learnt.
    bool may_stop_iteration = false;
    bool is_running = false;
    int runs = 0;
};

}  // namespace dy2cpp::types
