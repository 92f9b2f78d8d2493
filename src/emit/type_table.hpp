// How each type is written in C++, and which types need a declaration for that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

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

    explicit TypeTable(NameClaimer claim_name) : claim_name_(std::move(claim_name)) {}

    const std::string& spell(const ir::Type& type);
    /// What the name of an alias or a recursive type stands for.
    std::string expand(const ir::Type& type);
    /// The struct, enumeration or alias that is declared for the type; empty if there is none.
    const std::string& declared_name(const ir::Type& type);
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
        std::unordered_map<std::string, std::string> members;
        std::optional<NameScope> member_names;
    };

    static std::string flag_key(const std::string& field) { return field + " is bound"; }
    std::string spell_arguments(const ir::Type& type);
    std::string spell_signature(const ir::Type& callback);
    void name_members(const ir::Type& type, Entry& entry);

    NameClaimer claim_name_;
    NameScope type_names_;
    std::unordered_set<const ir::ExceptionClass*> exceptions_with_classes_;
    std::unordered_map<const ir::Type*, Entry> entries_;
    std::vector<const ir::Type*> used_;
};

}  // namespace dy2cpp::emit
