// Arrays and their elements as NumPy prints them.
#pragma once

#include <cstdint>

#include "dy/array/any_array.hpp"
#include "dy/list.hpp"
#include "dy/str.hpp"

namespace dy::nd {

// See np.set_printoptions.
struct print_options {
    std::int64_t precision = 8;
    std::int64_t threshold = 1000;
    std::int64_t edge_items = 3;
    std::int64_t line_width = 75;
    bool suppress = false;
    bool fixed = false;       // Every float gets `precision` digits.
    std::int64_t sign = '-';  // What stands before a positive number: nothing ('-'), '+' or ' '.
};

print_options current_print_options() noexcept;
void set_print_options(const print_options& options) noexcept;

// The elements in brackets, wrapped to leave room for `prefix` columns before them and `suffix` after.
str to_text(const any_array& array, const print_options& options, const str& separator, std::int64_t prefix,
            std::int64_t suffix);

// For a program that formats the elements itself: a vector of those that are not elided, and the same text with one of
// `words` for each.
any_array shown_elements(const any_array& array, const print_options& options);
str to_text(const any_array& array, const print_options& options, const str& separator, std::int64_t prefix,
            std::int64_t suffix, const list<str>& words);

str scalar_text(const void* value, dtype type);

// The str() of a NumPy scalar.
template <class T>
str scalar_text(T value) {
    return scalar_text(&value, dtype_of<T>());
}

}  // namespace dy::nd
