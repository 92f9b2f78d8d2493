#include "dy/str.hpp"

#include <algorithm>
#include <ostream>

#include "failure.hpp"
#include "text_units.hpp"

namespace dy {

using detail::all_have;
using detail::with_units;

namespace {

template <class View>
bool is_all_ascii(View units) {
    char32_t bits = 0;
    for (const auto unit : units) bits |= unicode::code_of(unit);
    return bits < 0x80;
}

}  // namespace

str::str(std::u32string_view code_points)
    : buffer_(is_all_ascii(code_points) ? detail::text_buffer(std::string(code_points.begin(), code_points.end()))
                                        : detail::text_buffer(code_points)) {}

detail::text_buffer str::decode(std::string_view utf8) {
    if (is_all_ascii(utf8)) return detail::text_buffer(utf8);
    return dy::decode(utf8, "utf-8", "surrogatepass").buffer_;
}

str::operator std::string() const {
    if (isascii()) return std::string(narrow());
    std::string result;
    for (const char32_t c : wide()) unicode::append_utf8(result, c);
    return result;
}

int str::compare(const str& other) const {
    return with_units([](auto a, auto b) { return a.compare(b); }, *this, other);
}

str str::casefold() const {
    return detail::convert_case(*this, [](auto, std::size_t) { return unicode::letter_case::fold; });
}

bool str::isdecimal() const { return all_have(*this, unicode::decimal); }

bool str::isnumeric() const { return all_have(*this, unicode::numeric); }

bool str::isprintable() const { return empty() || all_have(*this, unicode::printable); }

bool str::isidentifier() const {
    return all_have(*this, unicode::identifier_continue) && unicode::has(code_point(0), unicode::identifier_start);
}

std::ostream& operator<<(std::ostream& stream, const str& text) { return stream << std::string(text); }

str detail::concatenate(std::initializer_list<const str*> parts) {
    str result;
    for (const str* part : parts) result += *part;
    return result;
}

void unsupported(const str& message) { throw Unsupported(std::string(message)); }

void detail::throw_not_a_character(std::int64_t size) {
    fail(TypeError::type, {"ord() expected a character, but string of length ", size, " found"});
}

void detail::throw_not_a_code_point(std::int64_t value) {
    if (value < INT32_MIN || value > INT32_MAX) raise(OverflowError::type, "Python int too large to convert to C int");
    raise(ValueError::type, "chr() arg not in range(0x110000)");
}

namespace {

// Narrow units beyond ASCII are bytes, which are never printable.
template <class View>
std::string quote(View units) {
    const char32_t mark = units.find('\'') != View::npos && units.find('"') == View::npos ? '"' : '\'';
    std::string result(1, static_cast<char>(mark));
    for (const auto unit : units) {
        const char32_t c = unicode::code_of(unit);
        if (c == mark || c == '\\') {
            result += {'\\', static_cast<char>(c)};
        } else if (c == '\t' || c == '\n' || c == '\r') {
            result += c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r";
        } else if (unicode::has(unit, unicode::printable)) {
            unicode::append_utf8(result, c);
        } else {
            unicode::append_escape(result, c);
        }
    }
    return result += static_cast<char>(mark);
}

}  // namespace

str repr(const str& text) { return text.isascii() ? quote(text.narrow()) : quote(text.wide()); }

str repr(const bytes& value) { return concatenate("b", quote(value.view())); }

str repr(const bytearray& value) {
    // Unlike bytes, a bytearray escapes apostrophes inside double quotes too.
    const str quoted = quote(value.view());
    return concatenate("bytearray(b", quoted.startswith("\"") ? quoted.replace("'", "\\'") : quoted, ")");
}

str escape_non_ascii(const str& text) { return str::from_ascii(encode(text, "ascii", "backslashreplace")); }

}  // namespace dy
