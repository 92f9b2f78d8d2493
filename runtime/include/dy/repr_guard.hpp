// Lets the repr of a container notice that the container holds itself.
#pragma once

#include <cstdint>

namespace dy {

// Returns false if the object with this id is already being shown. Otherwise leave_repr() must follow.
bool enter_repr(std::int64_t id);
void leave_repr() noexcept;

}  // namespace dy
