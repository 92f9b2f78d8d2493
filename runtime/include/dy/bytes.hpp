// Python's bytes and bytearray.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "dy/object.hpp"
#include "dy/str.hpp"

namespace dy {

/// How a function borrows either bytes or a bytearray.
using byte_view = std::string_view;

namespace detail {
[[noreturn]] void throw_not_a_byte(const char* message);

inline char to_byte(std::int64_t value, const char* message = "byte must be in range(0, 256)") {
    if (value < 0 || value > 255) throw_not_a_byte(message);
    return static_cast<char>(value);
}
}  // namespace detail

/// An immutable sequence of bytes. Copies share their storage.
class bytes : public detail::text_methods<bytes, byte_view> {
public:
    constexpr bytes() = default;
    explicit bytes(byte_view content) : buffer_(content) {}

    byte_view view() const { return buffer_.narrow(); }
    operator byte_view() const { return view(); }

    std::int64_t size() const { return static_cast<std::int64_t>(buffer_.size()); }
    bool empty() const { return buffer_.empty(); }
    /// The byte at a Python index. Raises IndexError.
    std::int64_t operator[](std::int64_t position) const {
        return static_cast<unsigned char>(view()[detail::text_offset(position, size(), "index out of range")]);
    }
    /// The byte at an offset known to be in [0, size()).
    std::int64_t item(std::int64_t offset) const { return static_cast<unsigned char>(view().data()[offset]); }

    std::uint64_t hash() const { return buffer_.hash(); }
    void make_immortal() const { buffer_.make_immortal(); }

    friend bool operator==(const bytes& a, const bytes& b) { return a.buffer_ == b.buffer_; }
    friend std::strong_ordering operator<=>(const bytes& a, const bytes& b) { return a.view() <=> b.view(); }
    friend bytes operator+(bytes&& a, byte_view b) {
        a.buffer_.append(b);
        return std::move(a);
    }
    friend bytes operator+(const bytes& a, byte_view b) { return bytes(a) + b; }

private:
    detail::text_buffer buffer_;
};

/// A handle to a mutable sequence of bytes.
class bytearray : public detail::text_methods<bytearray, byte_view> {
public:
    bytearray() : bytearray(byte_view()) {}
    explicit bytearray(byte_view content);

    byte_view view() const { return content(); }
    operator byte_view() const { return view(); }

    std::int64_t size() const { return static_cast<std::int64_t>(content().size()); }
    bool empty() const { return content().empty(); }
    std::int64_t operator[](std::int64_t position) const { return static_cast<unsigned char>(at(position)); }
    std::int64_t item(std::int64_t offset) const { return static_cast<unsigned char>(content().data()[offset]); }

    void set(std::int64_t position, std::int64_t value) const { at(position) = detail::to_byte(value); }
    void append(std::int64_t value) const { content().push_back(detail::to_byte(value)); }
    void extend(byte_view more) const;
    void insert(std::int64_t position, std::int64_t value) const;
    std::int64_t pop(std::int64_t position) const;
    void remove(std::int64_t value) const;
    void erase(std::int64_t position) const;
    void reverse() const;
    void clear() const { content().clear(); }
    void set_slice(slice_bound start, slice_bound stop, slice_bound step, byte_view items) const;
    void erase_slice(slice_bound start, slice_bound stop, slice_bound step) const;

    const object* identity() const { return &*storage_; }

    friend bool operator==(const bytearray& a, const bytearray& b) { return a.view() == b.view(); }
    friend bytearray operator+(const bytearray& a, byte_view b) {
        bytearray result(a.view());
        result.extend(b);
        return result;
    }

private:
    struct storage : object {
        std::string content;
    };

    std::string& content() const { return storage_->content; }
    char& at(std::int64_t position) const {
        return content()[detail::text_offset(position, size(), "bytearray index out of range")];
    }

    ref<storage> storage_;
};

str repr(const bytes& value);
str repr(const bytearray& value);

inline std::int64_t compare_bytes(byte_view a, byte_view b) { return a.compare(b); }

bytes zero_bytes(std::int64_t count);
/// One byte, for the methods that take an int in place of a subsequence.
bytes single_byte(std::int64_t value);
std::int64_t byte_ord(byte_view character);

str to_hex(byte_view content);
str to_hex(byte_view content, const str& separator, std::int64_t group);
bytes from_hex(const str& digits);
bytes translate_bytes(byte_view content, byte_view table, byte_view deleted);
bytes make_byte_table(byte_view from, byte_view to);

bytes encode(const str& text, const str& encoding = "utf-8", const str& errors = "strict");
str decode(byte_view content, const str& encoding = "utf-8", const str& errors = "strict");

}  // namespace dy
