#pragma once

namespace dy::detail {

// Throws MemoryError, or std::bad_alloc if there is no room even for that.
[[noreturn, gnu::cold]] void raise_out_of_memory();

}  // namespace dy::detail
