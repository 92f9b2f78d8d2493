#include "dy/memory.hpp"

#include <cstdlib>
#include <cstring>
#include <mutex>
#include <new>
#include <utility>

#include "dy/object.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define DY_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define DY_ADDRESS_SANITIZER
#endif
#endif

namespace dy {
namespace {

constexpr std::size_t granule = 16;
constexpr std::size_t class_count = 33;
constexpr std::size_t chunk_size = std::size_t{16} * 1024;

// The sanitizer can watch only what comes straight from malloc.
constexpr bool is_pooled([[maybe_unused]] std::size_t size) {
#ifdef DY_ADDRESS_SANITIZER
    return false;
#else
    return size - 1 < (class_count - 1) * granule;
#endif
}

constexpr std::size_t class_of(std::size_t size) { return (size + granule - 1) / granule; }

struct FreeBlock {
    FreeBlock* next;
    FreeBlock* next_list;  // In the first block of a list that a finished thread left behind.
};

constinit thread_local FreeBlock* free_blocks[class_count] = {};

constinit std::mutex inherited_mutex;
constinit FreeBlock* inherited_lists[class_count] = {};

// Chunks are never returned, since their blocks may have passed to other threads. A thread that ends leaves its free
// lists to the next one that runs out.
struct Bequest {
    ~Bequest() {
        const std::lock_guard lock(inherited_mutex);
        for (std::size_t i = 0; i < class_count; ++i) {
            FreeBlock* list = std::exchange(free_blocks[i], nullptr);
            if (list) list->next_list = std::exchange(inherited_lists[i], list);
        }
    }
};

void* checked(void* block) {
    if (!block) throw std::bad_alloc();
    return block;
}

[[gnu::noinline]] FreeBlock* more_blocks(std::size_t size_class) {
    static thread_local const Bequest bequest;
    {
        const std::lock_guard lock(inherited_mutex);
        if (FreeBlock*& list = inherited_lists[size_class]) return std::exchange(list, list->next_list);
    }
    const std::size_t size = size_class * granule;
    auto* chunk = static_cast<char*>(checked(std::malloc(chunk_size)));
    FreeBlock* list = nullptr;
    for (std::size_t i = chunk_size / size; i-- > 0;) list = ::new (chunk + i * size) FreeBlock{list, nullptr};
    return list;
}

// Objects nested deeper than this wait in a list until the outermost destructor has finished.
constexpr int deepest_destruction = 100;
constinit thread_local int destruction_depth = 0;
constinit thread_local const object* waiting_objects = nullptr;

}  // namespace

void* allocate(std::size_t size) {
    if (!is_pooled(size)) return checked(std::malloc(size ? size : 1));
    FreeBlock*& list = free_blocks[class_of(size)];
    FreeBlock* block = list ? list : more_blocks(class_of(size));
    list = block->next;
    return block;
}

void deallocate(void* block, std::size_t size) noexcept {
    if (!is_pooled(size)) return std::free(block);
    FreeBlock*& list = free_blocks[class_of(size)];
    auto* freed = ::new (block) FreeBlock;
    freed->next = std::exchange(list, freed);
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
