// The array whose rank is known only at run time, such as a tensor after squeeze().
#pragma once

#include <cstdint>
#include <utility>

#include "dy/array/array.hpp"

namespace dy {

inline constexpr int any_rank = -1;

// Every dy::array<T, N> converts to it. `dy::array<T, N>(a)` converts back, and needs `a.ndim() == N`.
template <class T>
class array<T, any_rank> {
public:
    using value_type = T;
    static constexpr int rank = any_rank;
    static constexpr nd::dtype dtype = nd::dtype_of<T>();

    array() noexcept {
        view_.type = dtype;
        view_.shape = view_.strides = nd::dims(0);
    }

    // `other` must have this element type.
    explicit array(nd::any_array&& other) noexcept : view_(std::move(other)) {
        if (view_.type != dtype) unreachable();
    }

    template <int Rank>
    array(const array<T, Rank>& other) noexcept : view_(other.operator nd::any_array()) {}

    static array empty(const nd::dims& shape) { return array(nd::empty(dtype, shape)); }
    static array zeros(const nd::dims& shape) { return array(nd::zeros(dtype, shape)); }

    operator nd::any_array() const noexcept { return view_; }
    nd::operand as_operand() const noexcept { return view_.as_operand(); }

    T* data() const noexcept { return reinterpret_cast<T*>(view_.data); }
    std::int64_t ndim() const noexcept { return view_.rank(); }
    std::int64_t shape(std::int64_t axis) const noexcept { return view_.shape[axis]; }
    std::int64_t stride(std::int64_t axis) const noexcept { return view_.strides[axis]; }  // In elements.
    std::int64_t size() const noexcept { return view_.size(); }
    bool is_writable() const noexcept { return !view_.memory.read_only; }

    // Raises IndexError unless there is one index for each axis.
    template <class... Indices>
    T& operator()(Indices... indices) const {
        const nd::any_array element = nd::select(view_, {nd::subscript(static_cast<std::int64_t>(indices))...});
        if (element.rank() > 0) throw IndexError("too few indices for array");
        return *reinterpret_cast<T*>(element.data);
    }

    array copy() const { return array(nd::copy(view_)); }

    // This array, or a copy if it borrows memory that the caller may free.
    array owned() const { return view_.memory.buffer || !view_.data ? *this : array(nd::clone(view_)); }

    // Identity, as for dy::ref: Python's `is`.
    bool operator==(const array& other) const noexcept {
        return view_.data == other.view_.data && view_.memory.view_number == other.view_.memory.view_number;
    }
    std::int64_t id() const noexcept { return view_.memory.id_at(view_.data); }

private:
    nd::any_array view_;
};

template <class T, int Rank>
array<T, any_rank> rankless(const array<T, Rank>& a) noexcept {
    return a;
}

}  // namespace dy
