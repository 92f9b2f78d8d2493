// The array that translated code and its callers use: a thin typed layer over nd::any_array.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "dy/array/any_array.hpp"
#include "dy/array/errors.hpp"
#include "dy/array/subscript.hpp"

// One copy of such a function serves all of its callers, which keeps array programs quick to compile.
#if defined(__clang__)
#define DY_SHARED [[gnu::noinline]]
#else
#define DY_SHARED [[gnu::noinline, gnu::noclone]]
#endif

namespace dy {

// A strided view of a shared buffer. It is a handle: copies refer to the same elements, and a const handle can still
// change them. Indices are checked, and negative ones count from the end.
template <class T, int Rank>
class array {
    static_assert(Rank >= 0 && Rank <= nd::max_rank);

public:
    using value_type = T;
    static constexpr int rank = Rank;
    static constexpr nd::dtype dtype = nd::dtype_of<T>();

    array() = default;

    // `other` must have this element type and rank.
    DY_SHARED explicit array(nd::any_array&& other) noexcept
        : data_(reinterpret_cast<T*>(other.data)), memory_(std::move(other.memory)) {
        if (other.rank() != Rank || other.type != dtype) unreachable();
        for (int axis = 0; axis < Rank; ++axis) {
            shape_[axis] = other.shape[axis];
            strides_[axis] = other.strides[axis];
        }
    }

    DY_SHARED static array empty(const nd::dims& shape) {
        return is_modest(shape) ? allocate(shape.begin(), false) : array(nd::empty(dtype, shape));
    }
    DY_SHARED static array zeros(const nd::dims& shape) {
        return is_modest(shape) ? allocate(shape.begin(), true) : array(nd::zeros(dtype, shape));
    }
    // For Rank positive sizes whose product is known to be small.
    static array uninitialised(const nd::extent* shape) { return allocate(shape, false); }

    // Takes over elements that lie in C order.
    static array adopt(nd::allocation block, const nd::extent* shape) noexcept {
        array result;
        nd::extent stride = 1;
        for (int axis = Rank - 1; axis >= 0; stride *= shape[axis--]) {
            result.shape_[axis] = shape[axis];
            result.strides_[axis] = stride;
        }
        result.data_ = reinterpret_cast<T*>(block.data);
        result.memory_.buffer = ref<object>::adopt(block.owner);
        return result;
    }

    // The elements are in C order: `array<int, 2>::of({2, 2}, {1, 0, 0, 1})`.
    DY_SHARED static array of(const nd::dims& shape, std::initializer_list<T> elements) {
        const auto count = static_cast<nd::extent>(elements.size());
        if (!is_modest(shape) || shape.product() != count) {
            return array(nd::filled_from(dtype, shape, elements.begin(), count));
        }
        array result = uninitialised(shape.begin());
        __builtin_memcpy(static_cast<void*>(result.data_), elements.begin(), elements.size() * sizeof(T));
        return result;
    }

    DY_SHARED operator nd::any_array() const noexcept {
        return {reinterpret_cast<char*>(data_), memory_, dtype, {shape_, Rank}, {strides_, Rank}};
    }
    nd::operand as_operand() const noexcept { return {data_, shape_, strides_, Rank, dtype}; }

    T* data() const noexcept { return data_; }
    std::int64_t shape(std::int64_t axis) const noexcept { return shape_[axis]; }
    std::int64_t stride(std::int64_t axis) const noexcept { return strides_[axis]; }  // In elements.
    std::int64_t size() const noexcept {
        std::int64_t count = 1;
        for (int axis = 0; axis < Rank; ++axis) count *= shape_[axis];
        return count;
    }
    bool is_writable() const noexcept { return !memory_.read_only; }

    // Whether this handle is the only way to the elements, and is the array that they were allocated for.
    bool is_sole_owner() const noexcept {
        return memory_.buffer && !is_shared(memory_.buffer.get()) && memory_.view_number == 0 && is_writable() &&
               !memory_.is_parameter;
    }

    template <class... Indices>
    requires(sizeof...(Indices) == Rank) T& operator()(Indices... indices) const {
        [[maybe_unused]] int axis = 0;
        nd::extent offset = 0;
        (..., (offset += position(static_cast<std::int64_t>(indices), axis) * strides_[axis], ++axis));
        return data_[offset];
    }

    // For indices known to be in [0, shape(axis)).
    template <class... Indices>
    requires(sizeof...(Indices) == Rank) T& unchecked(Indices... indices) const noexcept {
        [[maybe_unused]] int axis = 0;
        nd::extent offset = 0;
        (..., (offset += distance(indices, axis++)));
        return data_[offset];
    }

    // Unlike an assignment through operator(), these refuse to change a read-only array.
    void set(T value) const { writable()() = value; }
    void set(std::int64_t i, T value) const { writable()(i) = value; }
    void set(std::int64_t i, std::int64_t j, T value) const { writable()(i, j) = value; }
    void set(std::int64_t i, std::int64_t j, std::int64_t k, T value) const { writable()(i, j, k) = value; }
    void set(std::int64_t i, std::int64_t j, std::int64_t k, std::int64_t l, T value) const {
        writable()(i, j, k, l) = value;
    }

    // The element at a distance from the first one, as nd::offsets() gives it.
    T at_offset(std::int64_t offset) const noexcept { return data_[offset]; }
    void set_at_offset(std::int64_t offset, T value) const { writable().data_[offset] = value; }

    // The view `a[index]`.
    auto row(std::int64_t index) const requires(Rank > 0) { return unchecked_row(position(index, 0)); }

    // For an index known to be in [0, shape(0)).
    auto unchecked_row(std::int64_t index) const noexcept requires(Rank > 0) {
        array<T, Rank - 1> result = borrowed_row(index);
        result.memory_ = memory_.for_view();
        return result;
    }

    // The same without a count on the buffer, for use within one expression.
    auto borrowed_row(std::int64_t index) const noexcept requires(Rank > 0) {
        array<T, Rank - 1> result;
        result.data_ = data_ + index * strides_[0];
        result.memory_.read_only = memory_.read_only;
        for (int axis = 1; axis < Rank; ++axis) {
            result.shape_[axis - 1] = shape_[axis];
            result.strides_[axis - 1] = strides_[axis];
        }
        return result;
    }

    // The view `a.T`.
    array transposed() const noexcept {
        array result;
        result.data_ = data_;
        result.memory_ = memory_.for_view();
        for (int axis = 0; axis < Rank; ++axis) {
            result.shape_[axis] = shape_[Rank - 1 - axis];
            result.strides_[axis] = strides_[Rank - 1 - axis];
        }
        return result;
    }

    // The view that positions, nd::slice, nd::new_axis and nd::ellipsis select.
    template <int ResultRank, class... Subscripts>
    DY_SHARED array<T, ResultRank> view(const Subscripts&... index) const {
        constexpr int added = (0 + ... + std::is_same_v<Subscripts, nd::new_axis_t>);
        constexpr int sliced = (0 + ... + std::is_same_v<Subscripts, nd::slice>);
        constexpr int removed = (0 + ... + std::is_integral_v<Subscripts>);
        static_assert(sliced + removed <= Rank && ResultRank == Rank - removed + added);
        array<T, ResultRank> result;
        nd::view_builder axes{shape_, strides_, result.shape_, result.strides_, Rank - sliced - removed};
        (..., axes.take(index));
        axes.take(nd::ellipsis);
        result.data_ = size() > 0 ? data_ + axes.offset : data_;
        result.memory_ = memory_.for_view();
        return result;
    }

    // The copy that an index with arrays or masks selects, and assignment to the same places.
    template <int ResultRank, class... Subscripts>
    DY_SHARED array<T, ResultRank> gather(const Subscripts&... index) const {
        return array<T, ResultRank>(nd::gather(*this, {nd::subscript(index)...}));
    }
    template <class... Subscripts>
    DY_SHARED void scatter(const nd::any_array& values, const Subscripts&... index) const {
        nd::scatter(*this, {nd::subscript(index)...}, values);
    }

    DY_SHARED array copy() const { return array(nd::copy(*this)); }

    // This array, or a copy if it borrows memory that the caller may free.
    array owned() const { return memory_.buffer || !data_ ? *this : array(nd::clone(*this)); }

    // Identity, as for dy::ref: Python's `is`.
    bool operator==(const array& other) const noexcept {
        return data_ == other.data_ && memory_.view_number == other.memory_.view_number;
    }
    std::int64_t id() const noexcept { return memory_.id_at(data_); }

private:
    template <class, int>
    friend class array;

    // Whether the shape is valid, and too small for its size to overflow.
    static bool is_modest(const nd::dims& shape) noexcept {
        bool modest = shape.size() == Rank && Rank <= 4;
        for (int axis = 0; modest && axis < Rank; ++axis) modest = shape[axis] > 0 && shape[axis] <= 1024;
        return modest;
    }

    static array allocate(const nd::extent* shape, bool zeroed) {
        std::size_t size = sizeof(T);
        for (int axis = 0; axis < Rank; ++axis) size *= static_cast<std::size_t>(shape[axis]);
        return adopt(nd::allocate_elements(size, zeroed), shape);
    }

    // The index times the stride. g++ makes a copy of a loop for unit strides, but not if it sees a counter that starts
    // at 1 as a factor in the address, which it takes for the unit stride. So outer axes spell the product otherwise.
    nd::extent distance(std::int64_t index, int axis) const noexcept {
        return axis + 1 == Rank ? index * strides_[axis] : ~index * -strides_[axis] - strides_[axis];
    }

    nd::extent position(std::int64_t index, int axis) const { return nd::checked_position(index, shape_[axis], axis); }

    const array& writable() const {
        if (memory_.read_only) nd::raise_read_only();
        return *this;
    }

    static constexpr std::size_t stored_axes = Rank > 0 ? Rank : 1;

    T* data_ = nullptr;
    nd::storage memory_;
    nd::extent shape_[stored_axes] = {};
    nd::extent strides_[stored_axes] = {};
};

}  // namespace dy
