#pragma once

#include <cstddef>

#include "dy/object.hpp"

namespace dy::nd {

// The memory that an array and its views share.
class buffer final : public object {
public:
    buffer(std::size_t size, bool zeroed);
    buffer(const buffer&) = delete;
    ~buffer() override;

    char* data() const noexcept { return data_; }
    std::size_t size() const noexcept { return size_; }

private:
    void* block_;
    char* data_;
    std::size_t size_;
};

}  // namespace dy::nd
