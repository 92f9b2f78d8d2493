// The extent and value of names, numbers and string text.
#pragma once

#include <string>

#include "syntax/ast.hpp"

namespace dy2cpp::syntax {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Any character outside ASCII counts; `check_identifier` looks closer.
inline bool is_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c) || (c & 0x80) != 0;
}

void check_identifier(SourceRange name);
/// In NFKC form, as Python compares names.
std::string identifier_text(SourceRange name);
[[noreturn]] void fail_on_character(const SourceFile& file, std::uint32_t offset);

/// Where the number that starts at `begin` ends.
std::uint32_t scan_number(const SourceFile& file, std::uint32_t begin);
void set_number(ast::Constant& constant, std::string_view literal);

/// The value of a stretch of a string literal that is not raw.
std::string decode_escapes(SourceRange text, bool is_bytes);

}  // namespace dy2cpp::syntax
