// Fixed text with gaps in it.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace dy2cpp::driver {

/// Replaces each `@name@` that has a value. Values are not searched in turn, so a user's text stays as it is.
inline std::string fill_in(std::string_view text, const std::map<std::string_view, std::string>& values) {
    std::string result;
    for (std::size_t open = 0; (open = text.find('@')) != std::string_view::npos;) {
        result += text.substr(0, open);
        text.remove_prefix(open + 1);
        const std::size_t close = text.find('@');
        if (const auto value = values.find(text.substr(0, close)); close != text.npos && value != values.end()) {
            result += value->second;
            text.remove_prefix(close + 1);
        } else {
            result += '@';
        }
    }
    return result.append(text);
}

}  // namespace dy2cpp::driver
