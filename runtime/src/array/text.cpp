// Lays out an array's elements in nested brackets, wrapping long rows and eliding the middle of large arrays.
#include "dy/array/text.hpp"

#include "element_text.hpp"
#include "internal.hpp"

namespace dy::nd {

namespace {

constinit print_options global_options;

class array_printer {
public:
    array_printer(const any_array& array, const print_options& options, std::string separator)
        : array_(array), options_(options), separator_(std::move(separator)) {
        std::vector<const char*> elements;
        collect(array.data, 0, elements);
        words_ = format_elements(elements, array.type, options, array.rank() == 0);
    }

    // The block whose bracket is in column `indent`, and whose lines are at most `width` long.
    std::string block(int axis, std::int64_t indent, std::int64_t width) {
        if (axis == array_.rank()) return words_[next_word_++];
        return '[' + (axis == array_.rank() - 1 ? row(indent + 1, width - 1) : stack(axis, indent + 1, width - 1)) +
               "]";
    }

private:
    static constexpr extent gap = -1;

    // The positions that are shown along an axis, with `gap` for the rest.
    std::vector<extent> shown(int axis) const {
        const extent size = array_.shape[axis];
        const bool elide = array_.size() > options_.threshold && size > 2 * options_.edge_items;
        std::vector<extent> positions;
        for (extent i = 0; i < size; ++i) {
            if (elide && i == options_.edge_items) {
                positions.push_back(gap);
                i = size - std::max<extent>(options_.edge_items, 1);
            }
            positions.push_back(i);
        }
        return positions;
    }

    void collect(const char* start, int axis, std::vector<const char*>& elements) const {
        if (axis == array_.rank()) return elements.push_back(start);
        for (const extent position : shown(axis)) {
            if (position != gap)
                collect(start + position * array_.strides[axis] * item_size(array_.type), axis + 1, elements);
        }
    }

    static std::string trimmed(std::string text) { return text.erase(text.find_last_not_of(' ') + 1); }
    static std::string spaces(std::int64_t count) { return std::string(static_cast<std::size_t>(count), ' '); }

    std::string row(std::int64_t indent, std::int64_t width) {
        width -= std::max<std::int64_t>(std::ssize(trimmed(separator_)) - 1, 0);
        std::string text, line;
        for (const extent position : shown(array_.rank() - 1)) {
            const std::string word = position == gap ? "..." : words_[next_word_++];
            if (!line.empty()) line += separator_;
            if (!line.empty() && indent + std::ssize(line) + std::ssize(word) > width) {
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
        for (const extent position : shown(axis)) {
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
    return array_printer(array, options, std::string(separator)).block(0, prefix, options.line_width - suffix);
}

}  // namespace dy::nd
