// The passes that shape what C++ callers see, in the order in which they run.
#pragma once

#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

// On flat IR.
void own_kept_buffers(Context& context);
void absorb_wrapped_functions(Context& context);

// On nested IR.
void drop_forwarding_entries(Context& context);
void choose_members(Context& context);
void find_module_state(Context& context);

}  // namespace dy2cpp::optimize
