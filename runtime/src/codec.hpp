// The encodings that the runtime knows.
#pragma once

#include <cstddef>
#include <string_view>

#include "dy/bytes.hpp"

namespace dy::detail {

struct codec {
    enum class family { ascii, latin1, utf8, utf16, utf32 };

    /// Stops the program for any other encoding, since Python may well have it.
    static codec named(const str& encoding);

    std::size_t unit_size() const { return kind == family::utf32 ? 4 : kind == family::utf16 ? 2 : 1; }
    char32_t read_unit(std::string_view input) const;
    /// The same encoding without a byte order mark.
    codec unmarked() const;
    /// Drops a byte order mark from `input`, and gives the codec for what follows it.
    codec after_mark(std::string_view& input) const;

    bytes encode(const str& text, const str& errors) const;
    str decode(std::string_view input, const str& errors) const;

    const char* name;
    family kind;
    bool is_big_endian = false;
    bool has_mark = false;
};

}  // namespace dy::detail
