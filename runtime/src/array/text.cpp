// Lays out an array's elements in nested brackets, wrapping long rows and eliding the middle of large arrays.
#include "dy/array/text.hpp"

#include <algorithm>
#include <cstring>

#include "element_text.hpp"
#include "internal.hpp"

namespace dy::nd {

namespace {

constinit print_options global_options;

constexpr extent gap = -1;

// The positions that are shown along an axis, with `gap` for the rest.
std::vector<extent> shown(const any_array& array, int axis, const print_options& options) {
    const extent size = array.shape[axis];
    const bool elide = array.size() > options.threshold && size > 2 * options.edge_items;
    std::vector<extent> positions;
    for (extent i = 0; i < size; ++i) {
        if (elide && i == options.edge_items) {
            positions.push_back(gap);
            i = size - std::max<extent>(options.edge_items, 1);
        }
        positions.push_back(i);
    }
    return positions;
}

std::vector<const char*> shown_addresses(const any_array& array, const print_options& options) {
    std::vector<const char*> addresses{array.data};
    for (int axis = 0; axis < array.rank(); ++axis) {
        const std::vector<extent> positions = shown(array, axis, options);
        for (const char* start : std::exchange(addresses, {})) {
            for (const extent position : positions) {
                if (position != gap)
                    addresses.push_back(start + position * array.strides[axis] * item_size(array.type));
            }
        }
    }
    return addresses;
}

class array_printer {
public:
    array_printer(const any_array& array, const print_options& options, std::string separator,
                  std::vector<std::string> words)
        : array_(array), options_(options), separator_(std::move(separator)), words_(std::move(words)) {}

    // The block whose bracket is in column `indent`, and whose lines are at most `width` long.
    std::string block(int axis, std::int64_t indent, std::int64_t width) {
        if (axis == array_.rank()) return words_[next_word_++];
        return '[' + (axis == array_.rank() - 1 ? row(indent + 1, width - 1) : stack(axis, indent + 1, width - 1)) +
               "]";
    }

private:
    static std::int64_t columns(const std::string& text) {
        return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
    }
    static std::string trimmed(std::string text) { return text.erase(text.find_last_not_of(' ') + 1); }
    static std::string spaces(std::int64_t count) { return std::string(static_cast<std::size_t>(count), ' '); }

    std::string row(std::int64_t indent, std::int64_t width) {
        width -= std::max<std::int64_t>(std::ssize(trimmed(separator_)) - 1, 0);
        std::string text, line;
        for (const extent position : shown(array_, array_.rank() - 1, options_)) {
            const std::string word = position == gap ? "..." : words_[next_word_++];
            if (!line.empty()) line += separator_;
            if (!line.empty() && indent + columns(line) + columns(word) > width) {
                text += trimmed(std::exchange(line, "")) + "\n" + spaces(indent);
            }
            line += word;
        }
        return text + line;
    }

    std::string stack(int axis, std::int64_t indent, std::int64_t width) {
        const std::string between = trimmed(separator_) +
                                    std::string(static_cast<std::size_t>(array_.rank() - axis - 1), '\n') +
                                    spaces(indent);
        std::string text;
        for (const extent position : shown(array_, axis, options_)) {
            if (!text.empty()) text += between;
            text += position == gap ? "..." : block(axis + 1, indent, width);
        }
        return text;
    }

    const any_array& array_;
    const print_options& options_;
    std::string separator_;
    std::vector<std::string> words_;
    std::size_t next_word_ = 0;
};

}  // namespace

print_options current_print_options() noexcept { return global_options; }
void set_print_options(const print_options& options) noexcept { global_options = options; }

str to_text(const any_array& array, const print_options& options, const str& separator, std::int64_t prefix,
            std::int64_t suffix) {
    if (array.size() == 0) return "[]";
    array_printer printer(array, options, std::string(separator),
                          format_elements(shown_addresses(array, options), array.type, options, array.rank() == 0));
    return printer.block(0, prefix, options.line_width - suffix);
}

any_array shown_elements(const any_array& array, const print_options& options) {
    const std::vector<const char*> addresses = shown_addresses(array, options);
    any_array result = empty(array.type, {std::ssize(addresses)});
    for (extent i = 0; const char* address : addresses) {
        std::memcpy(result.at_offset(i++), address, static_cast<std::size_t>(item_size(array.type)));
    }
    return result;
}

str to_text(const any_array& array, const print_options& options, const str& separator, std::int64_t prefix,
            std::int64_t suffix, const list<str>& words) {
    if (array.size() == 0) return "[]";
    std::vector<std::string> texts;
    for (const str& word : words) texts.emplace_back(word);
    array_printer printer(array, options, std::string(separator), std::move(texts));
    return printer.block(0, prefix, options.line_width - suffix);
}

}  // namespace dy::nd
