// The members of text_methods that select and search. Only text_methods.cpp includes this.
#pragma once

#include <algorithm>
#include <optional>

#include "dy/exception.hpp"
#include "text_units.hpp"

namespace dy::detail {

/// The part of a text that a search looks at. It differs from a slice in not existing when it starts beyond its end.
template <class View>
struct search_window {
    search_window(View text, std::int64_t start, std::int64_t end)
        : offset(start < 0 ? clamp_position(start, length_of(text)) : start) {
        const std::int64_t stop = clamp_position(end, length_of(text));
        exists = offset <= stop;
        if (exists) units = View(text.data() + offset, static_cast<std::size_t>(stop - offset));
    }

    std::int64_t position(std::size_t found) const {
        return exists && found != View::npos ? offset + static_cast<std::int64_t>(found) : -1;
    }

    std::int64_t offset;
    bool exists;
    View units;
};

template <class Text>
std::int64_t require_found(std::int64_t position) {
    if (position < 0) raise(ValueError::type, is_unicode<Text> ? "substring not found" : "subsection not found");
    return position;
}

template <class Text, class Part>
Text text_methods<Text, Part>::slice(slice_bound start, slice_bound stop) const {
    const slice_range range = clamp_slice(self().size(), start, stop);
    const auto first = static_cast<std::size_t>(range.start), size = static_cast<std::size_t>(range.count);
    return with_units([&](auto text) { return from_units<Text>(text.substr(first, size)); }, self());
}

template <class Text, class Part>
Text text_methods<Text, Part>::slice(slice_bound start, slice_bound stop, slice_bound step) const {
    const slice_range range = clamp_slice(self().size(), start, stop, step);
    const auto select = [&](auto text) {
        units_string<decltype(text)> result(static_cast<std::size_t>(range.count), 0);
        for (std::int64_t i = 0; i < range.count; ++i) result.data()[i] = text.data()[range.start + i * range.step];
        return from_units<Text>(result);
    };
    return with_units(select, self());
}

template <class Text, class Part>
std::int64_t text_methods<Text, Part>::find(Part part, std::int64_t start, std::int64_t end) const {
    const auto search = [&](auto text, auto wanted) {
        const search_window window(text, start, end);
        return window.position(window.units.find(wanted));
    };
    return with_units(search, self(), part);
}

template <class Text, class Part>
std::int64_t text_methods<Text, Part>::rfind(Part part, std::int64_t start, std::int64_t end) const {
    const auto search = [&](auto text, auto wanted) {
        const search_window window(text, start, end);
        return window.position(window.units.rfind(wanted));
    };
    return with_units(search, self(), part);
}

template <class Text, class Part>
std::int64_t text_methods<Text, Part>::index(Part part, std::int64_t start, std::int64_t end) const {
    return require_found<Text>(find(part, start, end));
}

template <class Text, class Part>
std::int64_t text_methods<Text, Part>::rindex(Part part, std::int64_t start, std::int64_t end) const {
    return require_found<Text>(rfind(part, start, end));
}

template <class Text, class Part>
std::int64_t text_methods<Text, Part>::count(Part part, std::int64_t start, std::int64_t end) const {
    const auto search = [&](auto text, auto wanted) -> std::int64_t {
        const search_window window(text, start, end);
        const auto units = window.units;
        if (wanted.empty()) return window.exists ? length_of(units) + 1 : 0;
        if (wanted.size() == 1) return std::count(units.begin(), units.end(), wanted[0]);
        std::int64_t found = 0;
        for (auto at = units.find(wanted); at != units.npos; at = units.find(wanted, at + wanted.size())) ++found;
        return found;
    };
    return with_units(search, self(), part);
}

template <class Text, class Part>
bool text_methods<Text, Part>::startswith(Part prefix, std::int64_t start, std::int64_t end) const {
    const auto matches = [&](auto text, auto wanted) {
        const search_window window(text, start, end);
        return window.exists && window.units.starts_with(wanted);
    };
    return with_units(matches, self(), prefix);
}

template <class Text, class Part>
bool text_methods<Text, Part>::endswith(Part suffix, std::int64_t start, std::int64_t end) const {
    const auto matches = [&](auto text, auto wanted) {
        const search_window window(text, start, end);
        return window.exists && window.units.ends_with(wanted);
    };
    return with_units(matches, self(), suffix);
}

template <class Text, class Part>
Text text_methods<Text, Part>::replace(Part old, Part replacement, std::int64_t limit) const {
    const auto substitute = [&](auto text, auto from, auto to) {
        units_string<decltype(text)> result;
        std::size_t copied = 0;
        // An empty string matches once between each two characters.
        const std::size_t advance = std::max<std::size_t>(from.size(), 1);
        std::int64_t done = 0;
        for (auto at = text.find(from); at != text.npos && done != limit; at = text.find(from, at + advance), ++done) {
            result.append(text.substr(copied, at - copied)).append(to);
            copied = at + from.size();
        }
        return from_units<Text>(result.append(text.substr(copied)));
    };
    return with_units(substitute, self(), old, replacement);
}

template <class Text, class Part>
Text text_methods<Text, Part>::removeprefix(Part prefix) const {
    return slice(startswith(prefix) ? length_of(prefix) : 0, {});
}

template <class Text, class Part>
Text text_methods<Text, Part>::removesuffix(Part suffix) const {
    return slice({}, self().size() - (endswith(suffix) ? length_of(suffix) : 0));
}

}  // namespace dy::detail
