// The state of one translation, and the worklist that takes it to a fixed point.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <set>
#include <string_view>
#include <unordered_map>

#include "types/entities.hpp"
#include "types/infer.hpp"
#include "types/node_pool.hpp"
#include "types/recording.hpp"

namespace dy2cpp::types {

/// A fault in the library or in inference itself, never in the user's program.
[[noreturn]] void internal_error(const std::string& message, SourceRange range = {});

struct Annotation;

struct Engine {
    Engine(ModuleLoader& module_loader, const Options& translation_options);

    // worklist.cpp
    /// The specialisation for these types, typed as far as is known so far. Recursion may widen its arguments.
    /// Null if specialisations nest without end.
    Specialisation* specialise(Function& function, TypeList arguments, const Site* call_site);
    void settle(Specialisation& specialisation);
    void run_to_fixed_point();

    // modules.cpp
    /// Null if there is none.
    Module* user_module(const std::string& name);
    Module* library_module(const std::string& name);
    Module& add_module(const std::string& name, const LoadedModule& loaded, bool is_library);
    /// The module that a `from` import in `importer` names.
    Module* imported_module(const Module& importer, int level, const std::string& name);
    Function& top_level(Module& module);
    /// A user's slot, made on first mention. It is unset while its cell is empty.
    Slot& slot(Namespace& space, const std::string& name);
    Slot make_slot(const std::string& owner, const std::string& name);

    // library.cpp
    const Slot* library_slot(Module& module, const std::string& name);
    const Slot* library_slot(Class& cls, const std::string& name);
    const Slot* builtin_slot(const std::string& name);
    /// The value of a name or dotted name that is known at translation time, or null.
    const Type* resolve(Module& module, const ast::Expr& expression);
    const Type* library_value(const std::string& module, const std::string& name);
    /// What a global name in the library stands for: a name of its module, or a built-in. Null if neither.
    const Slot* library_global(Module& module, const ast::Name& name);
    Class* builtin_class(std::string_view name);
    Class* machinery_class(std::string_view name);
    const Type* builtin_type(std::string_view name);
    const Type* constant_bool(bool value);
    Function& function_for(const ast::Node& node, Module& module, Class* owner);

    /// The stand-in that IR nodes carry for `type` until the fixed point is reached.
    const ir::Type* handle(const Type* type);
    /// Null if it is no handle.
    const Type* handled_type(const ir::Type* handle) const;
    const ir::Primitive* primitive(const ir::Primitive& description);

    ModuleLoader& loader;
    const Options& options;
    TypeTable types;
    std::unique_ptr<ir::Program> program;
    NodePool nodes;
    /// Errors are certain, so typing goes on past a failed statement to find more of them.
    bool is_recovering = false;
    /// Syntax errors in imported modules.
    Diagnostics load_errors;

    std::deque<Module> modules;
    std::deque<Class> classes;
    std::deque<Function> functions;
    std::deque<Specialisation> specialisations;
    /// The user's exception classes that have instances; handlers read `exception_registry` to hear of new ones.
    std::vector<Class*> raised_classes;
    Cell* exception_registry = nullptr;
    /// What generators and the hashing of keys may assign. They run at points that inference does not see as calls.
    NameSet unseen_writes;
    Cell* unseen_writes_registry = nullptr;
    /// The attributes that some `del` removes.
    std::set<std::string> deleted_attributes;
    Cell* deleted_attributes_registry = nullptr;
    std::size_t local_count = 0;
    /// The stand-ins for what each import could not find.
    std::map<const ast::Alias*, Module*> absent_modules;
    std::map<std::string, Module*> generated_modules;

    SeenCalls seen_calls;
    std::unordered_map<const ast::Expr*, std::shared_ptr<const Annotation>> annotations;

    /// The types that have a handle, each at its handle's `id`.
    TypeList handled_types;
    std::unordered_map<const ir::Variable*, const Local*> local_of_variable;
    std::unordered_map<const ir::Function*, Specialisation*> specialisation_of_code;
    std::unordered_map<const ir::Global*, Cell*> cell_of_global;

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    template <class T>
    using ByName = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

    void watch_for_merges(const Type* argument, Specialisation& specialisation);
    void update_index(Function& function);
    Specialisation* find_specialisation(Function& function, const TypeList& arguments, const Site* call_site);
    Specialisation* reuse_in_recursion(Function& function, TypeList& arguments);
    const Slot* define(Namespace& space, Module& module, Class* owner, const std::string& name);

    std::map<std::string, Module*> user_modules_;
    std::map<std::string, Module*> library_modules_;
    std::map<std::pair<const void*, const Class*>, Function*> function_index_;
    std::unordered_map<std::string, const Type*> library_values_;
    std::unordered_map<const ast::Symbol*, const Slot*> library_globals_;
    ByName<const Slot*> builtin_slots_;
    ByName<Class*> builtin_classes_;
    ByName<const Type*> builtin_types_;
    ByName<Class*> machinery_classes_;
    std::array<const Type*, 2> constant_bools_{};
    /// The specialisations that have a cell or an object in their arguments.
    std::unordered_map<const void*, std::vector<Specialisation*>> keyed_on_;
    std::size_t merges_seen_ = 0;
    std::unordered_map<std::string, const ir::Primitive*> primitives_;
    std::set<std::pair<const Namespace*, std::string>> resolving_;
    /// While a name is being defined, looking it up finds nothing.
    int definitions_under_way_ = 0;
};

/// Computes the MRO and what follows from the bases. False if they have no consistent order.
bool link_class(Engine& engine, Class& cls);
/// Applies the library's decorators, such as `@native` and `@inline`; see docs/library.md.
Class& define_library_class(Engine& engine, const ast::ClassDef& node, Module& module);
const Type* define_library_function(Engine& engine, const std::vector<const ast::Stmt*>& definitions, Module& module,
                                    Class* owner);
/// The name that a decorator, or a call of one, ends in.
std::string decorator_name(const ast::Expr& decorator);
bool has_decorator(const ast::Node* definition, std::string_view name);
/// The same two by what the name refers to: the library's own name for it under any alias, and none if it is the
/// user's.
std::string library_name(Engine& engine, Module& module, const ast::Expr& decorator);
bool has_library_decorator(Engine& engine, Module& module, const ast::Node* definition, std::string_view name);
void index_definitions(Namespace& space, const ast::Block& body);
/// The right side of an assignment or of a `type` statement; null for any other statement.
const ast::Expr* assigned_value(const ast::Stmt* statement);
/// The type of a literal, or of a negated number; null for any other expression.
const Type* literal_type(Engine& engine, const ast::Expr* expression);
/// The fields that an object has so far, in the order in which its class assigns them.
std::vector<std::string> field_names(const Type* object);
bool is_intrinsic(const std::string& name, bool builtins_only);

/// Types the body once, from what the cells hold now.
void type_specialisation(Engine& engine, Specialisation& specialisation);

}  // namespace dy2cpp::types
