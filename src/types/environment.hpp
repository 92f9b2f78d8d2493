// What is known about the local variables at one point of a function.
#pragma once

#include <algorithm>
#include <vector>

#include "types/entities.hpp"

namespace dy2cpp::types {

/// The result of an expression. `variable` has the widened type; a type with one value needs none.
struct Value {
    const Type* type = nullptr;
    ir::Variable* variable = nullptr;
    /// Only a hint, which counts if it gives the type's constant.
    const ir::Spelling* spelling = nullptr;

    bool operator==(const Value&) const = default;
};

struct Binding {
    Local* local = nullptr;
    /// What it holds here, which may be less than its storage can.
    const Type* type = nullptr;
    Value storage = {};
    /// The storage is borrowed, as an inlined function's argument is, and never assigned through this name.
    bool is_alias = false;
    bool may_be_unbound = false;
};

/// A field or global that is known to hold only some members of its union.
struct NarrowedPlace {
    /// Null if the path starts at a global.
    const Local* root = nullptr;
    std::string path;
    /// A write to any of these may change what the path leads to.
    NameSet names;
    /// Sorted.
    std::vector<std::int64_t> families = {};

    bool operator==(const NarrowedPlace&) const = default;
};

struct Environment {
    /// Ordered by the age of the local, so that output does not depend on addresses.
    std::vector<Binding> bindings;
    std::vector<NarrowedPlace> places = {};

    Binding* find(const Local* local) {
        const auto place = position(local);
        return place != bindings.end() && place->local == local ? &*place : nullptr;
    }
    const Binding* find(const Local* local) const { return const_cast<Environment*>(this)->find(local); }
    void set(const Binding& binding) {
        if (Binding* known = find(binding.local)) {
            *known = binding;
        } else {
            bindings.insert(position(binding.local), binding);
        }
    }
    void erase(const Local* local) {
        if (find(local) != nullptr) bindings.erase(position(local));
    }

private:
    std::vector<Binding>::iterator position(const Local* local) {
        return std::partition_point(bindings.begin(), bindings.end(),
                                    [&](const Binding& binding) { return binding.local->id < local->id; });
    }
};

}  // namespace dy2cpp::types
