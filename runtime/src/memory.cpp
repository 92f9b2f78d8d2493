#include "dy/memory.hpp"

#include <cstdlib>
#include <cstring>
#include <mutex>
#include <new>
#include <utility>

#include "dy/object.hpp"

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

void* checked(void* block) {
    if (!block) throw std::bad_alloc();
    return block;
}

// Objects nested deeper than this wait in a list until the outermost destructor has finished.
constexpr int deepest_destruction = 100;
constinit thread_local int destruction_depth = 0;
constinit thread_local const object* waiting_objects = nullptr;

}  // namespace

free_block* detail::more_blocks(std::size_t size_class) {
    static thread_local const Bequest bequest;
    {
        const std::lock_guard lock(inherited_mutex);
        if (free_block*& list = inherited_lists[size_class]) return std::exchange(list, list->next_list);
    }
    const std::size_t size = size_class * granule;
    auto* chunk = static_cast<char*>(checked(std::malloc(chunk_size)));
    free_block* list = nullptr;
    for (std::size_t i = chunk_size / size; i-- > 0;) list = ::new (chunk + i * size) free_block{list, nullptr};
    return list;
}

void* detail::allocate_unpooled(std::size_t size) { return checked(std::malloc(size ? size : 1)); }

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
