// Declares types in the first file that needs them: the header, the source file or the support header.
#pragma once

#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "emit/code.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

class TypeDeclarer {
public:
    explicit TypeDeclarer(Symbols& symbols) : symbols_(symbols), types_(symbols.types) {}

    /// Defines `wanted`, and declares what that mentions. An object that is only mentioned stays incomplete. What an
    /// earlier call has written is not repeated. The runtime headers that it all needs are added to `headers`.
    Lines declare(const std::vector<const ir::Type*>& wanted, std::set<std::string>& headers);
    /// Whether some struct has been declared but not defined.
    bool has_incomplete_types() const;

private:
    std::vector<const ir::Type*> mentioned_by(const ir::Type& type) const;
    std::vector<const ir::Type*> in_order_of_definition(std::vector<const ir::Type*> types) const;
    void declare_ahead(const std::vector<const ir::Type*>& fresh, const std::vector<const ir::Type*>& definitions,
                       Lines& out);
    void define(const ir::Type& type, std::set<std::string>& headers, Lines& out);
    void define_enumeration(const ir::Type& type, Lines& out);
    void define_alias(const ir::Type& type, Lines& out);
    void define_recursive_type(const ir::Type& type, Lines& out);

    Symbols& symbols_;
    TypeTable& types_;
    std::unordered_set<const ir::Type*> declared_;
    std::unordered_set<const ir::Type*> defined_;
};

/// The docstring of a class, or else the comments above it.
void write_class_comment(SourceRange range, const std::string& docstring, Lines& out);

}  // namespace dy2cpp::emit
