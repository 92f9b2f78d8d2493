// Follows chosen storage through a program: which values may be it or a view of it, what holds them, and whether it
// is written. The analysis ignores the order of statements and which call a function is serving, and tells containers
// apart only by type.
#pragma once

#include <bitset>
#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::optimize {

/// A set of the pieces of storage that are followed. If there are many, several share a bit.
using Marks = std::bitset<128>;

inline Marks mark(std::size_t number) { return Marks().set(number % Marks().size()); }

class Aliases {
public:
    /// `sources` maps parameters and globals to their marks.
    Aliases(const std::vector<const ir::Function*>& functions, std::unordered_map<const void*, Marks> sources);

    const Marks& written() const { return written_; }
    Marks returned_by(const ir::Function& function) const { return marks_of(&function); }
    Marks stored_in(const ir::Global& global) const { return marks_of(&global); }
    /// What the containers and objects that a value of this type leads to may hold.
    Marks reachable_from(const ir::Type& type) const;

private:
    Marks marks_of(const void* holder) const;
    void add(const void* holder, const Marks& marks);
    void follow(const ir::Function& function, const ir::Stmt& statement);
    Marks follow(const ir::Function& function, const ir::Expr& node);
    Marks follow_primitive(const ir::Expr& node, const std::vector<Marks>& operands);

    /// By variable, global, field, function (for its result) or container type.
    std::unordered_map<const void*, Marks> marks_;
    Marks written_;
    bool has_changed_ = true;
};

/// `roots` and all that they call, with the functions that hash keys. Initialisers of library state are left out.
std::vector<const ir::Function*> functions_under(const ir::Program& program, std::vector<const ir::Function*> roots);

}  // namespace dy2cpp::optimize
