// All the elements that are shown share one notation and one width, so that they line up in columns.
#include <algorithm>
#include <cstdio>

#include "../array/dispatch.hpp"
#include "internal.hpp"

namespace dy::torch {

namespace {

constinit struct {
    std::int64_t precision = 4;
    std::int64_t threshold = 1000;
    std::int64_t edge_items = 3;
    std::int64_t line_width = 80;
    std::optional<bool> scientific;
} options;

constexpr std::string_view prefix = "tensor(";

std::string spaces(extent count) { return std::string(static_cast<std::size_t>(std::max<extent>(count, 0)), ' '); }

// Words of about one width; NaN, infinity and zero do not count towards it.
struct column {
    std::vector<std::string> words;
    extent width = 1;

    void add(std::string word, bool sets_width) {
        if (sets_width) width = std::max<extent>(width, std::ssize(word));
        words.push_back(std::move(word));
    }
    void pad() {
        for (std::string& word : words) word = spaces(width - std::ssize(word)) + word;
    }
};

std::string printed(const char* pattern, std::int64_t precision, double value) {
    const int digits = static_cast<int>(precision);
    std::string text(static_cast<std::size_t>(std::snprintf(nullptr, 0, pattern, digits, value)), '\0');
    std::snprintf(text.data(), text.size() + 1, pattern, digits, value);
    return text;
}

column float_column(const std::vector<double>& values) {
    const auto counts = [](double value) { return std::isfinite(value) && value != 0; };
    double least = INFINITY;
    double most = 0;
    bool is_whole = true;
    for (const double value : values) {
        if (!counts(value)) continue;
        least = std::min(least, std::abs(value));
        most = std::max(most, std::abs(value));
        is_whole &= value == std::ceil(value);
    }
    const bool is_scientific =
        most > 0 && options.scientific.value_or(most / least > 1000 || most > 1e8 || least < 1e-4);
    column result;
    for (const double value : values) {
        if (std::isnan(value)) {
            result.add("nan", false);
        } else if (is_whole && !is_scientific) {
            result.add(printed("%.*f", 0, value) + (std::isinf(value) ? "" : "."), counts(value));
        } else {
            result.add(printed(is_scientific ? "%.*e" : "%.*f", options.precision, value), counts(value));
        }
    }
    return result;
}

column complex_column(const std::vector<double>& reals, const std::vector<double>& imaginaries) {
    column result = float_column(reals);
    result.pad();
    const column tails = float_column(imaginaries);
    for (std::size_t i = 0; i < reals.size(); ++i) {
        result.words[i] += (tails.words[i][0] == '-' ? "" : "+") + tails.words[i] + "j";
    }
    result.width += tails.width + 1;
    return result;
}

// The words for a dense tensor, in C order.
column column_of(const tensor& x) {
    column result;
    std::vector<double> reals;
    std::vector<double> imaginaries;
    nd::with_element_type(x.type, [&]<class T>(T) {
        std::for_each_n(elements<T>(x), x.size(), [&](T value) {
            if constexpr (std::is_same_v<T, bool>) {
                result.add(value ? "True" : "False", true);
            } else if constexpr (std::integral<T>) {
                result.add(std::to_string(value), true);
            } else {
                reals.push_back(std::real(value));
                if constexpr (!np::real<T>) imaginaries.push_back(value.imag());
            }
        });
    });
    if (!imaginaries.empty()) return complex_column(reals, imaginaries);
    if (!reals.empty()) result = float_column(reals);
    result.pad();
    return result;
}

class writer {
public:
    explicit writer(const tensor& x) : shape_(x.shape), is_summary_(x.size() > options.threshold) {
        tensor shown = x;
        for (int dim = 0; dim < x.rank(); ++dim) {
            if (!has_gap(dim)) continue;
            const extent edge = options.edge_items;
            shown = cat({narrow(shown, dim, 0, edge), narrow(shown, dim, shape_[dim] - edge, edge)}, dim);
        }
        column_ = column_of(contiguous(shown));
    }

    std::string block(int dim) {
        if (dim == shape_.size()) return column_.words[next_++];
        const bool is_row = dim == shape_.size() - 1;
        const extent indent = std::ssize(prefix) + dim;
        const extent per_line = is_row ? std::max<extent>((options.line_width - indent) / (column_.width + 2), 1) : 1;
        const auto newlines = static_cast<std::size_t>(std::max(shape_.size() - dim - 1, 1));
        const std::string line_break = "," + std::string(newlines, '\n') + spaces(indent + 1);
        std::string text = "[";
        for (extent i = 0, count = has_gap(dim) ? 2 * options.edge_items + 1 : shape_[dim]; i < count; ++i) {
            if (i > 0) text += i % per_line == 0 ? line_break : ", ";
            const bool is_gap = has_gap(dim) && i == options.edge_items;
            text += !is_gap ? block(dim + 1) : is_row && i > 0 ? " ..." : "...";
        }
        return text + "]";
    }

private:
    bool has_gap(int dim) const { return is_summary_ && shape_[dim] > 2 * options.edge_items; }

    dims shape_;
    bool is_summary_;
    column column_;
    std::size_t next_ = 0;
};

// What the elements do not show.
std::vector<std::string> notes_about(const tensor& x) {
    using nd::dtype;
    std::vector<std::string> notes;
    if (x.size() == 0 && x.rank() != 1) {
        const std::string sizes = spelled(x.shape);
        notes.push_back("size=(" + sizes.substr(1, sizes.size() - 2) + ")");
    }
    const bool is_evident = x.type == dtype::int64 || x.type == dtype::boolean || x.type == dtype::complex64;
    if (x.type != dtype::float32 && (x.size() == 0 || !is_evident)) {
        notes.push_back(std::string("dtype=torch.") + nd::name_of(x.type));
    }
    return notes;
}

}  // namespace

void set_print_options(std::optional<std::int64_t> precision, std::optional<std::int64_t> threshold,
                       std::optional<std::int64_t> edge_items, std::optional<std::int64_t> line_width,
                       std::optional<bool> scientific) noexcept {
    options = {precision.value_or(options.precision), threshold.value_or(options.threshold),
               edge_items.value_or(options.edge_items), line_width.value_or(options.line_width), scientific};
}

str to_text(const tensor& x, const str& note) {
    std::string text = std::string(prefix) + (x.size() > 0 ? writer(x).block(0) : "[]");
    std::vector<std::string> notes = notes_about(x);
    if (note.size() > 0) notes.emplace_back(note);
    // PyTorch counts the last line of the elements as two characters longer than it is.
    auto used = static_cast<extent>(text.size() - text.rfind('\n') + 1);
    for (const std::string& each : notes) {
        const bool fits = used + std::ssize(each) + 2 <= options.line_width;
        text += (fits ? ", " : ",\n" + spaces(std::ssize(prefix))) + each;
        used = (fits ? used + 2 : std::ssize(prefix)) + std::ssize(each);
    }
    return str(text + ")");
}

}  // namespace dy::torch
