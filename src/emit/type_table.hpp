// How each type is written in C++, and which types need a declaration for that.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "emit/classes.hpp"
#include "emit/names.hpp"
#include "ir/type.hpp"

namespace dy2cpp::emit {

/// None and one other type that is not an object.
bool is_optional(const ir::Type& type);
/// Alternatives that are neither optional nor a nullable reference.
bool is_variant(const ir::Type& type);
/// A container that holds its own type. It is a struct that derives from the container.
bool is_recursive(const ir::Type& type);

class TypeTable {
public:
    using NameClaimer = std::function<std::string(const std::string&)>;

    TypeTable(const Classes& classes, NameClaimer claim_name) : classes_(classes), claim_name_(std::move(claim_name)) {}

    const std::string& spell(const ir::Type& type);
    /// What an alias stands for, or what the struct of a union or a recursive type derives from.
    std::string expand(const ir::Type& type);
    /// The struct, enumeration or alias that is declared for the type; empty if there is none.
    const std::string& declared_name(const ir::Type& type);
    /// Whether another type's declaration serves for it, as that of a named tuple of floats does for one of float64.
    bool is_declared_by_other(const ir::Type& type) { return entries_[&type].twin != nullptr; }
    /// The type whose declaration its own rests on: that other one, the first struct for the same named tuple, or the
    /// union without None. Otherwise the type itself.
    const ir::Type& basis(const ir::Type& type);
    /// A field's or enumerator's identifier.
    const std::string& member(const ir::Type& type, const std::string& name);
    /// The names within a struct, its functions' included.
    NameScope& member_names(const ir::Type& type);
    /// The exception has a C++ class called `name`, so the struct of its fields needs another.
    void set_apart(const ir::ExceptionClass& exception, const std::string& name);
    /// The identifier of the flag that says whether a field is bound.
    const std::string& flag(const ir::Type& type, const std::string& field) { return member(type, flag_key(field)); }

    /// All that were spelled; an alias comes after the aliases that it uses.
    const std::vector<const ir::Type*>& used() const { return used_; }

private:
    struct Entry {
        std::string spelling;
        std::string declared_name;
        const ir::Type* twin = nullptr;
        std::unordered_map<std::string, std::string> members;
        std::optional<NameScope> member_names;
    };

    static std::string flag_key(const std::string& field) { return field + " is bound"; }
    std::string spell_arguments(const ir::Type& type);
    std::string spell_signature(const ir::Type& callback);
    const ir::Type* find_twin(const ir::Type& record);
    void name_members(const ir::Type& type, Entry& entry);

    const Classes& classes_;
    NameClaimer claim_name_;
    NameScope type_names_;
    std::unordered_set<const ir::ExceptionClass*> exceptions_with_classes_;
    std::unordered_map<const ir::Type*, Entry> entries_;
    /// The named tuples that have structs, by family, each with the spelling of its items.
    std::map<std::int64_t, std::vector<std::pair<std::string, const ir::Type*>>> records_;
    std::vector<const ir::Type*> used_;
};

}  // namespace dy2cpp::emit
