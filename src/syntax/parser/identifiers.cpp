// Which characters a name may hold, and when two names are the same: `ﬁle` is `file`.
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdio>
#include <stdexcept>

#include "syntax/operators.hpp"
#include "syntax/parser/error.hpp"
#include "syntax/parser/literals.hpp"

namespace dy2cpp::syntax {
namespace {

bool is_ascii(std::string_view text) {
    for (const char c : text) {
        if (!U8_IS_SINGLE(c)) return false;
    }
    return true;
}

}  // namespace

void fail_on_character(const SourceFile& file, std::uint32_t offset) {
    std::uint32_t end = offset;
    UChar32 code = 0;
    U8_NEXT_UNSAFE(file.text(), end, code);
    const SourceRange range{&file, offset, end};
    if (code == '`') fail(range, "backticks are Python 2 syntax", "write repr(...)");
    if (code > ' ' && code < 0x7F) fail(range, "the character " + in_quotes(range.text()) + " means nothing here");

    std::array<char, 128> name{};
    UErrorCode status = U_ZERO_ERROR;
    u_charName(code, U_UNICODE_CHAR_NAME, name.data(), static_cast<int>(name.size()) - 1, &status);
    std::array<char, 16> number{};
    std::snprintf(number.data(), number.size(), "U+%04X", static_cast<unsigned>(code));
    const std::string described = name.front() != '\0' ? std::string(" (") + name.data() + ")" : "";
    fail(range, "the character " + (number.data() + described) + " is allowed only in strings and comments");
}

void check_identifier(SourceRange name) {
    if (is_ascii(name.text())) return;
    for (std::uint32_t next = name.begin; next < name.end;) {
        const std::uint32_t offset = next;
        UChar32 code = 0;
        U8_NEXT_UNSAFE(name.file->text(), next, code);
        const UProperty required = offset == name.begin ? UCHAR_XID_START : UCHAR_XID_CONTINUE;
        if (code != '_' && !u_hasBinaryProperty(code, required)) fail_on_character(*name.file, offset);
    }
    if (const std::string normal = identifier_text(name); is_keyword(normal)) {
        fail(name, "this name is another spelling of the keyword " + in_quotes(normal));
    }
}

std::string identifier_text(SourceRange name) {
    const std::string_view text = name.text();
    if (is_ascii(text)) return std::string(text);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCInstance(status);
    if (U_FAILURE(status)) throw std::runtime_error("ICU has no normalisation data");
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    normalizer->normalizeUTF8(0, {text.data(), static_cast<int>(text.size())}, sink, nullptr, status);
    return normal;
}

}  // namespace dy2cpp::syntax
