#include "diagnostics/source.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <utility>

namespace dy2cpp {

SourceFile::SourceFile(std::string path, std::string text, bool is_library)
    : path_(std::move(path)), text_(std::move(text)), is_library_(is_library), line_starts_{0} {
    for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
}

int SourceFile::line(std::uint32_t offset) const {
    return static_cast<int>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) - line_starts_.begin());
}

Position SourceFile::position(std::uint32_t offset) const {
    const int number = line(offset);
    const std::uint32_t start = line_starts_[number - 1];
    const std::string_view before = std::string_view(text_).substr(start, offset - start);
    const auto code_points = std::count_if(before.begin(), before.end(), [](char c) { return !U8_IS_TRAIL(c); });
    return {number, static_cast<int>(code_points) + 1};
}

std::string_view SourceFile::line_text(int line) const {
    if (line < 1 || static_cast<std::size_t>(line) > line_starts_.size()) return {};
    const std::string_view rest = std::string_view(text_).substr(line_starts_[line - 1]);
    return rest.substr(0, rest.find('\n'));
}

}  // namespace dy2cpp
