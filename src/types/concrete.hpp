// Turns the types at the fixed point into the IR's concrete ones.
#pragma once

#include <deque>
#include <unordered_map>

#include "types/engine.hpp"

namespace dy2cpp::types {

/// Types are equal here if no amount of looking inside tells them apart, so `list[int]` from two allocation sites is
/// one type, and so are two layouts of a class whose fields agree.
class ConcreteTypes {
public:
    explicit ConcreteTypes(Engine& engine) : engine_(engine) {}

    /// Every type must be added before `partition` is called.
    void add(const Type* type);
    void partition();
    /// Equal for equal types; constants count.
    std::size_t identity(const Type* type) const;
    const ir::Type* concrete(const Type* type);
    /// The same, except that a constant int stands for itself.
    const ir::Type* template_argument(const Type* type);

    /// The layouts made so far, with every object that has that layout.
    std::deque<std::pair<ir::Layout*, std::vector<const Object*>>> layouts;

private:
    struct Node {
        const Type* type;
        std::vector<std::size_t> children;
        std::size_t group = 0;
    };

    std::size_t node_for(const Type* type);
    void add_defaults(ir::Type& result, const Type* record);
    void describe_object(ir::Type& result, const Type* type);

    Engine& engine_;
    std::deque<Node> nodes_;
    std::unordered_map<const Type*, std::size_t> index_;
    std::unordered_map<std::size_t, const ir::Type*> made_;
    std::unordered_map<std::size_t, std::vector<const Object*>> objects_;
    std::map<std::int64_t, const ir::Type*> numbers_;
};

/// Gives the IR its concrete types, keeps one of each set of equal specialisations, and lists what is reachable.
void finish_program(Engine& engine, Specialisation& top_level, const std::vector<Specialisation*>& exported);

}  // namespace dy2cpp::types
