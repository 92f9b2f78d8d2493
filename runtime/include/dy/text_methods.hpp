// The methods that str, bytes and bytearray have in common.
#pragma once

#include <cstdint>
#include <tuple>

#include "dy/slice.hpp"

namespace dy {

template <class T>
class list;

namespace detail {

/// Python's methods of the same names. `Text` is the derived class and `Part` is how it takes other text.
template <class Text, class Part>
class text_methods {
public:
    static constexpr std::int64_t to_end = INT64_MAX;

    Text slice(slice_bound start, slice_bound stop) const;
    Text slice(slice_bound start, slice_bound stop, slice_bound step) const;
    Text repeat(std::int64_t times) const;

    bool contains(Part part) const { return find(part) >= 0; }
    std::int64_t find(Part part, std::int64_t start = 0, std::int64_t end = to_end) const;
    std::int64_t rfind(Part part, std::int64_t start = 0, std::int64_t end = to_end) const;
    std::int64_t index(Part part, std::int64_t start = 0, std::int64_t end = to_end) const;
    std::int64_t rindex(Part part, std::int64_t start = 0, std::int64_t end = to_end) const;
    std::int64_t count(Part part, std::int64_t start = 0, std::int64_t end = to_end) const;
    bool startswith(Part prefix, std::int64_t start = 0, std::int64_t end = to_end) const;
    bool endswith(Part suffix, std::int64_t start = 0, std::int64_t end = to_end) const;
    Text replace(Part old, Part replacement, std::int64_t limit = -1) const;

    list<Text> split(std::int64_t limit = -1) const;
    list<Text> split(Part separator, std::int64_t limit = -1) const;
    list<Text> rsplit(std::int64_t limit = -1) const;
    list<Text> rsplit(Part separator, std::int64_t limit = -1) const;
    list<Text> splitlines(bool keep_ends = false) const;
    std::tuple<Text, Text, Text> partition(Part separator) const;
    std::tuple<Text, Text, Text> rpartition(Part separator) const;

    Text strip() const;
    Text lstrip() const;
    Text rstrip() const;
    Text strip(Part characters) const;
    Text lstrip(Part characters) const;
    Text rstrip(Part characters) const;
    Text removeprefix(Part prefix) const;
    Text removesuffix(Part suffix) const;
    Text center(std::int64_t width, Part fill) const;
    Text ljust(std::int64_t width, Part fill) const;
    Text rjust(std::int64_t width, Part fill) const;
    Text zfill(std::int64_t width) const;
    Text expandtabs(std::int64_t tab_size) const;

    Text lower() const;
    Text upper() const;
    Text swapcase() const;
    Text capitalize() const;
    Text title() const;
    bool isalnum() const;
    bool isalpha() const;
    bool isascii() const;
    bool isdigit() const;
    bool isspace() const;
    bool islower() const;
    bool isupper() const;
    bool istitle() const;

private:
    const Text& self() const { return static_cast<const Text&>(*this); }
};

[[noreturn]] void throw_text_index_error(const char* message);

/// The offset that a possibly negative `index` names, or IndexError with `message`.
inline std::size_t text_offset(std::int64_t index, std::int64_t size, const char* message) {
    const auto offset = static_cast<std::size_t>(index < 0 ? index + size : index);
    if (offset >= static_cast<std::size_t>(size)) [[unlikely]]
        throw_text_index_error(message);
    return offset;
}

}  // namespace detail
}  // namespace dy
