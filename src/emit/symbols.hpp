// The names of everything outside functions. The user's names are given out first, so that they stay as they are.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "emit/classes.hpp"
#include "emit/names.hpp"
#include "emit/type_table.hpp"
#include "ir/ir.hpp"

namespace dy2cpp::emit {

/// Holds the library's functions, within the program's namespace.
inline const std::string library_namespace = "lib";

class Symbols {
public:
    explicit Symbols(const ir::Program& program);

    const Classes classes;
    TypeTable types;
    /// The runtime headers that primitives have asked for so far.
    std::set<std::string> headers;

    const std::string& program_namespace() const { return namespace_; }
    /// Types and variables, which a local name must not hide.
    const NameScope& data_names() const { return data_names_; }
    std::string claim_library_name(const std::string& name) { return library_names_.claim(name); }
    /// Keeps the local names of a member function from hiding the fields of its struct.
    void avoid_fields(const ir::Function& function, NameScope& locals);
    /// Whether a member of the function's struct has this name, and so hides a global or function that has it too.
    bool is_hidden_in(const ir::Function* function, const std::string& name);

    /// Within its struct or namespace.
    const std::string& name(const ir::Function& function) const { return names_.at(&function); }
    /// Of the member that stands for one of `Classes::value_methods`.
    const std::string& method_name(const ir::Function& function) const { return method_names_.at(&function); }
    /// Of a free function.
    std::string qualified_name(const ir::Function& function) const;
    /// Whether another function has the same name, so that a call must pass exactly the parameters' types.
    bool is_overloaded(const ir::Function& function) const { return overloaded_.contains(&function); }
    const std::string& name(const ir::Global& global) const { return names_.at(&global); }
    const std::string& flag(const ir::Global& global) const { return flags_.at(&global); }
    std::string descriptor(const ir::ExceptionClass& exception) const;
    /// The C++ class of a built-in or catchable exception.
    std::string class_name(const ir::ExceptionClass& exception) const;
    /// Those that are not built in, and that the code names or the header declares. A base precedes its subclasses.
    const std::vector<const ir::ExceptionClass*>& exception_classes() const { return exception_classes_; }

    /// Whether exported functions must run the top level first: it does something, and there is no `main` to run it.
    bool needs_initialization() const { return needs_initialization_; }
    /// The function that does so.
    const std::string& initializer() const { return initializer_; }

private:
    std::string claim_data_name(const std::string& name);
    void name_exports(const std::vector<const ir::Function*>& functions, NameScope& scope);
    void name_functions(const std::vector<const ir::Function*>& functions, NameScope& scope);
    void name_members(const ir::Type& type);
    void name_value_methods(const ir::Type& type);
    void name_global(const ir::Global& global);
    void name_exceptions(const ir::Program& program);
    void name_exception(const ir::ExceptionClass& exception);
    void name_types(const ir::Program& program, bool only_users);

    std::string namespace_;
    bool needs_initialization_;
    std::string initializer_;
    NameScope namespace_names_;
    NameScope data_names_;
    NameScope library_names_{&data_names_};
    std::unordered_map<const void*, std::string> names_;
    std::unordered_map<const ir::Function*, std::string> method_names_;
    std::unordered_map<const ir::Global*, std::string> flags_;
    std::unordered_set<const ir::Function*> overloaded_;
    std::vector<const ir::ExceptionClass*> exception_classes_;
};

/// The top level of any module.
bool is_top_level(const ir::Function& function);
/// An enumeration, or an object or named tuple of a class that the user wrote.
bool is_user_type(const ir::Type& type);
/// Sorts the library's definitions before the user's, and then by file and position.
std::tuple<bool, std::string, std::uint32_t> source_order(SourceRange range);

}  // namespace dy2cpp::emit
