// Facts about the structs of a program: their member functions, and how much of them C++ callers see.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::emit {

class Classes {
public:
    explicit Classes(const ir::Program& program);

    /// In the order of the Python, constructors first.
    const std::vector<const ir::Function*>& members(const ir::Type& type) const;
    /// The types that the exported functions lead to, through arguments and public fields.
    const std::vector<const ir::Type*>& interface_types() const { return interface_types_; }
    bool is_in_interface(const ir::Type& type) const { return interface_set_.contains(&type); }
    /// Whether anything but the struct's own member functions uses this field or member function.
    bool is_used_outside(const void* member) const { return used_outside_.contains(member); }
    bool is_used_inside(const ir::Slot& field) const { return used_inside_.contains(&field); }

    /// A named tuple of the user's, or one that C++ callers see. The library's others are plain tuples.
    bool is_record_struct(const ir::Type& type) const;
    /// Such a named tuple, or a union with `value_methods`.
    bool is_value_struct(const ir::Type& type) const {
        return is_record_struct(type) || value_methods_.contains(&type);
    }
    /// The exported functions that a named tuple or a union shows as members, though they are free ones in the IR.
    const std::vector<const ir::Function*>& value_methods(const ir::Type& type) const;
    bool is_value_method(const ir::Function& function) const;
    /// The union with `value_methods` that the type is, or is with None added; otherwise null.
    const ir::Type* union_with_methods(const ir::Type& type) const;

    /// Whether `dy::make<T>()` runs Python code or is not allowed, so that a bare object needs `dy::blank`.
    bool needs_blank(const ir::Type& type) const;
    /// Whether some code makes a bare object.
    bool is_made_blank(const ir::Type& type) const { return made_blank_.contains(&type); }
    /// Whether an immortal global may lead to one of its objects.
    bool may_be_immortal(const ir::Type& type) const { return immortal_.contains(&type); }
    /// Whether C++ callers see the union as one plain number, although it holds several kinds.
    bool is_plain_number(const ir::Type& type) const;
    /// Whether the exception has a C++ class that callers can catch.
    bool is_catchable(const ir::ExceptionClass& exception) const;

private:
    void scan(const ir::Function& function);
    void find_value_methods(const ir::Program& program);
    void add_to_interface(const ir::Type* type);

    bool has_interface_;
    std::unordered_map<const ir::Type*, std::vector<const ir::Function*>> members_;
    std::unordered_map<const ir::Type*, std::vector<const ir::Function*>> value_methods_;
    std::vector<const ir::Type*> interface_types_;
    std::unordered_set<const ir::Type*> interface_set_;
    std::unordered_set<const void*> used_outside_;
    std::unordered_set<const ir::Slot*> used_inside_;
    std::unordered_set<const ir::Type*> made_blank_;
    std::unordered_set<const ir::Type*> immortal_;
};

/// Its name does not start with an underscore, and it is not the translator's own.
bool is_public(const ir::Slot& field);
/// A constructor, or the static function that stands in for one.
bool constructs(const ir::Function& function);

}  // namespace dy2cpp::emit
