// The core of arrays: a strided view of a shared buffer, whose element type and rank are run-time values. All that
// does not compute with elements works on this form, and is compiled once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dy/array/dims.hpp"
#include "dy/array/dtype.hpp"
#include "dy/object.hpp"

namespace dy::nd {

// Gives each view an identity of its own, for Python's `is`.
inline constinit thread_local std::uint32_t last_view_number = 0;

// What an array knows about its memory, beside where the elements are.
struct storage {
    ref<object> buffer;             // Null if the memory is borrowed from C++.
    std::uint32_t view_number = 0;  // Zero for the array that the buffer was allocated for.
    bool read_only = false;
    bool is_parameter = false;  // It was made by torch.nn.Parameter. Its views are plain tensors.

    storage for_view() const noexcept { return {buffer, ++last_view_number, read_only}; }
    std::int64_t id_at(const void* data) const noexcept {
        return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(data) ^ std::uint64_t{view_number} << 44);
    }
};

// Describes an array or a scalar for the length of one call, without owning it.
struct operand {
    const void* data;
    const extent* shape;
    const extent* strides;
    int rank;
    dtype type;
};

struct any_array {
    char* data = nullptr;
    storage memory;
    dtype type = dtype::float64;
    dims shape;
    dims strides;  // In elements.

    int rank() const noexcept { return shape.size(); }
    extent size() const noexcept { return shape.product(); }
    char* at_offset(extent offset) const noexcept { return data + offset * item_size(type); }
    operand as_operand() const noexcept { return {data, shape.begin(), strides.begin(), rank(), type}; }
    any_array new_view() const noexcept { return {data, memory.for_view(), type, shape, strides}; }
};

// Memory for elements, and its owner, with one reference for the caller to adopt. Small blocks are pooled, and the
// last few large ones are kept for reuse.
struct allocation {
    object* owner;
    char* data;
};
allocation allocate_elements(std::size_t size, bool zeroed);

// New arrays in C order. They raise ValueError for a negative or impossibly large size.
any_array empty(dtype type, const dims& shape);
any_array zeros(dtype type, const dims& shape);
any_array filled_from(dtype type, const dims& shape, const void* elements, extent count);

// An uninitialised array whose axes lie in memory in the order given, outermost first.
any_array empty(dtype type, const dims& shape, const dims& order);
// An uninitialised array with the shape and memory order of `model`.
any_array empty_like(dtype type, const any_array& model);

bool is_c_contiguous(const operand& array) noexcept;
bool is_f_contiguous(const operand& array) noexcept;
// Whether the address ranges of two arrays meet, and whether the arrays really have a byte in common.
bool may_share_memory(const operand& a, const operand& b) noexcept;
bool shares_memory(const any_array& a, const any_array& b);
// Whether no two indices name one element, as they may in a view from as_strided. It misses some that are so.
bool has_distinct_elements(const operand& array) noexcept;

// Copies elements of the same type, with broadcasting. The two may overlap.
void copy_into(const any_array& destination, const operand& source);
// A copy in C order, and one in the memory order of the original.
any_array copy(const any_array& array);
any_array clone(const any_array& array);

}  // namespace dy::nd
