// Lets one algorithm serve str, bytes and bytearray, by seeing each as a view of narrow or wide units.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "dy/bytes.hpp"
#include "dy/str.hpp"
#include "unicode.hpp"

namespace dy::detail {

template <class Text>
constexpr bool is_unicode = std::is_same_v<Text, str>;

template <class View>
using units_string = std::basic_string<typename View::value_type>;

template <class View>
std::int64_t length_of(const View& view) {
    return static_cast<std::int64_t>(view.size());
}

inline std::u32string code_points(const str& text) {
    return text.isascii() ? std::u32string(text.narrow().begin(), text.narrow().end()) : std::u32string(text.wide());
}

/// Calls `function` with a view of each text, all of the same width.
template <class Function, class... Others>
auto with_units(const Function& function, const str& text, const Others&... others) {
    if (text.isascii() && (others.isascii() && ...)) return function(text.narrow(), others.narrow()...);
    const auto widen = [](const str& part, std::u32string&& storage) {
        return part.isascii() ? std::u32string_view(storage = code_points(part)) : part.wide();
    };
    return function(widen(text, {}), widen(others, {})...);
}

template <class Function, class... Others>
auto with_units(const Function& function, byte_view text, const Others&... others) {
    return function(text, others...);
}

/// The inverse of with_units.
template <class Text>
Text from_units(std::string_view units) {
    if constexpr (is_unicode<Text>) {
        return str::from_ascii(units);
    } else {
        return Text(units);
    }
}

template <class Text>
Text from_units(std::u32string_view units) {
    return Text(units);
}

template <class Text, class Unit>
bool is_space(Unit unit) {
    const char32_t c = unicode::code_of(unit);
    if (c == ' ' || (c >= '\t' && c <= '\r')) return true;
    return is_unicode<Text> && (c < 0x80 ? c >= 0x1c && c <= 0x1f : unicode::has(c, unicode::space));
}

template <class View, class Predicate>
bool is_nonempty_and_all(View text, const Predicate& predicate) {
    for (const auto unit : text) {
        if (!predicate(unit)) return false;
    }
    return !text.empty();
}

template <class Text>
bool all_have(const Text& text, unsigned properties) {
    const auto has = [properties](auto unit) { return unicode::has(unit, properties); };
    return with_units([&](auto units) { return is_nonempty_and_all(units, has); }, text);
}

/// Converts each character to the case that `choose(units, offset)` gives.
template <class Text, class Choose>
Text convert_case(const Text& text, const Choose& choose) {
    const auto convert = [&](auto units) {
        units_string<decltype(units)> result;
        result.reserve(units.size());
        for (std::size_t i = 0; i < units.size(); ++i) unicode::append_in_case(result, units, i, choose(units, i));
        return from_units<Text>(result);
    };
    return with_units(convert, text);
}

}  // namespace dy::detail
