// The allocator behind every object and container, and the limit on recursion.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#if defined(__SANITIZE_ADDRESS__)
#define DY_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DY_ADDRESS_SANITIZER
#endif
#endif

namespace dy {

namespace detail {

struct free_block {
    free_block* next;
    free_block* next_list;  // In the first block of a list that a finished thread left behind.
};

inline constexpr std::size_t granule = 16;
inline constexpr std::size_t size_class_count = 33;
inline constinit thread_local free_block* free_blocks[size_class_count] = {};

constexpr std::size_t size_class(std::size_t size) { return (size + granule - 1) / granule; }

// AddressSanitizer can watch only what comes straight from malloc.
constexpr bool is_pooled([[maybe_unused]] std::size_t size) {
#ifdef DY_ADDRESS_SANITIZER
    return false;
#else
    return size - 1 < (size_class_count - 1) * granule;
#endif
}

free_block* more_blocks(std::size_t size_class);
void* allocate_unpooled(std::size_t size);

}  // namespace detail

// Small blocks come from per-thread free lists, so a block is given back with the size that it was asked for. Any
// thread may free any block. Blocks are aligned to 16 bytes.
[[nodiscard]] inline void* allocate(std::size_t size) {
    if (!detail::is_pooled(size)) return detail::allocate_unpooled(size);
    detail::free_block*& list = detail::free_blocks[detail::size_class(size)];
    detail::free_block* block = list ? list : detail::more_blocks(detail::size_class(size));
    list = block->next;
    return block;
}

inline void deallocate(void* block, std::size_t size) noexcept {
    if (!detail::is_pooled(size)) return __builtin_free(block);
    detail::free_block*& list = detail::free_blocks[detail::size_class(size)];
    auto* freed = ::new (block) detail::free_block;
    freed->next = list;
    list = freed;
}

[[nodiscard]] void* reallocate(void* block, std::size_t old_size, std::size_t new_size);

namespace detail {
// Starts above every address, so that a thread's first check takes the slow path and measures its stack.
inline constinit thread_local std::uintptr_t stack_limit = UINTPTR_MAX;
// A shared library with hidden symbols has a limit of its own, yet may call another library's copy of this function.
[[gnu::cold]] void stack_is_low(std::uintptr_t& limit);
}  // namespace detail

// Raises RecursionError while there is still enough stack left to handle it.
inline void check_stack() {
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < detail::stack_limit) [[unlikely]] {
        detail::stack_is_low(detail::stack_limit);
    }
}

}  // namespace dy
