#include "codec.hpp"

#include <string>

#include "failure.hpp"
#include "text_units.hpp"

namespace dy::detail {
namespace {

using family = codec::family;
using unicode::code_of;
using unicode::decoded;

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement_character = 0xfffd;
constexpr char32_t high_surrogates = 0xd800, low_surrogates = 0xdc00, first_astral = 0x10000;

struct known_codec {
    const char* aliases;  // In lower case and without punctuation, each between spaces.
    codec meaning;
};

constexpr known_codec known_codecs[] = {
    {" utf8 u8 utf cp65001 ", {"utf-8", family::utf8}},
    {" ascii usascii us 646 ", {"ascii", family::ascii}},
    {" latin1 latin l1 iso88591 8859 cp819 ", {"latin-1", family::latin1}},
    {" utf8sig ", {"utf-8", family::utf8, false, true}},
    {" utf16 u16 ", {"utf-16", family::utf16, false, true}},
    {" utf16le ", {"utf-16-le", family::utf16}},
    {" utf16be ", {"utf-16-be", family::utf16, true}},
    {" utf32 u32 ", {"utf-32", family::utf32, false, true}},
    {" utf32le ", {"utf-32-le", family::utf32}},
    {" utf32be ", {"utf-32-be", family::utf32, true}},
};

codec without_mark(const codec& marked, bool is_big_endian) {
    for (const known_codec& known : known_codecs) {
        const codec& other = known.meaning;
        if (other.kind == marked.kind && !other.has_mark && other.is_big_endian == is_big_endian) return other;
    }
    return without_mark(marked, false);
}

char32_t limit_of(const codec& format) {
    return format.kind == family::ascii ? 0x7f : format.kind == family::latin1 ? 0xff : unicode::last_code_point;
}

const char* range_error(const codec& format) {
    if (format.kind == family::ascii) return "ordinal not in range(128)";
    return format.kind == family::latin1 ? "ordinal not in range(256)" : "surrogates not allowed";
}

void write_unit(std::string& output, const codec& format, char32_t unit) {
    const std::size_t size = format.unit_size();
    for (std::size_t i = 0; i < size; ++i) {
        output += static_cast<char>(unit >> 8 * (format.is_big_endian ? size - 1 - i : i));
    }
}

void write_character(std::string& output, const codec& format, char32_t c) {
    if (format.kind == family::utf8) {
        unicode::append_utf8(output, c);
    } else if (format.kind == family::utf16 && c >= first_astral) {
        write_unit(output, format, high_surrogates + ((c - first_astral) >> 10));
        write_unit(output, format, low_surrogates + (c & 0x3ff));
    } else {
        write_unit(output, format, c);
    }
}

decoded read_utf16_pair(const codec& format, std::string_view input, bool allow_surrogates) {
    const char32_t first = format.read_unit(input), second = input.size() >= 4 ? format.read_unit(input.substr(2)) : 0;
    if (first < low_surrogates && second >= low_surrogates && unicode::is_surrogate(second)) {
        return {first_astral + ((first - high_surrogates) << 10) + (second - low_surrogates), 4};
    }
    if (allow_surrogates) return {first, 2};
    if (first >= low_surrogates) return {0, 2, "illegal encoding"};
    if (input.size() < 4) return {0, input.size(), "unexpected end of data"};
    return {0, 2, "illegal UTF-16 surrogate"};
}

decoded read_character(const codec& format, std::string_view input, bool allow_surrogates) {
    if (format.kind == family::utf8) return unicode::decode_utf8(input, allow_surrogates);
    const std::size_t size = format.unit_size();
    if (input.size() < size) return {0, input.size(), "truncated data"};
    const char32_t unit = format.read_unit(input);
    if (unit > limit_of(format))
        return {0, size, size == 1 ? range_error(format) : "code point not in range(0x110000)"};
    if (!unicode::is_surrogate(unit)) return {unit, size};
    if (format.kind == family::utf16) return read_utf16_pair(format, input, allow_surrogates);
    return {unit, size, allow_surrogates ? nullptr : "code point in surrogate code point range(0xd800, 0xe000)"};
}

std::string escaped(char32_t c) {
    std::string result;
    unicode::append_escape(result, c);
    return result;
}

std::string describe_positions(std::size_t start, std::size_t length) {
    const std::string first = " in position " + std::to_string(start);
    return (length == 1 ? first : first + "-" + std::to_string(start + length - 1)) + ": ";
}

void require_raising_handler(const str& errors) {
    if (errors == "strict" || errors == "surrogatepass" || errors == "surrogateescape") return;
    if (errors == "namereplace") throw Unsupported("the error handler 'namereplace' is not supported");
    fail(LookupError::type, {"unknown error handler name ", repr(errors)});
}

bool can_encode(const codec& format, char32_t c) { return c <= limit_of(format) && !unicode::is_surrogate(c); }

[[noreturn]] void fail_to_encode(const codec& format, std::u32string_view text, std::size_t at) {
    std::size_t length = 1;
    while (format.unit_size() == 1 && at + length < text.size() && !can_encode(format, text[at + length])) ++length;
    fail(UnicodeEncodeError::type, {"'", format.name, "' codec can't encode ",
                                    length == 1 ? "character '" + escaped(text[at]) + "'" : "characters",
                                    describe_positions(at, length), range_error(format)});
}

void handle_unencodable(std::string& output, const codec& format, std::u32string_view text, std::size_t at,
                        const str& errors) {
    const char32_t c = text[at];
    const auto write = [&](std::string_view replacement) {
        for (const char unit : replacement) write_unit(output, format, code_of(unit));
    };
    if (errors == "ignore") return;
    if (errors == "replace") return write("?");
    if (errors == "backslashreplace") return write(escaped(c));
    if (errors == "xmlcharrefreplace") return write("&#" + std::to_string(std::uint32_t{c}) + ";");
    if (errors == "surrogatepass" && c <= limit_of(format)) return write_character(output, format, c);
    if (errors == "surrogateescape" && format.unit_size() == 1 && c >= 0xdc80 && c <= 0xdcff) {
        return write_unit(output, format, c - low_surrogates);
    }
    require_raising_handler(errors);
    fail_to_encode(format, text, at);
}

/// The bytes before the first ASCII one, or all of them if that is none.
std::string_view escapable_part(std::string_view bad) {
    std::size_t length = 0;
    while (length < bad.size() && code_of(bad[length]) >= 0x80) ++length;
    return length == 0 ? bad : bad.substr(0, length);
}

/// Appends what `errors` puts in place of the `bad` bytes, and says whether there is such a thing.
bool replace_undecodable(std::u32string& output, std::string_view bad, const str& errors) {
    if (errors == "replace") {
        output += replacement_character;
    } else if (errors == "backslashreplace") {
        for (const char unit : bad) output += code_points(escaped(code_of(unit)));
    } else if (errors == "surrogateescape" && code_of(bad[0]) >= 0x80) {
        for (const char unit : bad) output += low_surrogates + code_of(unit);
    } else if (errors == "xmlcharrefreplace" || errors == "namereplace") {
        raise(TypeError::type, "don't know how to handle UnicodeDecodeError in error callback");
    } else if (errors != "ignore") {
        require_raising_handler(errors);
        return false;
    }
    return true;
}

}  // namespace

codec codec::named(const str& encoding) {
    if (encoding == "utf-8") return known_codecs[0].meaning;
    std::string key = " ";
    for (const char c : std::string(encoding.lower())) {
        if (unicode::has(c, unicode::alphabetic | unicode::digit)) key += c;
    }
    key += ' ';
    for (const known_codec& known : known_codecs) {
        if (std::string_view(known.aliases).find(key) != std::string_view::npos) return known.meaning;
    }
    throw Unsupported("the encoding " + std::string(repr(encoding)) + " is not supported");
}

char32_t codec::read_unit(std::string_view input) const {
    const std::size_t size = unit_size();
    char32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i) unit = unit << 8 | code_of(input[is_big_endian ? i : size - 1 - i]);
    return unit;
}

codec codec::unmarked() const { return without_mark(*this, is_big_endian); }

codec codec::after_mark(std::string_view& input) const {
    if (!has_mark) return *this;
    for (const bool big_endian : {false, true}) {
        const codec candidate = without_mark(*this, big_endian);
        std::string mark;
        write_character(mark, candidate, byte_order_mark);
        if (input.starts_with(mark)) {
            input.remove_prefix(mark.size());
            return candidate;
        }
    }
    return unmarked();
}

bytes codec::encode(const str& text, const str& errors) const {
    if (text.isascii() && unit_size() == 1 && !has_mark) return bytes(text.narrow());
    std::string output;
    if (has_mark) write_character(output, *this, byte_order_mark);
    const std::u32string characters = code_points(text);
    for (std::size_t at = 0; at < characters.size(); ++at) {
        if (can_encode(*this, characters[at])) {
            write_character(output, *this, characters[at]);
        } else {
            handle_unencodable(output, *this, characters, at, errors);
        }
    }
    return bytes(output);
}

str codec::decode(std::string_view input, const str& errors) const {
    if (unit_size() == 1 && is_nonempty_and_all(input, [](char c) { return code_of(c) < 0x80; })) {
        return str::from_ascii(input);
    }
    // Positions in messages count a UTF-16 or UTF-32 mark, but not a UTF-8 one.
    std::string_view rest = input;
    const codec format = after_mark(rest);
    if (kind == family::utf8) input = rest;
    const bool allow_surrogates = errors == "surrogatepass";
    std::u32string output;
    while (!rest.empty()) {
        const decoded next = read_character(format, rest, allow_surrogates);
        std::string_view taken = rest.substr(0, next.length);
        if (next.error && errors == "surrogateescape") taken = escapable_part(taken);
        if (!next.error) {
            output += next.code_point;
        } else if (!replace_undecodable(output, taken, errors)) {
            fail(UnicodeDecodeError::type,
                 {"'", format.name, "' codec can't decode ", next.length == 1 ? "byte 0x" + to_hex(taken) : "bytes",
                  describe_positions(input.size() - rest.size(), next.length), next.error});
        }
        rest.remove_prefix(taken.size());
    }
    return str(output);
}

}  // namespace dy::detail

namespace dy {

bytes encode(const str& text, const str& encoding, const str& errors) {
    return detail::codec::named(encoding).encode(text, errors);
}

str decode(byte_view content, const str& encoding, const str& errors) {
    return detail::codec::named(encoding).decode(content, errors);
}

}  // namespace dy
