// Source text and positions in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dy2cpp {

/// One-based; the column counts code points.
struct Position {
    int line = 0;
    int column = 0;
};

/// A decoded file: UTF-8 with LF line ends.
class SourceFile {
public:
    SourceFile(std::string path, std::string text, bool is_library = false);

    const std::string& path() const { return path_; }
    const std::string& text() const { return text_; }
    /// Errors inside library files are reported at the user's call.
    bool is_library() const { return is_library_; }
    int line(std::uint32_t offset) const;
    Position position(std::uint32_t offset) const;
    /// Without its line end. Empty if there is no such line.
    std::string_view line_text(int line) const;

    /// Where each comment's `#` is, in order. Set by the parser.
    std::vector<std::uint32_t> comments;

private:
    std::string path_;
    std::string text_;
    bool is_library_;
    std::vector<std::uint32_t> line_starts_;
};

/// Byte offsets into a file's text; `end` is exclusive.
struct SourceRange {
    const SourceFile* file = nullptr;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    int line() const { return file != nullptr ? file->line(begin) : 0; }
    bool in_user_code() const { return file != nullptr && !file->is_library(); }
    std::string_view text() const { return std::string_view(file->text()).substr(begin, end - begin); }
    bool operator==(const SourceRange&) const = default;
};

}  // namespace dy2cpp
