#include "dy/memory.hpp"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <new>
#include <utility>

#include "dy/exception.hpp"
#include "dy/object.hpp"
#include "out_of_memory.hpp"

// Null unless the program has AddressSanitizer.
extern "C" [[gnu::weak]] void __asan_init();

namespace dy {
namespace {

using detail::free_block;
using detail::is_pooled;
using detail::size_class_count;

constexpr std::size_t chunk_size = std::size_t{16} * 1024;

constinit std::mutex inherited_mutex;
constinit free_block* inherited_lists[size_class_count] = {};

// Chunks are never returned, since their blocks may have passed to other threads. A thread that ends leaves its free
// lists to the next one that runs out.
struct Bequest {
    ~Bequest() {
        const std::lock_guard lock(inherited_mutex);
        for (std::size_t i = 0; i < size_class_count; ++i) {
            free_block* list = std::exchange(detail::free_blocks[i], nullptr);
            if (list) list->next_list = std::exchange(inherited_lists[i], list);
        }
    }
};

// Raising MemoryError takes memory too, so some is held back. It is never touched, and costs only address space.
constexpr std::size_t largest_reserve = std::size_t{1} << 20;
constinit std::atomic<void*> reserve = nullptr;
constinit thread_local bool is_raising = false;

void restore_reserve() {
    if (is_raising || reserve.load(std::memory_order_relaxed)) return;
    // After a failure the lists may hold nearly all memory, so a smaller reserve has to do.
    void* block = nullptr;
    for (std::size_t size = largest_reserve; !block && size > chunk_size; size /= 2) block = std::malloc(size);
    std::free(reserve.exchange(block));
}

void* checked(void* block) {
    if (!block) detail::raise_out_of_memory();
    return block;
}

// Objects nested deeper than this wait in a list until the outermost destructor has finished.
constexpr int deepest_destruction = 100;
constinit thread_local int destruction_depth = 0;
constinit thread_local const object* waiting_objects = nullptr;

}  // namespace

void detail::raise_out_of_memory() {
    if (is_raising) throw std::bad_alloc();
    struct Raising {
        Raising() { is_raising = true; }
        ~Raising() { is_raising = false; }
    } const raising;
    std::free(reserve.exchange(nullptr));
    throw MemoryError();
}

free_block* detail::more_blocks(std::size_t size_class) {
    static thread_local const Bequest bequest;
    {
        const std::lock_guard lock(inherited_mutex);
        if (free_block*& list = inherited_lists[size_class]) return std::exchange(list, list->next_list);
    }
    const std::size_t size = size_class * granule;
    // Code with AddressSanitizer bypasses the lists, and may be linked to a runtime without it. Blocks pass between
    // the two, so each must come from malloc by itself, and have the full size of its class.
    if (__asan_init) return ::new (checked(std::malloc(size))) free_block{nullptr, nullptr};
    restore_reserve();
    auto* chunk = static_cast<char*>(checked(std::malloc(chunk_size)));
    free_block* list = nullptr;
    for (std::size_t i = chunk_size / size; i-- > 0;) list = ::new (chunk + i * size) free_block{list, nullptr};
    return list;
}

void* detail::allocate_unpooled(std::size_t size) {
    if (is_pooled(size)) size = size_class(size) * granule;  // The caller has AddressSanitizer: see above.
    return checked(std::malloc(size ? size : 1));
}

void* reallocate(void* block, std::size_t old_size, std::size_t new_size) {
    if (!block) return allocate(new_size);
    if (!is_pooled(old_size) && !is_pooled(new_size)) return checked(std::realloc(block, new_size ? new_size : 1));
    void* moved = allocate(new_size);
    std::memcpy(moved, block, old_size < new_size ? old_size : new_size);
    deallocate(block, old_size);
    return moved;
}

void object::destroy(const object* target) noexcept {
    if (destruction_depth >= deepest_destruction) {
        // A dead object has no use for its count, so that holds the link.
        target->references_ = reinterpret_cast<std::uintptr_t>(std::exchange(waiting_objects, target));
        return;
    }
    ++destruction_depth;
    delete target;
    while (waiting_objects && destruction_depth == 1) {
        delete std::exchange(waiting_objects, reinterpret_cast<const object*>(waiting_objects->references_));
    }
    --destruction_depth;
}

}  // namespace dy
