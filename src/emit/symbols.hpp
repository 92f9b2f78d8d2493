// The names of everything outside functions. The user's names are given out first, so that they stay as they are.
#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "emit/names.hpp"
#include "emit/type_table.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::emit {

/// Holds the library's functions, within the program's namespace.
inline const std::string library_namespace = "lib";

class Symbols {
public:
    explicit Symbols(const ir::Program& program);

    TypeTable types;
    /// The runtime headers that primitives have asked for so far.
    std::set<std::string> headers;

    const std::string& program_namespace() const { return namespace_; }
    /// Types and variables, which a local name must not hide.
    const NameScope& data_names() const { return data_names_; }
    std::string claim_library_name(const std::string& name) { return library_names_.claim(name); }

    const std::string& name(const ir::Function& function) const { return names_.at(&function); }
    const std::string& name(const ir::Global& global) const { return names_.at(&global); }
    const std::string& flag(const ir::Global& global) const { return flags_.at(&global); }
    std::string descriptor(const ir::ExceptionClass& exception) const;
    /// The user's exception classes that the code names; a base comes before its subclasses.
    const std::vector<const ir::ExceptionClass*>& exception_classes() const { return exception_classes_; }

    /// The name that C++ callers use. If it is not `name(function)`, it belongs to a wrapper.
    const std::string& exported_name(const ir::Function& function) const { return exported_names_.at(&function); }
    /// Takes the function out of its set of overloads.
    void rename_export(const ir::Function& function) {
        exported_names_[&function] = namespace_names_.claim(exported_name(function));
    }
    /// Whether C++ callers call the function itself, with no wrapper.
    bool is_public(const ir::Function& function) const {
        return function.is_exported && !function.is_library && exported_name(function) == name(function);
    }
    /// Whether exported functions must run the top level first: it does something, and there is no `main` to run it.
    bool needs_initialization() const { return needs_initialization_; }
    /// The statement that does so.
    std::string initialization() const { return "dy::run_once<" + namespace_ + "::" + name(*top_level_) + ">();"; }

private:
    std::string claim_data_name(const std::string& name);
    void name_functions(const std::vector<const ir::Function*>& functions, NameScope& scope);
    void name_exports(const ir::Program& program);
    void name_global(const ir::Global& global);
    void name_exception(const ir::ExceptionClass& exception);
    void name_types(const ir::Program& program, bool only_users);

    std::string namespace_;
    const ir::Function* top_level_;
    bool needs_initialization_;
    NameScope namespace_names_;
    NameScope data_names_;
    NameScope library_names_{&data_names_};
    std::unordered_map<const void*, std::string> names_;
    std::unordered_map<const ir::Global*, std::string> flags_;
    std::unordered_map<const ir::Function*, std::string> exported_names_;
    std::vector<const ir::ExceptionClass*> exception_classes_;
};

/// The top level of any module.
bool is_top_level(const ir::Function& function);
/// An enumeration or an object of a class that the user wrote.
bool is_user_type(const ir::Type& type);

}  // namespace dy2cpp::emit
