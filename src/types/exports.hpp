// Entry points for `translate` and `check`: the public functions and classes whose parameter types are known.
#pragma once

#include <memory>

#include "types/engine.hpp"

namespace dy2cpp::types {

struct Rejection {
    std::string reason;
    bool needs_missing_package = false;
};
/// The signatures that were worth a try and that the code did not accept.
using Rejections = std::map<std::string, Rejection>;

struct Exports {
    std::vector<Specialisation*> entry_points;
    /// The members of the unions in signatures, in the order in which they were written.
    std::vector<TypeList> unions;
    /// Export lines that make no sense, and notes on what is not exported.
    Diagnostics diagnostics;
    /// Some entry point was rejected. Typing it has left its mark on the program's types, so inference starts again.
    bool must_restart = false;
    /// Owns what the entry points refer to.
    std::shared_ptr<void> storage;
};

/// Chooses the entry points and types them to a fixed point. `example` is the top level, run as a script.
Exports find_exports(Engine& engine, Module& module, const Specialisation& example, Rejections& rejections);

/// Puts the members of the finished program's unions in the order that a signature gave them, which C++ can see.
void order_unions(ir::Program& program, const std::vector<TypeList>& written);

}  // namespace dy2cpp::types
