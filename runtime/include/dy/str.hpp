// Python's str.
#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>

#include "dy/text_buffer.hpp"
#include "dy/text_methods.hpp"

namespace dy {

/// Immutable Unicode text, indexed by code point in constant time: a byte for each character if all are ASCII, and
/// four otherwise. Copies share their storage. It converts from and to UTF-8, in which surrogates are allowed.
class str : public detail::text_methods<str, const str&> {
public:
    constexpr str() = default;
    str(std::string_view utf8) {
        if (!buffer_.assign_short_ascii(utf8)) buffer_ = decode(utf8);
    }
    str(const char* utf8) : str(std::string_view(utf8)) {}
    str(const std::string& utf8) : str(std::string_view(utf8)) {}
    explicit str(std::u32string_view code_points);

    static str from_code_point(char32_t code_point) {
        return str(detail::text_buffer::single(code_point, code_point > 0x7f));
    }
    /// Skips the check that `text` is ASCII.
    static str from_ascii(std::string_view text) { return str(detail::text_buffer(text)); }

    /// The text as UTF-8.
    explicit operator std::string() const;

    std::int64_t size() const { return static_cast<std::int64_t>(buffer_.size()); }
    bool empty() const { return buffer_.empty(); }
    /// The character at a Python index. Raises IndexError.
    str operator[](std::int64_t position) const {
        return item(static_cast<std::int64_t>(detail::text_offset(position, size(), "string index out of range")));
    }
    /// The character, or its code point, at an offset known to be in [0, size()).
    str item(std::int64_t offset) const { return from_code_point(code_point(offset)); }
    char32_t code_point(std::int64_t offset) const {
        if (buffer_.is_wide()) return buffer_.wide().data()[offset];
        return static_cast<char32_t>(buffer_.narrow().data()[offset] & 0x7f);
    }

    /// The stored units: narrow() if isascii(), and otherwise wide().
    bool isascii() const { return !buffer_.is_wide(); }
    std::string_view narrow() const { return buffer_.narrow(); }
    std::u32string_view wide() const { return buffer_.wide(); }

    str casefold() const;
    bool isdecimal() const;
    bool isnumeric() const;
    bool isidentifier() const;
    bool isprintable() const;

    /// Takes amortised time in the length of `other` alone, unless a copy shares the storage.
    str& operator+=(const str& other) {
        buffer_.append(other.buffer_);
        return *this;
    }

    std::uint64_t hash() const { return buffer_.hash(); }
    void make_immortal() const { buffer_.make_immortal(); }

    friend bool operator==(const str& a, const str& b) { return a.buffer_ == b.buffer_; }
    friend std::strong_ordering operator<=>(const str& a, const str& b) { return a.compare(b) <=> 0; }
    friend str operator+(str&& a, const str& b) { return std::move(a += b); }
    friend str operator+(const str& a, const str& b) { return str(a) + b; }

private:
    explicit str(detail::text_buffer buffer) : buffer_(std::move(buffer)) {}
    static detail::text_buffer decode(std::string_view utf8);
    int compare(const str& other) const;

    detail::text_buffer buffer_;
};

std::ostream& operator<<(std::ostream& stream, const str& text);

namespace detail {
str concatenate(std::initializer_list<const str*> parts);
[[noreturn]] void throw_not_a_character(std::int64_t size);
[[noreturn]] void throw_not_a_code_point(std::int64_t value);

}  // namespace detail

/// The parts of an f-string, joined.
template <class... Parts>
str concatenate(const Parts&... parts) {
    return detail::concatenate({&static_cast<const str&>(parts)...});
}

inline std::int64_t ord(const str& character) {
    if (character.size() != 1) detail::throw_not_a_character(character.size());
    return character.code_point(0);
}

inline str chr(std::int64_t code_point) {
    if (code_point < 0 || code_point > 0x10ffff) detail::throw_not_a_code_point(code_point);
    return str::from_code_point(static_cast<char32_t>(code_point));
}

/// Throws dy::Unsupported.
[[noreturn]] void unsupported(const str& message);

/// The text in quotes, with escapes.
str repr(const str& text);
/// Replaces each character beyond ASCII with an escape, as `ascii` does to a repr.
str escape_non_ascii(const str& text);

}  // namespace dy
