// One integer for each axis of an array: its shape, its strides, or a choice of its axes.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <tuple>

namespace dy::nd {

// Not std::int64_t, so that compilers know that storing an element does not change a shape.
using extent = long long;

inline constexpr int max_rank = 16;

[[noreturn, gnu::cold]] void raise_too_many_axes();

// Lives on the stack, and copies only the entries in use.
class dims {
public:
    dims() noexcept {}
    dims(const extent* values, int count) noexcept : size_(count) {
        for (int i = 0; i < count; ++i) values_[i] = values[i];
    }
    dims(const dims& other) noexcept : dims(other.values_, other.size_) {}
    dims(std::initializer_list<extent> values) {
        for (const extent value : values) push_back(value);
    }
    dims(std::int64_t value) noexcept : size_(1) { values_[0] = value; }

    template <class... Integers>
    dims(const std::tuple<Integers...>& values) {
        std::apply([this](auto... value) { (..., this->push_back(value)); }, values);
    }

    template <class Record>
    requires requires(const Record& values) { values.dy_items(); }
    dims(const Record& values) : dims(values.dy_items()) {}

    template <class Sequence>
    requires requires(const Sequence& values) { values.begin() != values.end(); }
    dims(const Sequence& values) {
        for (const extent value : values) push_back(value);
    }

    dims& operator=(const dims& other) noexcept {
        size_ = other.size_;
        for (int i = 0; i < size_; ++i) values_[i] = other.values_[i];
        return *this;
    }

    static dims filled(int count, extent value);
    static dims iota(int count);

    int size() const noexcept { return size_; }
    extent& operator[](extent index) noexcept { return values_[index]; }
    extent operator[](extent index) const noexcept { return values_[index]; }
    extent* begin() noexcept { return values_; }
    extent* end() noexcept { return values_ + size_; }
    const extent* begin() const noexcept { return values_; }
    const extent* end() const noexcept { return values_ + size_; }

    void push_back(extent value) {
        if (size_ == max_rank) raise_too_many_axes();
        values_[size_++] = value;
    }
    void insert(int index, extent value);
    void erase(int index);

    extent product() const noexcept {
        extent result = 1;
        for (const extent value : *this) result *= value;
        return result;
    }
    bool contains(extent value) const noexcept;
    bool operator==(const dims& other) const noexcept;

private:
    int size_ = 0;
    extent values_[max_rank];
};

}  // namespace dy::nd
