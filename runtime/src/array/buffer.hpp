#pragma once

#include <cstddef>
#include <new>

#include "dy/object.hpp"

namespace dy::nd {

// The memory that an array and its views share. It is the head of one block, and the elements follow it.
class buffer final : public object {
public:
    buffer(char* elements, std::size_t size) noexcept
        : offset_(static_cast<int>(elements - reinterpret_cast<char*>(this))), size_(size) {}
    buffer(const buffer&) = delete;

    static void operator delete(buffer* self, std::destroying_delete_t) noexcept;

    char* data() const noexcept { return const_cast<char*>(reinterpret_cast<const char*>(this)) + offset_; }
    std::size_t size() const noexcept { return size_; }

    bool is_frozen = false;  // The parameter that it holds has requires_grad=False.

private:
    int offset_;
    std::size_t size_;
};

}  // namespace dy::nd
