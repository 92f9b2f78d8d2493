// A file is the length of its header in 8 bytes, the header, which is JSON, and then the elements of the tensors, in C
// order and without gaps. All numbers are little-endian.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dy/safetensors.hpp"

namespace dy::safetensors {

static_assert(std::endian::native == std::endian::little, "elements are copied as they are stored");

inline constexpr std::int64_t length_field_size = 8;

struct element_format {
    std::string_view name;
    int size;
    nd::dtype loaded_as;
};

// In the order in which a file lists its tensors: widest first, so that every tensor is aligned.
inline constexpr element_format element_formats[] = {
    {"U64", 8, nd::dtype::uint64},    {"I64", 8, nd::dtype::int64},    {"F64", 8, nd::dtype::float64},
    {"C64", 8, nd::dtype::complex64}, {"F32", 4, nd::dtype::float32},  {"U32", 4, nd::dtype::uint32},
    {"I32", 4, nd::dtype::int32},     {"BF16", 2, nd::dtype::float32}, {"F16", 2, nd::dtype::float32},
    {"U16", 2, nd::dtype::uint16},    {"I16", 2, nd::dtype::int16},    {"I8", 1, nd::dtype::int8},
    {"U8", 1, nd::dtype::uint8},      {"BOOL", 1, nd::dtype::boolean},
};

struct entry {
    std::string name;
    const element_format* format = nullptr;
    nd::dims shape;
    std::int64_t begin = 0, end = 0;  // In bytes, from the end of the header.
};

struct header {
    std::vector<entry> entries;  // By position.
    metadata notes;
};

[[noreturn, gnu::cold]] void raise_bad_header(const std::string& problem);

// The entries of the result cover exactly `data_size` bytes, and each is as long as its shape says.
header parse_header(std::string_view json, std::int64_t data_size);

}  // namespace dy::safetensors
