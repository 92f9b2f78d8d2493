#include "buffer.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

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
    static constexpr int capacity = 8;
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

void* allocate_large(std::size_t size, bool zeroed) {
    if (void* block = thread_spares().take(size)) return zeroed ? std::memset(block, 0, size) : block;
    void* block = zeroed ? std::calloc(size, 1) : std::malloc(size);
    if (!block) throw MemoryError("Unable to allocate " + std::to_string(size - cache_line) + " bytes for an array");
    return block;
}

}  // namespace

buffer::buffer(std::size_t size, bool zeroed) : size_(size) {
    if (size <= largest_small) {
        block_ = allocate(std::max<std::size_t>(size, 1));
        data_ = static_cast<char*>(zeroed ? std::memset(block_, 0, size) : block_);
    } else {
        block_ = allocate_large(size + cache_line, zeroed);
        data_ = static_cast<char*>(block_) + (cache_line - reinterpret_cast<std::uintptr_t>(block_) % cache_line);
    }
}

buffer::~buffer() {
    if (size_ <= largest_small) {
        deallocate(block_, std::max<std::size_t>(size_, 1));
    } else {
        thread_spares().give(block_, size_ + cache_line);
    }
}

}  // namespace dy::nd
