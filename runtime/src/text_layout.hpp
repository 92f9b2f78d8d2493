// The members of text_methods that repeat and pad. Only text_methods.cpp includes this.
#pragma once

#include <algorithm>

#include "failure.hpp"
#include "text_units.hpp"

namespace dy::detail {

inline std::int64_t margin_for(std::int64_t width, std::int64_t size) { return width > size ? width - size : 0; }

template <class Text, class Part>
Text surround(const Text& text, std::int64_t left, std::int64_t right, const Part& fill, const char* method) {
    if (fill.size() != 1) {
        if (is_unicode<Text>) raise(TypeError::type, "The fill character must be exactly one character long");
        fail(TypeError::type, {method, "() argument 2 must be a byte string of length 1, not bytes"});
    }
    const Text unit(fill);
    return unit.repeat(left) + text + unit.repeat(right);
}

template <class Text, class Part>
Text text_methods<Text, Part>::repeat(std::int64_t times) const {
    const auto copy = [&](auto text) {
        units_string<decltype(text)> result;
        std::int64_t total = 0;
        if (times > 0 && __builtin_mul_overflow(length_of(text), times, &total)) {
            raise(OverflowError::type,
                  is_unicode<Text> ? "repeated string is too long" : "repeated bytes are too long");
        }
        const auto size = static_cast<std::size_t>(total);
        if (size > result.max_size()) raise(MemoryError::type, "");
        result.reserve(size);
        result.append(text, 0, size);
        while (result.size() < size) result.append(result, 0, size - result.size());
        return from_units<Text>(result);
    };
    return with_units(copy, self());
}

template <class Text, class Part>
Text text_methods<Text, Part>::center(std::int64_t width, Part fill) const {
    const std::int64_t margin = margin_for(width, self().size());
    // An odd margin leans left if the width is odd too.
    const std::int64_t left = margin / 2 + (margin & width & 1);
    return surround(self(), left, margin - left, fill, "center");
}

template <class Text, class Part>
Text text_methods<Text, Part>::ljust(std::int64_t width, Part fill) const {
    return surround(self(), 0, margin_for(width, self().size()), fill, "ljust");
}

template <class Text, class Part>
Text text_methods<Text, Part>::rjust(std::int64_t width, Part fill) const {
    return surround(self(), margin_for(width, self().size()), 0, fill, "rjust");
}

template <class Text, class Part>
Text text_methods<Text, Part>::zfill(std::int64_t width) const {
    const std::int64_t sign = startswith("+") || startswith("-") ? 1 : 0;
    return slice({}, sign) + from_units<Text>("0").repeat(margin_for(width, self().size())) + slice(sign, {});
}

template <class Text, class Part>
Text text_methods<Text, Part>::expandtabs(std::int64_t tab_size) const {
    const auto expand = [&](auto text) {
        units_string<decltype(text)> result;
        std::size_t line_start = 0;
        for (const auto unit : text) {
            if (unit != '\t') {
                result += unit;
                if (unit == '\n' || unit == '\r') line_start = result.size();
            } else if (tab_size > 0) {
                const auto stop = static_cast<std::size_t>(tab_size);
                result.append(stop - (result.size() - line_start) % stop, ' ');
            }
        }
        return from_units<Text>(result);
    };
    return with_units(expand, self());
}

}  // namespace dy::detail
