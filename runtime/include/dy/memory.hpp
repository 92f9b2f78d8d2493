// The allocator behind every object and container, and the limit on recursion.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dy {

// Small blocks come from per-thread free lists, so a block is given back with the size that it was asked for. Any
// thread may free any block. Blocks are aligned to 16 bytes.
[[nodiscard, gnu::malloc, gnu::returns_nonnull]] void* allocate(std::size_t size);
void deallocate(void* block, std::size_t size) noexcept;
[[nodiscard]] void* reallocate(void* block, std::size_t old_size, std::size_t new_size);

namespace detail {
// Starts above every address, so that a thread's first check takes the slow path and measures its stack.
inline constinit thread_local std::uintptr_t stack_limit = UINTPTR_MAX;
[[gnu::cold]] void stack_is_low();
}  // namespace detail

// Raises RecursionError while there is still enough stack left to handle it.
inline void check_stack() {
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < detail::stack_limit) [[unlikely]] {
        detail::stack_is_low();
    }
}

}  // namespace dy
