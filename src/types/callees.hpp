// The parts of a module that C++ could call, before any types are chosen for them.
#pragma once

#include "types/engine.hpp"

namespace dy2cpp::types {

struct Callee {
    enum class Form : std::uint8_t { function, variable, constructor, method, static_method, getter, setter };

    struct Parameter {
        std::string name;
        ast::Parameter::Passing passing = ast::Parameter::Passing::normal;
        const ast::Expr* annotation = nullptr;
        /// Where the annotation is written.
        Module* module = nullptr;
        bool has_default = false;
        /// With its constant, if it is one. Null if it is not known.
        const Type* default_type = nullptr;
        /// Its position among the parameters of `function`.
        std::size_t position = 0;
    };

    Form form = Form::function;
    std::string name;
    Module* module = nullptr;
    /// The class that it is reached through, which may have inherited it.
    Class* cls = nullptr;
    /// The def, before any decorator. Null for a variable, and for a class without `__init__`.
    Function* function = nullptr;
    SourceRange range = {};
    /// Those that C++ passes: not `self`, `cls` or `**kwargs`.
    std::vector<Parameter> parameters = {};
    /// For a member that several classes have in common: what C++ calls their union, such as `AnyShape`.
    std::string union_name = {};

    const ast::FunctionDef* definition() const;
    bool takes_self() const { return form == Form::method || form == Form::getter || form == Form::setter; }
    /// `__eq__`, `__lt__` and the like.
    bool is_comparison() const;
    /// The class or union that it is a member of; empty if there is none.
    std::string owner() const;
    /// As an export line names it.
    std::string path() const;
};

/// The defs and class statements of the top level whose names do not start with `_`, in source order.
std::vector<std::string> public_names(Module& module);
/// A function, a variable, or the constructor of a class whose instances are objects.
std::optional<Callee> find_callee(Engine& engine, Module& module, const std::string& name);
/// Nothing if it is abstract, or if its instances are values or exceptions.
std::optional<Callee> constructor_of(Engine& engine, Class& cls);
/// The methods and properties that the user wrote, inherited or not, those that `dataclass` gave it, and those that a
/// library base lists in `__exported__`. Private ones are included.
std::vector<Callee> methods_of(Engine& engine, Class& cls);

/// The type of what a class or module itself holds under a name; null if nothing.
const Type* own_value(const Namespace& space, const std::string& name);

}  // namespace dy2cpp::types
