#include "syntax/parser/decode.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cctype>
#include <optional>

#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"

namespace dy2cpp::syntax {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr auto npos = std::string_view::npos;

std::string with_lf_line_ends(std::string_view bytes) {
    std::string text;
    for (std::size_t end = bytes.find('\r'); end != npos; end = bytes.find('\r')) {
        text.append(bytes.substr(0, end)).push_back('\n');
        bytes.remove_prefix(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    return text.append(bytes);
}

/// The `latin-1` of a comment such as `# -*- coding: latin-1 -*-`.
std::string_view encoding_in_comment(std::string_view comment) {
    constexpr std::string_view word = "coding";
    for (std::size_t at = comment.find(word); at != npos; at = comment.find(word, at + 1)) {
        std::string_view rest = comment.substr(at + word.size());
        if (!rest.starts_with(':') && !rest.starts_with('=')) continue;
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t", 1), rest.size()));
        const auto end = std::find_if_not(rest.begin(), rest.end(), [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
        });
        if (end != rest.begin()) return {rest.begin(), end};
    }
    return {};
}

/// Only a comment on the first two lines, with no code before it, can declare the encoding.
std::string_view declared_encoding(std::string_view text) {
    for (int number = 1; number <= 2; ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const std::size_t start = line.find_first_not_of(" \t\f");
        if (start != npos && line[start] != '#') break;
        if (const std::string_view name = encoding_in_comment(line); !name.empty()) return name;
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return {};
}

/// Python ignores what follows these names, as in Emacs's `utf-8-unix`.
std::string converter_name(std::string_view declared) {
    std::string name;
    for (const unsigned char c : declared) name += c == '_' ? '-' : static_cast<char>(std::tolower(c));
    if (name == "utf8" || (name + '-').starts_with("utf-8-")) return "utf-8";
    for (const char* latin : {"latin-1-", "iso-8859-1-", "iso-latin-1-"}) {
        if ((name + '-').starts_with(latin)) return "latin1";
    }
    return name;
}

/// For other encodings, such as cp437 and Shift JIS, ICU and Python disagree about some characters.
bool is_supported(std::string_view encoding) {
    const auto families = {"ascii", "us-ascii",    "latin", "iso-8859-", "iso8859-",
                           "cp125", "windows-125", "koi8-", "mac-roman", "gbk"};
    return std::any_of(families.begin(), families.end(),
                       [&](const char* family) { return encoding.starts_with(family); });
}

std::optional<std::string> convert_to_utf8(const std::string& bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (U_FAILURE(status)) return std::nullopt;
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::string text(bytes.size() * U8_MAX_LENGTH, '\0');
    const int length = ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), text.data(), static_cast<int>(text.size()),
                                          bytes.data(), static_cast<int>(bytes.size()), &status);
    if (U_FAILURE(status)) return std::nullopt;
    text.resize(static_cast<std::size_t>(length));
    return text;
}

DecodedText check_characters(std::string text) {
    const char* bytes = text.data();
    const auto size = static_cast<std::uint32_t>(text.size());
    for (std::uint32_t next = 0; next < size;) {
        const std::uint32_t offset = next;
        UChar32 code = 0;
        U8_NEXT(bytes, next, size, code);
        if (code == 0) return {std::move(text), "the file holds a NUL byte, so it is not Python source", offset};
        if (code < 0) {
            return {std::move(text), "the file is not valid UTF-8", offset,
                    "save it as UTF-8, or name its encoding on the first line, as in '# coding: latin-1'"};
        }
    }
    return {std::move(text)};
}

/// Without a byte order mark, every other byte of the first few characters is zero.
bool is_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
    const auto is_ascii_pair = [bytes](std::size_t at) { return (bytes[at] == 0) != (bytes[at + 1] == 0); };
    return bytes.size() >= 4 && is_ascii_pair(0) && is_ascii_pair(2);
}

bool is_notebook(std::string_view text) {
    return text.starts_with('{') && text.find("\"cells\":") != npos && text.find("\"nbformat\":") != npos;
}

}  // namespace

DecodedText decode(std::string_view bytes) {
    if (bytes.size() > limits::file_megabytes << 20) {
        return {"", "the file is larger than " + std::to_string(limits::file_megabytes) + " MB", 0,
                "keep large data in a file that the program reads"};
    }
    if (is_utf16(bytes)) {
        return {"", "the file is encoded as UTF-16, which Python cannot read", 0, "save it as UTF-8"};
    }
    if (is_notebook(bytes)) {
        return {"", "the file is a Jupyter notebook, not Python source", 0,
                "export its code with 'jupyter nbconvert --to script'"};
    }
    const bool has_mark = bytes.starts_with(utf8_mark);
    std::string text = with_lf_line_ends(bytes.substr(has_mark ? utf8_mark.size() : 0));

    const std::string_view declared = declared_encoding(text);
    if (const std::string encoding = converter_name(declared); !declared.empty() && encoding != "utf-8") {
        const auto offset = static_cast<std::uint32_t>(declared.data() - text.data());
        if (has_mark) return {text, "the file starts with a UTF-8 mark but declares " + in_quotes(declared), offset};
        if (!is_supported(encoding)) {
            return {text, "the encoding " + in_quotes(declared) + " is not supported", offset,
                    "save the file as UTF-8"};
        }
        std::optional<std::string> converted = convert_to_utf8(text, encoding);
        if (!converted)
            return {text, "the file cannot be decoded as " + in_quotes(declared), offset, "save it as UTF-8"};
        text = std::move(*converted);
    }
    return check_characters(std::move(text));
}

}  // namespace dy2cpp::syntax
