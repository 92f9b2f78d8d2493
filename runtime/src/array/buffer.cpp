#include "buffer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "dy/array/any_array.hpp"
#include "dy/exception.hpp"

namespace dy::nd {

namespace {

constexpr std::size_t largest_small = 2048;
constexpr std::size_t cache_line = 64;

// A loop over large arrays frees and allocates the same sizes again and again. malloc would give the pages back to
// the system and fault them in anew, so the last few blocks are kept.
class spare_blocks {
public:
    // A size that is not here releases the large spares, so that they do not raise the peak of memory in use.
    void* take(std::size_t size) noexcept {
        for (int i = count_ - 1; i >= 0; --i) {
            if (spares_[i].size == size) return remove(i);
        }
        if (size >= worth_releasing_for) release_all();
        return nullptr;
    }

    void give(void* block, std::size_t size) noexcept {
        if (closed_ || size > largest_kept) return std::free(block);
        if (count_ == capacity) std::free(remove(0));
        spares_[count_++] = {block, size};
    }

    void close() noexcept {
        release_all();
        closed_ = true;
    }

private:
    static constexpr int capacity = 16;
    static constexpr std::size_t worth_releasing_for = std::size_t{8} << 20;
    static constexpr std::size_t largest_kept = std::size_t{64} << 20;

    void* remove(int index) noexcept {
        void* block = spares_[index].block;
        std::copy(spares_ + index + 1, spares_ + count_, spares_ + index);
        --count_;
        return block;
    }

    void release_all() noexcept {
        while (count_ > 0) std::free(spares_[--count_].block);
    }

    struct {
        void* block;
        std::size_t size;
    } spares_[capacity] = {};
    int count_ = 0;
    bool closed_ = false;
};

// The list itself has no destructor, because global arrays are destroyed after thread-local objects.
spare_blocks& thread_spares() {
    static constinit thread_local spare_blocks spares;
    static thread_local struct closer {
        ~closer() { spares.close(); }
    } at_thread_exit;
    return spares;
}

// Sizes that differ by less than an eighth share their spare blocks. Pages that are never touched cost nothing.
std::size_t large_block_size(std::size_t size) {
    const std::size_t step = std::bit_floor(size) / 8;
    return ((size + sizeof(buffer) + cache_line - 1) / step + 1) * step;
}

// One fault then brings in 2 MB rather than 4 KB.
void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 4096;
    if (size < std::size_t{4} << 20) return;
    const std::size_t skipped = page - reinterpret_cast<std::uintptr_t>(block) % page;
    madvise(static_cast<char*>(block) + skipped, size - skipped, MADV_HUGEPAGE);
#endif
}

[[gnu::noinline]] allocation allocate_large(std::size_t size, bool zeroed) {
    const std::size_t block_size = large_block_size(size);
    void* const spare = thread_spares().take(block_size);
    void* const block = spare ? spare : zeroed ? std::calloc(block_size, 1) : std::malloc(block_size);
    if (!block) throw MemoryError("Unable to allocate " + std::to_string(size) + " bytes for an array");
    if (!spare) prefer_huge_pages(block, size);
    char* data = static_cast<char*>(block) + sizeof(buffer);
    data += -reinterpret_cast<std::uintptr_t>(data) % cache_line;
    if (spare && zeroed) std::memset(data, 0, size);
    return {::new (block) buffer(data, size), data};
}

}  // namespace

allocation allocate_elements(std::size_t size, bool zeroed) {
    if (size > largest_small) return allocate_large(size, zeroed);
    // The extra byte keeps the address of an empty array inside its own block.
    void* const block = allocate(sizeof(buffer) + std::max<std::size_t>(size, 1));
    char* const data = static_cast<char*>(block) + sizeof(buffer);
    if (zeroed) std::memset(data, 0, size);
    return {::new (block) buffer(data, size), data};
}

void buffer::operator delete(buffer* self, std::destroying_delete_t) noexcept {
    const std::size_t size = self->size_;
    self->~buffer();
    if (size > largest_small) return thread_spares().give(self, large_block_size(size));
    deallocate(self, sizeof(buffer) + std::max<std::size_t>(size, 1));
}

}  // namespace dy::nd
